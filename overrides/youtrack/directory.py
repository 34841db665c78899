"""What an agent looks up before it acts: people, projects, fields, tags and kinds of link."""

from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import store, views
from minutehand.overrides.youtrack.views import answer, page

_VIEWS: dict[str, views.View] = {"users": views.user, "projects": views.project, "tags": views.tag}


@api.list_users
@api.list_projects
@api.list_tags
def every(call: Call, req: Any) -> list[Doc]:
    kind = call.operation.path.rpartition("/")[2]
    part = req.get("query", "").casefold()
    names = ("name", "shortName", "login", "email")
    found = [
        one for one in call[kind] if any(part in one.get(name, "").casefold() for name in names)
    ]
    return page(call, found, _VIEWS[kind])


@api.get_user
def user(call: Call, req: api.GetUserRequest) -> Doc:
    shown = views.user(call, store.need_user(call, req["id"]))
    return answer(call, shown | ({"$type": "Me"} if req["id"] == "me" else {}))


@api.get_project
def project(call: Call, req: api.GetProjectRequest) -> Doc:
    return answer(call, views.project(call, store.need(call["projects"], req["id"])))


@api.create_project
def create_project(call: Call, req: api.CreateProjectRequest) -> Doc:
    key = req["shortName"]
    name = req["name"]
    leader = store.need_user(call, req["leader"])
    if store.named(call["projects"], {"shortName": key, "name": name}):
        raise Refusal(
            "bad_request", "A project with this name or ID already exists.", why="harmless"
        )
    made = store.new_project(
        call, key, name, leader=leader["login"], description=req.get("description")
    )
    call.changed(key, "project", "created", title=name)
    return answer(call, views.project(call, made))


@api.list_project_fields
def project_fields(call: Call, req: api.ListProjectFieldsRequest) -> list[Doc]:
    store.need(call["projects"], req["id"])
    return page(call, call["fields"], views.project_field)


@api.create_tag
def create_tag(call: Call, req: api.CreateTagRequest) -> Doc:
    name = req.get("name")
    if not name:
        raise store.unconfirmed("A tag needs a name.")
    if store.named(call["tags"], {"name": name}):
        raise Refusal("bad_request", "A tag with this name already exists.", why="harmless")
    return answer(call, views.tag(call, store.tag_named(call, name)))


@api.list_link_types
def link_types(call: Call, req: object) -> list[Doc]:
    return page(call, call["link_types"], views.link_type)
