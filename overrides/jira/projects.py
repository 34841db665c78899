"""Making, reading and finding projects."""

import re

from minutehand.fake import Call, NotModelled, Refusal
from minutehand.fake.tickets import named
from minutehand.generated import jira as api
from minutehand.overrides.jira import fields, store, views
from minutehand.overrides.jira.store import StoredProject

_KEY_RULE = (
    "Project keys must start with an uppercase letter, "
    "followed by one or more uppercase alphanumeric characters."
)


@api.create_project
def create_project(call: Call, req: api.CreateProjectRequest) -> api.ProjectIdentifiers:
    key = req["key"]
    name = req["name"]
    if not re.fullmatch(r"[A-Z][A-Z0-9]{1,9}", key):
        raise fields.refusal({"projectKey": _KEY_RULE})
    _check_unused(call, key, name)
    lead = req.get("leadAccountId") or store.me(call)
    if lead not in store.users(call):
        fault = fields.Doubtful("You must specify a valid project lead.")
        raise fields.refusal({"projectLead": fault})
    default_assignee = lead if req.get("assigneeType") == "PROJECT_LEAD" else None
    description = req.get("description", "")
    project = store.add_project(call, key, name, description, lead, default_assignee)
    call.changed(key, "project", "created", title=name)
    return {
        "id": int(project["id"]),
        "key": key,
        "self": views.url(call, f"project/{project['id']}"),
    }


@api.get_project
def get_project(call: Call, req: api.GetProjectRequest) -> api.Project:
    project = store.need_project(call, req["projectIdOrKey"])
    return views.show_project_in_full(call, project)


@api.get_all_projects
def list_projects(call: Call, req: api.GetAllProjectsRequest) -> api.GetAllProjectsResponse:
    return [_show(call, project, in_full="expand" in req) for project in store.projects(call)]


@api.search_projects
def search_projects(call: Call, req: api.SearchProjectsRequest) -> api.PageBeanProject:
    order = req.get("orderBy", "key")
    field = order.lstrip("+-")
    if field not in ("key", "name"):
        raise NotModelled(f"Ordering projects by `{field}` is not modelled.")
    found = [project for project in store.projects(call) if _matches(project, req)]
    found.sort(key=lambda project: project[field].casefold(), reverse=order.startswith("-"))
    place, page = views.page_of(call, found)
    return {**place, "values": [_show(call, project, in_full="expand" in req) for project in page]}


def _check_unused(call: Call, key: str, name: str) -> None:
    other = named(call["projects"], {"key": key, "name": name})
    if not other:
        return
    if other["key"] == key:
        field = "projectKey"
        complaint = f"Project '{other['name']}' uses this project key."
    else:
        field = "projectName"
        complaint = "A project with that name already exists."
    raise Refusal("invalid_fields", complaint, errors={field: complaint}, why="harmless")


def _matches(project: StoredProject, req: api.SearchProjectsRequest) -> bool:
    names = f"{project['key']}\n{project['name']}"
    if req.get("query", "").casefold() not in names.casefold():
        return False
    keys = req.get("keys")
    if keys and project["key"] not in keys:
        return False
    ids = req.get("id")
    if ids and int(project["id"]) not in ids:
        return False
    return "software" in req.get("typeKey", "software")


def _show(call: Call, project: StoredProject, in_full: bool) -> api.Project:
    if in_full:
        return views.show_project_in_full(call, project)
    return {**views.show_project(call, project)}
