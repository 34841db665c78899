"""What an agent looks up before it acts: people, projects, and what an issue may hold."""

import re
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.tickets import named
from minutehand.generated import jira as api
from minutehand.overrides.jira import fields, store
from minutehand.overrides.jira.changes import need_issue
from minutehand.overrides.jira.store import (
    need_project,
    page_of,
    show,
    show_all,
    show_project,
    show_user,
)

_UNDER = {
    "permissionscheme": "permissionSchemes",
    "issuesecurityschemes": "issueSecuritySchemes",
    "issueLinkType": "issueLinkTypes",
}


@api.get_server_info
def server(call: Call, req: object) -> Doc:
    version = {
        "version": "1001.0.0-SNAPSHOT",
        "versionNumbers": [1001, 0, 0],
        "deploymentType": "Cloud",
    }
    return version | {
        "baseUrl": call.url(""),
        "serverTitle": "Jira",
        "serverTime": store.stamp(call, store.now(call)),
    }


@api.get_current_user
def myself(call: Call, req: object) -> Doc | None:
    return show_user(call, store.me(call))


@api.get_user
def user(call: Call, req: api.GetUserRequest) -> Doc:
    found = show_user(call, req.get("accountId"))
    if not found:
        raise Refusal(
            "not_found", "Specified user does not exist or you do not have required permissions"
        )
    return found


@api.get_all_users
@api.get_all_users_default
def everybody(call: Call, req: object) -> list[Doc | None]:
    return [show_user(call, key) for key in call.page(call["users"].keys()).items]


@api.find_users
@api.find_assignable_users
def find_users(call: Call, req: Any) -> list[Doc | None]:
    """By the start of an address, an id, a name or any word in it."""
    if "username" in req:
        raise Refusal(
            "invalid", "The query parameter 'username' is not supported in GDPR strict mode."
        )
    if call.operation.id == api.find_users.id and not req.keys() & {"query", "accountId"}:
        raise Refusal("invalid", "One of 'query' or 'accountId' query parameters must be provided.")
    start = f" {req.get('query', '').strip()}".casefold()
    found = [
        one["accountId"]
        for one in call["users"]
        if one["active"] and req.get("accountId") in (None, one["accountId"])
        if start in f" {one['displayName']} {one['emailAddress']} {one['accountId']}".casefold()
    ]
    return [show_user(call, key) for key in call.page(found).items]


@api.create_project
def create_project(call: Call, req: api.CreateProjectRequest) -> Doc:
    key = req["key"]
    name = req["name"]
    if not re.fullmatch(r"[A-Z][A-Z0-9]{1,9}", key):
        rule = "Project keys must start with an uppercase letter, followed by one or more uppercase alphanumeric characters."  # noqa: E501
        raise fields.refusal({"projectKey": rule})
    other = named(call["projects"], {"key": key, "name": name})
    if other:
        errors = {"projectKey": f"Project '{other['name']}' uses this project key."}
        errors = (
            errors
            if other["key"] == key
            else {"projectName": "A project with that name already exists."}
        )
        raise Refusal("invalid_fields", *errors.values(), errors=errors, why="harmless")
    lead = req.get("leadAccountId") or store.me(call)
    if lead not in call["users"]:
        raise fields.refusal(
            {"projectLead": fields.Doubtful("You must specify a valid project lead.")}
        )
    if req.get("assigneeType") == "PROJECT_LEAD":
        assignee = lead
    else:
        assignee = None
    more = {"lead": lead, "description": req.get("description", ""), "default_assignee": assignee}
    project = store.new_project(call, key, name, **more)
    call.changed(key, "project", "created", title=name)
    return {
        "id": int(project["id"]),
        "key": key,
        "self": store.url(call, f"project/{project['id']}"),
    }


@api.get_project
def project(call: Call, req: api.GetProjectRequest) -> Doc:
    return show_project(call, need_project(call, req["projectIdOrKey"]), whole=True)


@api.get_all_projects
def projects(call: Call, req: Any) -> list[Doc]:
    return [show_project(call, one, whole="expand" in req) for one in call["projects"]]


