"""The operations on tasks and subtasks."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from math import inf
from typing import Any, Literal, NamedTuple

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.query import moment
from minutehand.generated import asana as api
from minutehand.model.moments import stamp
from minutehand.overrides.asana import changes, store, text
from minutehand.overrides.asana.arguments import need_gid, read_data
from minutehand.overrides.asana.changes import TaskValues
from minutehand.overrides.asana.store import Membership, Section, Task, need_task
from minutehand.overrides.asana.views import Listing, show_page, show_whole

_FIELDS = (
    "name",
    "notes",
    "html_notes",
    "resource_subtype",
    "completed",
    "assignee",
    "due_on",
    "due_at",
    "start_on",
    "start_at",
    # These count only when a task is made.
    "workspace",
    "parent",
    "projects",
    "memberships",
    "tags",
    "followers",
)
_DEEPEST = 20


class _When(NamedTuple):
    """A task's start or due date, and the moment on that day if it has one."""

    day: str | None
    time: str | None


@api.create_task
def create_task(call: Call, req: api.CreateTaskRequest) -> api.CreateTaskResponse:
    task = _create(call, read_data(call, *_FIELDS))
    return {"data": show_whole(call, task)}


@api.create_subtask_for_task
def create_subtask(
    call: Call, req: api.CreateSubtaskForTaskRequest
) -> api.CreateSubtaskForTaskResponse:
    data = read_data(call, *_FIELDS)
    data["parent"] = need_task(call, req["task_gid"])["gid"]
    return {"data": show_whole(call, _create(call, data))}


@api.get_task
def get_task(call: Call, req: api.GetTaskRequest) -> api.GetTaskResponse:
    task = need_task(call, req["task_gid"])
    return {"data": show_whole(call, task)}


@api.update_task
def update_task(call: Call, req: api.UpdateTaskRequest) -> api.UpdateTaskResponse:
    task = need_task(call, req["task_gid"])
    data = read_data(call, *_FIELDS)
    for name in ("projects", "memberships", "tags"):
        if name in data:
            raise Refusal("invalid", f"{name}: Cannot write this property")
    for name in ("parent", "followers"):
        if name in data:
            call.gap(f"updateTask ignores `{name}`.")
    task = changes.save(call, task, _read_values(call, data))
    return {"data": show_whole(call, task)}


@api.delete_task
def delete_task(call: Call, req: api.DeleteTaskRequest) -> api.DeleteTaskResponse:
    changes.delete(call, need_task(call, req["task_gid"]))
    return {"data": {}}


@api.set_parent_for_task
def set_parent(call: Call, req: api.SetParentForTaskRequest) -> api.SetParentForTaskResponse:
    task = need_task(call, req["task_gid"])
    data = read_data(call, "parent")
    parent = _read_parent(call, data["parent"], child=task["gid"])
    task = changes.save(call, task, {"parent": parent})
    return {"data": show_whole(call, task)}


@api.add_project_for_task
def add_to_project(call: Call, req: api.AddProjectForTaskRequest) -> api.AddProjectForTaskResponse:
    task = need_task(call, req["task_gid"])
    section = _read_section(call, read_data(call, "project", "section"))
    memberships = changes.with_section(call, task["memberships"], section)
    changes.save(call, task, {"memberships": memberships})
    return {"data": {}}


@api.add_task_for_section
def move_to_section(call: Call, req: api.AddTaskForSectionRequest) -> api.AddTaskForSectionResponse:
    section = store.need_section(call, req["section_gid"])
    data = read_data(call, "task")
    task = need_task(call, data["task"], "task")
    memberships = changes.with_section(call, task["memberships"], section, top=True)
    changes.save(call, task, {"memberships": memberships})
    return {"data": {}}


@api.remove_project_for_task
def remove_from_project(
    call: Call, req: api.RemoveProjectForTaskRequest
) -> api.RemoveProjectForTaskResponse:
    task = need_task(call, req["task_gid"])
    changes.remove_from_project(call, task, _read_sole_gid(call, "project"))
    return {"data": {}}


@api.add_tag_for_task
def add_tag(call: Call, req: api.AddTagForTaskRequest) -> api.AddTagForTaskResponse:
    tag = _read_sole_gid(call, "tag")
    task = need_task(call, req["task_gid"])
    changes.save(call, task, {"tags": _distinct([*task["tags"], tag])})
    return {"data": {}}


