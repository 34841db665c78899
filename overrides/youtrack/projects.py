"""The operations on projects."""

from minutehand.fake import Call, Refusal
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import store
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.search import with_name_part
from minutehand.overrides.youtrack.views import show_project


@api.list_projects
def list_projects(call: Call, req: api.ListProjectsRequest) -> api.ListProjectsResponse:
    projects = with_name_part(store.projects(call), req.get("query", ""))
    return page(call, projects, show_project)


@api.get_project
def get_project(call: Call, req: api.GetProjectRequest) -> api.GetProjectResponse:
    project = store.need(store.projects(call), req["id"])
    return answer(call, show_project(call, project))


@api.create_project
def create_project(call: Call, req: api.CreateProjectRequest) -> api.CreateProjectResponse:
    key = req["shortName"]
    name = req["name"]
    leader = store.need_user(call, req["leader"])
    if store.find(store.projects(call), {"shortName": key, "name": name}):
        message = "A project with this name or ID already exists."
        raise Refusal("bad_request", message, why="harmless")
    project = store.add_project(call, key, name, leader["login"], req.get("description"))
    call.changed(key, "project", "created", title=name)
    return answer(call, show_project(call, project))
