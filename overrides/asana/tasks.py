"""Tasks, subtasks and stories."""

from datetime import UTC, date, datetime
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.query import moment
from minutehand.generated import asana as api
from minutehand.model.moments import stamp
from minutehand.overrides.asana import changes, text
from minutehand.overrides.asana.store import answer, find, in_path, listing, need, sent

_EDITABLE = (
    "name",
    "notes",
    "html_notes",
    "completed",
    "assignee",
    "due_on",
    "due_at",
    "start_on",
    "start_at",
)
_AT_CREATION = ("workspace", "parent", "projects", "memberships", "tags", "followers")
_DEEPEST = 20


def _gid(call: Call, kind: str, given: Any, field: str) -> str:
    return need(call, kind, given.get("gid") if isinstance(given, dict) else given, field)["gid"]


def _values(call: Call, given: Doc) -> Doc:
    values = {name: given[name] for name in ("name", "completed") if name in given} | text.both(
        call, given, "notes"
    )
    if "assignee" in given:
        is_nobody = given["assignee"] in (None, "", "null")
        if is_nobody:
            values["assignee"] = None
        else:
            values["assignee"] = _gid(call, "user", given["assignee"], "assignee")
    subtype = given.get("resource_subtype")
    if subtype:
        values["resource_subtype"] = subtype
        if subtype == "approval":
            call.gap("An approval is modelled only as a plain task.")
    for end in ("due", "start"):
        day = given.get(f"{end}_on")
        time = given.get(f"{end}_at")
        if day and time:
            raise Refusal("invalid", f"You may only provide one of {end}_on or {end}_at!")
        try:
            time = time and stamp(datetime.fromtimestamp(moment(time), UTC))
            if time:
                day = time[:10]
            else:
                day = day and date.fromisoformat(day[:10]).isoformat()
        except (ValueError, OverflowError):
            raise Refusal("invalid", f"{end}_{'at' if time else 'on'}: Not a valid date") from None
        if given.keys() & {f"{end}_on", f"{end}_at"}:
            values |= {f"{end}_on": day or None, f"{end}_at": time or None}
    return values


def _section(call: Call, given: Doc) -> Doc:
    project = _gid(call, "project", given.get("project"), "project")
    if not given.get("section"):
        return changes.sections_of(call, project)[0]
    section = call["section"].need(_gid(call, "section", given["section"], "section"))
    if section["project"] != project:
        raise Refusal("invalid", "section: Section must be in the project")
    return section


def _parent(call: Call, given: str | None, child: str | None = None) -> str | None:
    above = parent = _gid(call, "task", given, "parent") if given else None
    for _ in range(_DEEPEST):
        if not above:
            return parent
        if above == child:
            raise Refusal("invalid", "parent: A task cannot be its own ancestor")
        above = call["task"].need(above)["parent"]
    raise NotModelled(f"Subtasks more than {_DEEPEST} deep are not modelled.")


@api.create_task
@api.create_subtask_for_task
def create(call: Call, req: Any) -> Doc:
    given = sent(call, *_EDITABLE, *_AT_CREATION, "resource_subtype")
    given |= {"parent": in_path(call)["gid"]} if "task_gid" in call.params else {}
    if not any(given.get(name) for name in ("workspace", "parent", "projects")):
        raise Refusal("no_place", "You should specify one of workspace, parent, projects")
    if given.get("workspace"):
        need(call, "workspace", given["workspace"], "workspace")
    values = _values(call, given) | {
        "parent": _parent(call, given.get("parent")),
        "memberships": [],
    }
    for place in (
        *({"project": gid} for gid in given.get("projects", ())),
        *given.get("memberships", ()),
    ):
        values["memberships"] = changes.placed(call, values["memberships"], _section(call, place))
    for field, kind in (("tags", "tag"), ("followers", "user")):
        values[field] = list(
            dict.fromkeys(_gid(call, kind, one, field) for one in given.get(field, ()))
        )
    return answer(call, changes.create(call, values))


@api.update_task
def update(call: Call, req: object) -> Doc:
    task = in_path(call)
    given = sent(call, *_EDITABLE, *_AT_CREATION, "resource_subtype")
    for name in given.keys() & {"projects", "memberships", "tags"}:
        raise Refusal("invalid", f"{name}: Cannot write this property")
    for name in given.keys() & {"parent", "followers"}:
        call.gap(f"updateTask ignores `{name}`.")
    return answer(call, changes.save(call, task, _values(call, given)))