@api.search_projects
def search_projects(call: Call, req: Any) -> Doc:
    order = req.get("orderBy", "key")
    by = order.lstrip("+-")
    if by not in ("key", "name"):
        raise NotModelled(f"Ordering projects by `{by}` is not modelled.")
    found = [
        one
        for one in projects(call, req)
        if req.get("query", "").casefold() in f"{one['key']}\n{one['name']}".casefold()
        and one["key"] in (req.get("keys") or [one["key"]])
        and int(one["id"]) in (req.get("id") or [int(one["id"])])
        and "software" in req.get("typeKey", "software")
    ]
    return page_of(
        call, sorted(found, key=lambda one: one[by].casefold(), reverse=order.startswith("-"))
    )


@api.get_all_statuses
def project_statuses(call: Call, req: api.GetAllStatusesRequest) -> list[Doc]:
    statuses = [
        show(call, "status", key) for key in need_project(call, req["projectIdOrKey"])["statuses"]
    ]
    return [kind | {"statuses": statuses} for kind in show_all(call, "issuetype")]


@api.get_statuses
@api.get_priorities
@api.get_resolutions
@api.get_issue_link_types
@api.get_all_permission_schemes
@api.get_issue_security_schemes
@api.get_all_project_categories
def choices(call: Call, req: object) -> Doc | list[Doc]:
    kind = call.operation.path.rpartition("/")[2]
    if kind in _UNDER:
        return {_UNDER[kind]: show_all(call, kind)}
    return show_all(call, kind)


@api.get_issue_all_types
@api.get_issue_types_for_project
def issue_types(call: Call, req: Any) -> list[Any]:
    if "projectId" in req:
        need_project(call, req["projectId"])
    return [
        one
        for one in show_all(call, "issuetype")
        if req.get("level") in (None, one["hierarchyLevel"])
    ]


@api.get_fields
def every_field(call: Call, req: object) -> list[Doc]:
    return [
        _described(one)
        | {"id": one["id"], "custom": (custom := fields.is_custom(one["id"]))}
        | {
            "clauseNames": [f"cf[{one['id'].partition('_')[2]}]", one["name"]]
            if custom
            else [one["id"]]
        }
        for one in call["field"]
    ]


@api.get_create_issue_meta
def creatable(call: Call, req: Any) -> Doc:
    def among(docs: Any, **arguments: str) -> list[Doc]:
        asked = {(by, value) for by, name in arguments.items() for value in req.get(name, ())}
        return [one for one in docs if not asked or any(one[by] == value for by, value in asked)]

    found = []
    for one in among(call["projects"], id="projectIds", key="projectKeys"):
        if "fields" in req.get("expand", ""):
            screen = {"fields": _screen(call, one)}
        else:
            screen = {}
        kinds = among(issue_types(call, {}), id="issuetypeIds", name="issuetypeNames")
        found.append(show_project(call, one) | {"issuetypes": [kind | screen for kind in kinds]})
    return {"projects": found}


@api.get_create_issue_meta_issue_types
def creatable_types(call: Call, req: api.GetCreateIssueMetaIssueTypesRequest) -> Doc:
    return page_of(call, issue_types(call, {"projectId": req["projectIdOrKey"]}), "issueTypes")


@api.get_create_issue_meta_issue_type_id
def creatable_fields(call: Call, req: api.GetCreateIssueMetaIssueTypeIdRequest) -> Doc:
    if req["issueTypeId"] not in call["issuetype"]:
        raise Refusal("not_found", "Issue type not found.")
    screen = _screen(call, need_project(call, req["projectIdOrKey"]))
    return page_of(call, [one | {"fieldId": key} for key, one in screen.items()], "fields")


@api.get_edit_issue_meta
def editable(call: Call, req: api.GetEditIssueMetaRequest) -> Doc:
    screen = _screen(call, call["projects"].need(need_issue(call, req["issueIdOrKey"])["project"]))
    return {"fields": {key: one for key, one in screen.items() if key != "project"}}


def _screen(call: Call, project: Doc) -> dict[str, Doc]:
    required = ("project", "issuetype", "summary", *project["required"])
    screen = {
        key: _described(call["field"].need(key))
        | {"required": key in required, "operations": ["set"]}
        for key in fields.settable(call)
    }
    screen["priority"]["allowedValues"] = show_all(call, "priority")
    screen["labels"]["operations"] = ["add", "set", "remove"]
    return screen


def _described(field: Doc) -> Doc:
    return {"key": field["id"], "name": field["name"], "schema": {"type": field["type"]}}
