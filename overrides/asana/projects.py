"""What tasks are sorted into: projects, their sections, and tags."""

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.generated import asana as api
from minutehand.overrides.asana import changes, store, text
from minutehand.overrides.asana.arguments import check_workspace, read_data
from minutehand.overrides.asana.pushes import publish
from minutehand.overrides.asana.views import Listing, show_page, show_whole

_PROJECT_FIELDS = (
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
_TAG_FIELDS = ("name", "color", "notes")
_ACTIONS = {"created": "added", "updated": "changed", "deleted": "deleted"}


@api.create_project
@api.create_project_for_workspace
def create_project(
    call: Call, req: api.CreateProjectRequest | api.CreateProjectForWorkspaceRequest
) -> api.CreateProjectResponse:
    project = add_project(call, _read_new(call, _PROJECT_FIELDS))
    return {"data": show_whole(call, project)}


@api.get_project
def get_project(call: Call, req: api.GetProjectRequest) -> api.GetProjectResponse:
    project = store.need(call, "project", req["project_gid"])
    return {"data": show_whole(call, project)}


@api.update_project
def update_project(call: Call, req: api.UpdateProjectRequest) -> api.UpdateProjectResponse:
    project = store.need(call, "project", req["project_gid"])
    values = _with_both_notes(call, read_data(call, *_PROJECT_FIELDS))
    project = call["project"].update(project["gid"], **values, modified_at=store.now(call))
    _announce(call, project, "updated")
    return {"data": show_whole(call, project)}


@api.delete_project
def delete_project(call: Call, req: api.DeleteProjectRequest) -> api.DeleteProjectResponse:
    """Delete a project, and those of its tasks that are in no other and that nobody has."""
    project = store.need(call, "project", req["project_gid"])
    gid = project["gid"]
    _announce(call, project, "deleted")
    tasks = store.tasks(call)
    # Each is read afresh, since deleting a task takes its subtasks along.
    for task in map(tasks.get, tasks.keys()):
        if not task or gid not in task["projects"]:
            continue
        if task["projects"] == [gid] and not task["assignee"] and not task["parent"]:
            changes.delete(call, task)
        else:
            changes.remove_from_project(call, task, gid)
    for section in store.sections_of(call, gid):
        store.sections(call).delete(section["gid"])
    call["project"].delete(gid)
    return {"data": {}}


@api.create_section_for_project
def create_section(
    call: Call, req: api.CreateSectionForProjectRequest
) -> api.CreateSectionForProjectResponse:
    project = store.need(call, "project", req["project_gid"])
    name = read_data(call, "name", "project").get("name", "")
    if not name.strip():
        raise Refusal("missing", "name: Missing input")
    section = add_section(call, project, name)
    return {"data": show_whole(call, section)}


@api.get_section
def get_section(call: Call, req: api.GetSectionRequest) -> api.GetSectionResponse:
    section = store.need_section(call, req["section_gid"])
    return {"data": show_whole(call, section)}


@api.get_sections_for_project
def list_sections(call: Call, req: api.GetSectionsForProjectRequest) -> Listing:
    project = store.need(call, "project", req["project_gid"])
    return show_page(call, store.sections_of(call, project["gid"]))


@api.update_section
def update_section(call: Call, req: api.UpdateSectionRequest) -> api.UpdateSectionResponse:
    section = store.need(call, "section", req["section_gid"])
    section = call["section"].update(section["gid"], **read_data(call, "name"))
    _announce(call, section, "updated")
    return {"data": show_whole(call, section)}


@api.delete_section
def delete_section(call: Call, req: api.DeleteSectionRequest) -> api.DeleteSectionResponse:
    section = store.need(call, "section", req["section_gid"])
    if len(store.sections_of(call, section["project"])) == 1:
        raise Refusal("in_use", "The last section of a project cannot be deleted.")
    _announce(call, section, "deleted")
    if store.tasks_in(call, section["gid"]):
        raise Refusal("in_use", "A section must be empty to be deleted.")
    store.sections(call).delete(section["gid"])
    return {"data": {}}


@api.create_tag
@api.create_tag_for_workspace
def create_tag(
    call: Call, req: api.CreateTagRequest | api.CreateTagForWorkspaceRequest
) -> api.CreateTagResponse:
    tag = add_tag(call, _read_new(call, _TAG_FIELDS))
    return {"data": show_whole(call, tag)}


@api.get_tag
def get_tag(call: Call, req: api.GetTagRequest) -> api.GetTagResponse:
    tag = store.need(call, "tag", req["tag_gid"])
    return {"data": show_whole(call, tag)}


@api.delete_tag
def delete_tag(call: Call, req: api.DeleteTagRequest) -> api.DeleteTagResponse:
    tag = store.need(call, "tag", req["tag_gid"])
    _announce(call, tag, "deleted")
    for task in store.tasks(call):
        if tag["gid"] in task["tags"]:
            changes.remove_tag(call, task, tag["gid"])
    call["tag"].delete(tag["gid"])
    return {"data": {}}


def add_project(call: Call, values: Doc) -> Doc:
    """Make a project, with its first section."""
    now = store.now(call)
    fields = {
        **_blank(call),
        "archived": False,
        "owner": store.me(call),
        "members": [store.me(call)],
        "modified_at": now,
        **values,
    }
    project = store.add(call, "project", fields, fields["name"])
    section = {"name": store.FIRST_SECTION, "project": project["gid"], "created_at": now}
    store.add(call, "section", section, f"{project['name']}/{store.FIRST_SECTION}")
    _announce(call, project, "created")
    return project


def add_section(call: Call, project: Doc, name: str) -> Doc:
    fields = {"name": name, "created_at": store.now(call), "project": project["gid"]}
    section = store.add(call, "section", fields, f"{project['name']}/{name}")
    _announce(call, section, "created", parent=project["gid"])
    return section


def add_tag(call: Call, values: Doc) -> Doc:
    fields = _blank(call) | values
    tag = store.add(call, "tag", fields, fields["name"])
    _announce(call, tag, "created")
    return tag


def _blank(call: Call) -> Doc:
    """The fields that a new project and a new tag both have."""
    return {
        "name": "",
        "created_at": store.now(call),
        "workspace": store.workspace(call),
        "notes": "",
        "color": None,
    }


def _read_new(call: Call, fields: tuple[str, ...]) -> Doc:
    """Read a new project or tag, whose workspace is named in the path or in the body."""
    data = read_data(call, "workspace", *fields)
    workspace = data.pop("workspace", None)
    if "workspace_gid" in call.params:
        store.need(call, "workspace", call.params["workspace_gid"])
    else:
        check_workspace(call, workspace)
    return _with_both_notes(call, data)


def _with_both_notes(call: Call, data: Doc) -> Doc:
    notes = text.read_notes(call, data)
    if not notes:
        return data
    return {**data, "notes": notes.plain, "html_notes": notes.html}


def _announce(call: Call, resource: Doc, how: How, parent: str | None = None) -> None:
    """Emit the act of a change, and publish its event."""
    state = "archived" if resource.get("archived") else None
    kind = resource["resource_type"]
    call.changed(resource["gid"], kind, how, title=resource["name"], state=state)
    publish(call, resource, _ACTIONS[how], parent)
