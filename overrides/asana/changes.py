"""Every change to a task goes through here, and becomes acts, stories and events."""

from typing import TypedDict

from minutehand.fake import Call, Doc, How
from minutehand.overrides.asana import search, store, stories
from minutehand.overrides.asana.pushes import publish
from minutehand.overrides.asana.store import Membership, Section, Task, tasks

_FIELDS_WITH_EVENTS = (
    "name",
    "notes",
    "html_notes",
    "assignee",
    "completed",
    "due_on",
    "due_at",
    "start_on",
    "followers",
)


class TaskValues(TypedDict, total=False):
    """New values for some of a task's fields."""

    name: str
    notes: str
    html_notes: str
    resource_subtype: str
    completed: bool
    assignee: str | None
    parent: str | None
    due_on: str | None
    due_at: str | None
    start_on: str | None
    start_at: str | None
    memberships: list[Membership]
    tags: list[str]
    followers: list[str]
    permalink_url: str


def create(call: Call, values: TaskValues, gid: str | None = None) -> Task:
    """Make a task, which its maker follows."""
    blank = {
        **call.manifest.seed["task"][0],
        "workspace": store.workspace(call),
        "created_at": store.now(call),
        "created_by": store.me(call),
    }
    added = store.add(call, "task", blank, values.get("name", ""), gid=gid)
    task = tasks(call).need(added["gid"])
    values = values.copy()
    values["permalink_url"] = f"https://app.asana.com/0/0/{task['gid']}"
    values["followers"] = [store.me(call), *values.get("followers", ())]
    return save(call, task, values, "created")


def save(call: Call, old: Task, values: TaskValues, how: How = "updated") -> Task:
    """Give a task these values, and tell of those that differ from its own."""
    changed: Doc = {name: value for name, value in values.items() if old.get(name) != value}
    if not changed:
        return old
    task: Task = {**old, **values, "modified_at": store.now(call)}
    _derive_fields(call, task, changed)
    gid = task["gid"]
    tasks(call).put(gid, task)
    search.learn(call, old if how == "updated" else None, task)
    _emit(call, task, how, changed)
    if "memberships" in changed:
        _update_places(call, gid, old["memberships"], task["memberships"])
    if "parent" in changed:
        _update_parents(call, gid, old["parent"], task["parent"])
    _publish_holders(call, old, task)
    if how == "updated":
        for field in _FIELDS_WITH_EVENTS:
            if old[field] != task[field]:
                publish(call, task, "changed", field=field)
    stories.add_system_stories(call, old, task)
    return tasks(call).need(gid)


def delete(call: Call, task: Task) -> None:
    """Delete a task, with its subtasks and stories."""
    _emit(call, task, "deleted", {})
    for subtask in task["subtasks"]:
        delete(call, tasks(call).need(subtask))
    publish(call, task, "deleted")
    _update_parents(call, task["gid"], task["parent"], None)
    _update_places(call, task["gid"], task["memberships"], [])
    tasks(call).delete(task["gid"])
    for story in task["_stories"]:
        store.stories(call).delete(story)


def with_section(
    call: Call, memberships: list[Membership], section: Section, top: bool = False
) -> list[Membership]:
    """Return a task's memberships with one at the bottom, or the top, of this section.

    A task is in one section of each of its projects.
    """
    rank = call.count("ranks")
    if top:
        rank = -rank
    project = section["project"]
    by_project = {membership["project"]: membership for membership in memberships}
    by_project[project] = {"project": project, "section": section["gid"], "_rank": rank}
    return list(by_project.values())


def remove_from_project(call: Call, task: Task, project: str) -> None:
    kept = [membership for membership in task["memberships"] if membership["project"] != project]
    save(call, task, {"memberships": kept})


def remove_tag(call: Call, task: Task, tag: str) -> None:
    kept = [gid for gid in task["tags"] if gid != tag]
    save(call, task, {"tags": kept})


def _derive_fields(call: Call, task: Task, changed: Doc) -> None:
    """Set the fields that follow from others, in a task that is not yet stored."""
    task["projects"] = [membership["project"] for membership in task["memberships"]]
    followers = list(task["followers"])
    if changed.get("assignee"):
        followers.append(changed["assignee"])
    task["followers"] = list(dict.fromkeys(followers))
    if "completed" not in changed:
        return
    if task["completed"]:
        task["completed_at"] = store.now(call)
        task["completed_by"] = store.me(call)
    else:
        task["completed_at"] = None
        task["completed_by"] = None


def _publish_holders(call: Call, old: Task, task: Task) -> None:
    """Publish that a task was added to, or removed from, each project, section, tag and parent."""
    old_holders = _holders(old)
    new_holders = _holders(task)
    for holder in new_holders:
        if holder not in old_holders:
            publish(call, task, "added", holder)
    for holder in old_holders:
        if holder not in new_holders:
            publish(call, task, "removed", holder)


def _holders(task: Task) -> list[str]:
    sections = [membership["section"] for membership in task["memberships"]]
    holders = [*task["projects"], *sections, *task["tags"]]
    if task["parent"]:
        holders.append(task["parent"])
    return holders


def _update_places(call: Call, gid: str, old: list[Membership], new: list[Membership]) -> None:
    for membership in old:
        store.places(call, membership["section"]).delete(gid)
    for membership in new:
        place = {"task": gid, "rank": membership["_rank"]}
        store.places(call, membership["section"]).put(gid, place)


def _update_parents(call: Call, gid: str, old_parent: str | None, new_parent: str | None) -> None:
    """Take a task out of one parent's subtasks, and put it at the end of the other's."""
    for parent in (old_parent, new_parent):
        if not parent:
            continue
        subtasks = [other for other in tasks(call).need(parent)["subtasks"] if other != gid]
        if parent == new_parent:
            subtasks.append(gid)
        tasks(call).update(parent, subtasks=subtasks, num_subtasks=len(subtasks))


def _emit(call: Call, task: Task, how: How, fields: Doc) -> None:
    """Emit the `Changed` of a task, whose place and state are those of its first project."""
    first = task["memberships"][0] if task["memberships"] else {}
    project = store.find(call, first.get("project"))
    section = store.find(call, first.get("section"))
    # The same subtask under two parents is no duplicate.
    holder = project or store.find(call, task["parent"])
    call.changed(
        task["gid"],
        "ticket",
        how,
        title=task["name"],
        text=task["notes"],
        state=_state(task, section),
        done=task["completed"],
        owners=store.actors(call, task["assignee"]),
        place=holder["name"] if holder else None,
        fields=fields,
    )


def _state(task: Task, section: Doc | None) -> str:
    """Until it is completed, a task's state is the name of its section."""
    if task["completed"]:
        return "completed"
    if not section or section["name"] in (None, store.FIRST_SECTION):
        return "open"
    return section["name"]