@api.remove_tag_for_task
def remove_tag(call: Call, req: api.RemoveTagForTaskRequest) -> api.RemoveTagForTaskResponse:
    tag = _read_sole_gid(call, "tag")
    task = need_task(call, req["task_gid"])
    changes.save(call, task, {"tags": _distinct(task["tags"], without=[tag])})
    return {"data": {}}


@api.add_followers_for_task
def add_followers(
    call: Call, req: api.AddFollowersForTaskRequest
) -> api.AddFollowersForTaskResponse:
    users = _read_gids(call, "user", read_data(call, "followers"), "followers")
    task = need_task(call, req["task_gid"])
    task = changes.save(call, task, {"followers": _distinct([*task["followers"], *users])})
    return {"data": show_whole(call, task)}


@api.remove_follower_for_task
def remove_followers(
    call: Call, req: api.RemoveFollowerForTaskRequest
) -> api.RemoveFollowerForTaskResponse:
    users = _read_gids(call, "user", read_data(call, "followers"), "followers")
    task = need_task(call, req["task_gid"])
    task = changes.save(call, task, {"followers": _distinct(task["followers"], without=users)})
    return {"data": show_whole(call, task)}


@api.get_tasks
@api.get_tasks_for_project
@api.get_tasks_for_section
@api.get_tasks_for_tag
def list_tasks(
    call: Call,
    req: api.GetTasksRequest
    | api.GetTasksForProjectRequest
    | api.GetTasksForSectionRequest
    | api.GetTasksForTagRequest,
) -> Listing:
    tasks = _tasks_in_scope(call, req)
    tasks = _since(tasks, "completed", req.get("completed_since"))
    tasks = _since(tasks, "modified", req.get("modified_since"))
    return show_page(call, tasks)


@api.get_subtasks_for_task
def list_subtasks(call: Call, req: api.GetSubtasksForTaskRequest) -> Listing:
    task = need_task(call, req["task_gid"])
    return show_page(call, store.find_all(call, task["subtasks"]))


@api.get_projects_for_task
def list_projects_of_task(call: Call, req: api.GetProjectsForTaskRequest) -> Listing:
    task = need_task(call, req["task_gid"])
    return show_page(call, store.find_all(call, task["projects"]))


@api.get_tags_for_task
def list_tags_of_task(call: Call, req: api.GetTagsForTaskRequest) -> Listing:
    task = need_task(call, req["task_gid"])
    return show_page(call, store.find_all(call, task["tags"]))


def _create(call: Call, data: Doc) -> Task:
    if not any(data.get(name) for name in ("workspace", "parent", "projects")):
        raise Refusal("no_place", "You should specify one of workspace, parent, projects")
    if data.get("workspace"):
        store.need(call, "workspace", data["workspace"], "workspace")
    values = _read_values(call, data)
    values["parent"] = _read_parent(call, data.get("parent"))
    values["memberships"] = _read_memberships(call, data)
    values["tags"] = _read_gids(call, "tag", data, "tags")
    values["followers"] = _read_gids(call, "user", data, "followers")
    return changes.create(call, values)


def _read_values(call: Call, data: Doc) -> TaskValues:
    """Read the fields that can be both set at the start and changed later."""
    values: TaskValues = {}
    if "name" in data:
        values["name"] = data["name"]
    if "completed" in data:
        values["completed"] = data["completed"]
    notes = text.read_notes(call, data)
    if notes:
        values["notes"] = notes.plain
        values["html_notes"] = notes.html
    if "assignee" in data:
        values["assignee"] = _read_assignee(call, data["assignee"])
    subtype = data.get("resource_subtype")
    if subtype:
        values["resource_subtype"] = subtype
    if subtype == "approval":
        call.gap("An approval is modelled only as a plain task.")
    if "due_on" in data or "due_at" in data:
        due = _read_when(data, "due")
        values["due_on"] = due.day
        values["due_at"] = due.time
    if "start_on" in data or "start_at" in data:
        start = _read_when(data, "start")
        values["start_on"] = start.day
        values["start_at"] = start.time
    return values


def _read_assignee(call: Call, reference: object) -> str | None:
    if reference in (None, "", "null"):
        return None
    return need_gid(call, "user", reference, "assignee")


