"""The workspace, with its users, projects, sections and tags."""

from typing import Any

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.generated import asana as api
from minutehand.overrides.asana import changes, store, text
from minutehand.overrides.asana.events import publish
from minutehand.overrides.asana.store import answer, in_path, listing, need, sent

_OF_PROJECTS = (
    "name",
    "notes",
    "html_notes",
    "archived",
    "color",
    "due_on",
    "start_on",
    "public",
    "default_view",
)


@api.get_workspace
@api.get_user
@api.get_project
@api.get_section
@api.get_tag
@api.get_task
@api.get_story
@api.get_webhook
def read(call: Call, req: object) -> Doc:
    return answer(call, in_path(call))


@api.get_workspaces
@api.get_users
@api.get_users_for_workspace
@api.get_projects
@api.get_projects_for_workspace
@api.get_tags
@api.get_tags_for_workspace
def every(call: Call, req: Any) -> Doc:
    _check_workspace(call, req.get("workspace", store.workspace(call)))
    found = call[call.operation.path.rpartition("/")[2].removesuffix("s")]
    return listing(
        call, (one for one in found if req.get("archived") in (None, one.get("archived")))
    )


def _check_workspace(call: Call, given: Any) -> None:
    if "workspace_gid" in call.params:
        in_path(call)
    elif not given:
        raise Refusal("missing", "workspace: Missing input")
    else:
        need(call, "workspace", given, "workspace")


def make(call: Call, kind: str, values: Doc) -> Doc:
    own: Doc = {"name": "", "created_at": (now := store.now(call))}
    if kind != "section":
        own |= {"workspace": store.workspace(call), "notes": "", "color": None}
    if kind == "project":
        own |= {
            "archived": False,
            "owner": store.me(call),
            "members": [store.me(call)],
            "modified_at": now,
        }
    path = (
        one["name"] for one in (call["project"].get(values.get("project")), own | values) if one
    )
    thing = store.add(call, kind, own | values, "/".join(path))
    if kind == "project":
        first = {"name": changes.FIRST_SECTION, "project": thing["gid"], "created_at": now}
        store.add(call, "section", first, f"{thing['name']}/{first['name']}")
    return _tell(call, thing, "created")


def _tell(call: Call, thing: Doc, how: How) -> Doc:
    state = "archived" if thing.get("archived") else None
    call.changed(thing["gid"], thing["resource_type"], how, title=thing["name"], state=state)
    action = {"created": "added", "updated": "changed"}.get(how, how)
    publish(call, thing, action, thing.get("project") if how == "created" else None)
    return thing


@api.create_project
@api.create_project_for_workspace
@api.create_tag
@api.create_tag_for_workspace
def create(call: Call, req: object) -> Doc:
    if call.operation.path.endswith("tags"):
        kind = "tag"
    else:
        kind = "project"
    given = sent(
        call, "workspace", *(_OF_PROJECTS if kind == "project" else ("name", "color", "notes"))
    )
    _check_workspace(call, given.pop("workspace", None))
    return answer(call, make(call, kind, given | text.both(call, given, "notes")))


@api.create_section_for_project
def create_section(call: Call, req: object) -> Doc:
    project = in_path(call)
    given = sent(call, "name", "project")
    if not given.get("name", "").strip():
        raise Refusal("missing", "name: Missing input")
    return answer(call, make(call, "section", given | {"project": project["gid"]}))


@api.get_sections_for_project
def sections(call: Call, req: object) -> Doc:
    return listing(call, changes.sections_of(call, in_path(call)["gid"]))


@api.update_project
@api.update_section
def update(call: Call, req: object) -> Doc:
    thing = in_path(call)
    kind = thing["resource_type"]
    given = sent(call, *(_OF_PROJECTS if kind == "project" else ["name"]))
    given |= text.both(call, given, "notes") | (
        {"modified_at": store.now(call)} if kind == "project" else {}
    )
    return answer(call, _tell(call, call[kind].update(thing["gid"], **given), "updated"))


@api.delete_project
@api.delete_section
@api.delete_tag
def delete(call: Call, req: object) -> Doc:
    """A project takes along its tasks that are in no other and that nobody has."""
    thing = in_path(call)
    gid = thing["gid"]
    kind = thing["resource_type"]
    if kind == "section" and len(changes.sections_of(call, thing["project"])) == 1:
        raise Refusal("in_use", "The last section of a project cannot be deleted.")
    _tell(call, thing, "deleted")
    for task in filter(None, map(call["task"].get, call["task"].keys())):
        if any(one["section"] == gid for one in task["memberships"]):
            raise Refusal("in_use", "A section must be empty to be deleted.")
        if task["projects"] == [gid] and not task["assignee"] and not task["parent"]:
            changes.delete(call, task)
        elif gid in (*task["projects"], *task["tags"]):
            kept = [one for one in task["memberships"] if one["project"] != gid]
            changes.save(
                call,
                task,
                {"memberships": kept, "tags": [one for one in task["tags"] if one != gid]},
            )
    for section in changes.sections_of(call, gid):
        call["section"].delete(section["gid"])
    call[kind].delete(gid)
    return {"data": {}}