@api.delete_task
def delete(call: Call, req: object) -> Doc:
    changes.delete(call, in_path(call))
    return {"data": {}}


@api.set_parent_for_task
def set_parent(call: Call, req: object) -> Doc:
    task = in_path(call)
    parent = _parent(call, sent(call, "parent")["parent"], task["gid"])
    return answer(call, changes.save(call, task, {"parent": parent}))


@api.add_project_for_task
def add_project(call: Call, req: object) -> Doc:
    task = in_path(call)
    section = _section(call, sent(call, "project", "section"))
    changes.save(call, task, {"memberships": changes.placed(call, task["memberships"], section)})
    return {"data": {}}


@api.add_task_for_section
def move(call: Call, req: object) -> Doc:
    section = in_path(call)
    task = need(call, "task", sent(call, "task")["task"], "task")
    changes.save(
        call, task, {"memberships": changes.placed(call, task["memberships"], section, top=True)}
    )
    return {"data": {}}


@api.remove_project_for_task
def remove_project(call: Call, req: object) -> Doc:
    task = in_path(call)
    project = _gid(call, "project", sent(call, "project")["project"], "project")
    changes.save(
        call,
        task,
        {"memberships": [one for one in task["memberships"] if one["project"] != project]},
    )
    return {"data": {}}


@api.add_tag_for_task
@api.remove_tag_for_task
def tag(call: Call, req: object) -> Doc:
    _add_or_remove(call, "tags", [_gid(call, "tag", sent(call, "tag")["tag"], "tag")])
    return {"data": {}}


@api.add_followers_for_task
@api.remove_follower_for_task
def follow(call: Call, req: object) -> Doc:
    users = [_gid(call, "user", one, "followers") for one in sent(call, "followers")["followers"]]
    return answer(call, _add_or_remove(call, "followers", users))


def _add_or_remove(call: Call, field: str, gids: list[str]) -> Doc:
    task = in_path(call)
    adding = call.operation.id.startswith("add")
    kept = [gid for gid in dict.fromkeys([*task[field], *gids]) if adding or gid not in gids]
    return changes.save(call, task, {field: kept})


@api.get_tasks
@api.get_tasks_for_project
@api.get_tasks_for_section
@api.get_tasks_for_tag
def every(call: Call, req: Any) -> Doc:
    asked = {
        kind: req.get(kind) or req.get(f"{kind}_gid")
        for kind in ("project", "section", "tag", "assignee")
    }
    kinds = [kind for kind, gid in asked.items() if gid]
    if len(kinds) != 1 or (kinds == ["assignee"]) != bool(req.get("workspace")):
        raise Refusal("unscoped")
    [kind] = kinds
    gid = need(
        call, "user" if kind == "assignee" else kind, asked[kind], kind if kind in req else None
    )["gid"]
    if kind in ("project", "section"):
        found = changes.tasks_in(
            call, changes.sections_of(call, gid) if kind == "project" else [call[kind].need(gid)]
        )
    else:
        found = [task for task in call["task"] if gid == task["assignee"] or gid in task["tags"]]
    for field in ("completed", "modified"):
        given = req.get(f"{field}_since")
        if given:
            try:
                if given == "now":
                    since = float("inf")
                else:
                    since = moment(given)
            except ValueError:
                raise Refusal("invalid", f"{field}_since: Not a valid date") from None
            found = [
                task
                for task in found
                if not task[f"{field}_at"] or moment(task[f"{field}_at"]) >= since
            ]
    return listing(call, found)


@api.get_subtasks_for_task
@api.get_stories_for_task
@api.get_projects_for_task
@api.get_tags_for_task
def belonging(call: Call, req: object) -> Doc:
    field = call.operation.path.rpartition("/")[2]
    gids = in_path(call)["_stories" if field == "stories" else field]
    return listing(call, filter(None, (find(call, gid) for gid in gids)))


@api.create_story_for_task
def comment(call: Call, req: object) -> Doc:
    return answer(call, changes.comment(call, in_path(call), sent(call, "text", "html_text")))


@api.update_story
def edit_comment(call: Call, req: object) -> Doc:
    return answer(
        call, changes.change_comment(call, in_path(call), sent(call, "text", "html_text"))
    )


@api.delete_story
def delete_comment(call: Call, req: object) -> Doc:
    changes.change_comment(call, in_path(call), None)
    return {"data": {}}