def _read_when(data: Doc, end: Literal["due", "start"]) -> _When:
    day = data.get(f"{end}_on")
    time = data.get(f"{end}_at")
    if day and time:
        raise Refusal("invalid", f"You may only provide one of {end}_on or {end}_at!")
    try:
        if time:
            in_utc = stamp(datetime.fromtimestamp(moment(time), UTC))
            return _When(in_utc[:10], in_utc)
        if day:
            return _When(date.fromisoformat(day[:10]).isoformat(), None)
    except (ValueError, OverflowError):
        field = f"{end}_at" if time else f"{end}_on"
        raise Refusal("invalid", f"{field}: Not a valid date") from None
    return _When(None, None)


def _read_parent(call: Call, reference: object, child: str | None = None) -> str | None:
    """The gid of the task that is to be a parent. It must not be `child`, or stand below it."""
    if not reference:
        return None
    parent = need_gid(call, "task", reference, "parent")
    ancestor = parent
    for _ in range(_DEEPEST):
        if not ancestor:
            return parent
        if ancestor == child:
            raise Refusal("invalid", "parent: A task cannot be its own ancestor")
        ancestor = store.tasks(call).need(ancestor)["parent"]
    raise NotModelled(f"Subtasks more than {_DEEPEST} deep are not modelled.")


def _read_memberships(call: Call, data: Doc) -> list[Membership]:
    places = [{"project": project} for project in data.get("projects", ())]
    places += data.get("memberships", ())
    memberships: list[Membership] = []
    for place in places:
        section = _read_section(call, place)
        memberships = changes.with_section(call, memberships, section)
    return memberships


def _read_section(call: Call, place: Doc) -> Section:
    """The `section` of a `project` that a request names, or else the project's first."""
    project = need_gid(call, "project", place.get("project"), "project")
    if not place.get("section"):
        return store.sections_of(call, project)[0]
    gid = need_gid(call, "section", place["section"], "section")
    section = store.sections(call).need(gid)
    if section["project"] != project:
        raise Refusal("invalid", "section: Section must be in the project")
    return section


def _read_sole_gid(call: Call, kind: str) -> str:
    """The gid in a body whose only field names a resource, and is called after its kind."""
    return need_gid(call, kind, read_data(call, kind)[kind], kind)


def _read_gids(call: Call, kind: str, data: Doc, field: str) -> list[str]:
    gids = [need_gid(call, kind, reference, field) for reference in data.get(field, ())]
    return _distinct(gids)


def _distinct(gids: list[str], without: Sequence[str] = ()) -> list[str]:
    return [gid for gid in dict.fromkeys(gids) if gid not in without]


def _tasks_in_scope(call: Call, req: Mapping[str, Any]) -> list[Task]:
    """The tasks of the one project, section, tag or assignee that the path or the query names."""
    scopes = {}
    for scope in ("project", "section", "tag", "assignee"):
        reference = req.get(scope) or req.get(f"{scope}_gid")
        if reference:
            scopes[scope] = reference
    # An assignee needs a workspace, and nothing else may have one.
    if len(scopes) != 1 or ("assignee" in scopes) != bool(req.get("workspace")):
        raise Refusal("unscoped")
    scope, reference = scopes.popitem()
    kind = "user" if scope == "assignee" else scope
    field = scope if scope in req else None
    gid = store.need(call, kind, reference, field)["gid"]

    if scope == "assignee":
        return [task for task in store.tasks(call) if task["assignee"] == gid]
    if scope == "tag":
        return [task for task in store.tasks(call) if gid in task["tags"]]
    if scope == "section":
        return store.tasks_in(call, gid)
    tasks = []
    for section in store.sections_of(call, gid):
        tasks += store.tasks_in(call, section["gid"])
    return tasks


def _since(tasks: list[Task], event: str, since: Any) -> list[Task]:
    """Leave out the tasks that were `completed`, or last `modified`, before a moment."""
    if not since:
        return tasks
    try:
        earliest = inf if since == "now" else moment(since)
    except ValueError:
        raise Refusal("invalid", f"{event}_since: Not a valid date") from None
    field = f"{event}_at"
    return [task for task in tasks if not task[field] or moment(task[field]) >= earliest]
