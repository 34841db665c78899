"""Every change to a task goes through here, and becomes acts, stories and events."""

from collections.abc import Iterator
from operator import itemgetter

from minutehand.fake import Call, Doc, How, Refusal, tickets
from minutehand.overrides.asana import search, store, text
from minutehand.overrides.asana.events import publish

FIRST_SECTION = "Untitled section"
_WATCHED = (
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


def create(call: Call, values: Doc, gid: str | None = None) -> Doc:
    own = {
        "workspace": store.workspace(call),
        "created_at": store.now(call),
        "created_by": store.me(call),
    }
    blank = store.add(
        call, "task", call.manifest.seed["task"][0] | own, values.get("name", ""), gid=gid
    )
    followers = [store.me(call), *values.get("followers", ())]
    link = {"permalink_url": f"https://app.asana.com/0/0/{blank['gid']}", "followers": followers}
    return save(call, blank, values | link, "created")


def save(call: Call, old: Doc, given: Doc, how: How = "updated") -> Doc:
    changes = {name: value for name, value in given.items() if old.get(name) != value}
    if not changes:
        return old
    task: Doc = old | changes | {"modified_at": store.now(call)}
    task["projects"] = [one["project"] for one in task["memberships"]]
    task["followers"] = list(
        dict.fromkeys(filter(None, [*task["followers"], changes.get("assignee")]))
    )
    if "completed" in changes:
        done = task["completed"] or None
        task |= {"completed_at": done and store.now(call), "completed_by": done and store.me(call)}
    call["task"].put(task["gid"], task)
    search.learn(call, old if how == "updated" else None, task)
    _emit(call, task, how, changes)
    if "memberships" in changes:
        _shelve(call, task["gid"], old["memberships"], task["memberships"])
    if "parent" in changes:
        _adopt(call, task["gid"], old["parent"], task["parent"])
    for before, after, action in ((old, task, "added"), (task, old, "removed")):
        for holder in _holders(after):
            if holder not in _holders(before):
                publish(call, task, action, holder)
    if how == "updated":
        for field in _WATCHED:
            if old[field] != task[field]:
                publish(call, task, "changed", field=field)
    _narrate(call, old, task)
    return call["task"].need(task["gid"])


def delete(call: Call, task: Doc) -> None:
    _emit(call, task, "deleted", {})
    for subtask in task["subtasks"]:
        delete(call, call["task"].need(subtask))
    publish(call, task, "deleted")
    _adopt(call, task["gid"], task["parent"], None)
    _shelve(call, task["gid"], task["memberships"], [])
    call["task"].delete(task["gid"])
    for story in task["_stories"]:
        call["story"].delete(story)


def placed(call: Call, memberships: list[Doc], section: Doc, top: bool = False) -> list[Doc]:
    """A task is in one section of each of its projects."""
    rank = call.count("ranks") * (-1 if top else 1)
    new = {"project": section["project"], "section": section["gid"], "_rank": rank}
    by_project = {one["project"]: one for one in (*memberships, new)}
    return list(by_project.values())


def tasks_in(call: Call, sections: list[Doc]) -> Iterator[Doc]:
    for section in sections:
        for place in sorted(call[f"places/{section['gid']}"], key=itemgetter("rank")):
            yield call["task"].need(place["task"])


def sections_of(call: Call, project: str) -> list[Doc]:
    return [section for section in call["section"] if section["project"] == project]


def comment(call: Call, task: Doc, given: Doc) -> Doc:
    words = text.both(call, given, "text")
    if not words.get("text"):
        raise Refusal("missing", "text: Missing input")
    story = _story(
        call,
        task,
        words | {"type": "comment", "resource_subtype": "comment_added", "is_edited": False},
    )
    groups = (text.mentioned(call, story["html_text"]), [task["assignee"]], task["followers"])
    to = [_actors(call, group) for group in groups]
    everybody = call["accounts"].keys()
    tickets.commented(
        call,
        story["gid"],
        task["gid"],
        story["text"],
        to,
        everybody,
        place=task["name"] or task["gid"],
    )
    call["task"].update(task["gid"], modified_at=store.now(call))
    return story


def change_comment(call: Call, story: Doc, given: Doc | None) -> Doc:
    """With nothing given, it is deleted."""
    if story["type"] != "comment" or story["created_by"] != store.me(call):
        raise Refusal("forbidden", "Only its author can change a comment.", why="schema")
    if given is None:
        call["story"].delete(story["gid"])
        publish(call, story, "removed", story["target"])
    else:
        story = call["story"].update(story["gid"], **text.both(call, given, "text"), is_edited=True)
        publish(call, story, "changed", field="text")
    tickets.amended(call, story["gid"], None if given is None else story["text"])
    return story


def _story(call: Call, task: Doc, values: Doc) -> Doc:
    own = {"target": task["gid"], "created_at": store.now(call), "created_by": store.me(call)}
    story = store.add(call, "story", own | values)
    call["task"].update(
        task["gid"], _stories=[*call["task"].need(task["gid"])["_stories"], story["gid"]]
    )
    publish(call, story, "added", task["gid"])
    return story


def _narrate(call: Call, old: Doc, task: Doc) -> None:
    """The stories that Asana writes itself, which are listed among the comments."""
    told: list[tuple[str, str]] = []
    was_in = {one["project"]: one["section"] for one in old["memberships"]}
    for one in task["memberships"]:
        if one["project"] not in was_in:
            told.append(
                (
                    "added_to_project",
                    f"added this task to {call['project'].need(one['project'])['name']}",
                )
            )
        elif was_in[one["project"]] != one["section"]:
            told.append(
                (
                    "section_changed",
                    f"moved this task to {call['section'].need(one['section'])['name']}",
                )
            )
    if old["assignee"] != task["assignee"]:
        user = call["user"].get(task["assignee"])
        told.append(
            ("assigned", f"assigned to {user['name']}")
            if user
            else ("unassigned", "removed the assignee")
        )
    if old["due_on"] != task["due_on"]:
        told.append(("due_date_changed", f"changed the due date to {task['due_on'] or 'none'}"))
    if old["completed"] != task["completed"]:
        state = "complete" if task["completed"] else "incomplete"
        told.append((f"marked_{state}", f"marked this task {state}"))
    for subtype, words in told:
        words = f"{call['user'].need(store.me(call))['name']} {words}"
        _story(
            call,
            task,
            text.both(call, {"text": words}, "text")
            | {"type": "system", "resource_subtype": subtype},
        )


def _holders(task: Doc) -> list[str]:
    sections = (one["section"] for one in task["memberships"])
    return list(filter(None, (*task["projects"], *sections, *task["tags"], task["parent"])))


def _shelve(call: Call, gid: str, old: list[Doc], new: list[Doc]) -> None:
    for one in old:
        call[f"places/{one['section']}"].delete(gid)
    for one in new:
        call[f"places/{one['section']}"].put(gid, {"task": gid, "rank": one["_rank"]})


def _adopt(call: Call, gid: str, old: str | None, new: str | None) -> None:
    for parent in filter(None, (old, new)):
        subtasks = [one for one in call["task"].need(parent)["subtasks"] if one != gid] + [gid] * (
            parent == new
        )
        call["task"].update(parent, subtasks=subtasks, num_subtasks=len(subtasks))


def _actors(call: Call, users: list[str]) -> tuple[str, ...]:
    return tuple(call["user"].need(gid)["_actor"] for gid in users if gid)


def _emit(call: Call, task: Doc, how: How, fields: Doc) -> None:
    """Until it is completed, a task's state is the name of its section."""
    first = next(iter(task["memberships"]), {})
    project, section = (store.find(call, first.get(kind)) or {} for kind in ("project", "section"))
    if section.get("name") in (None, FIRST_SECTION):
        stage = "open"
    else:
        stage = section["name"]
    state = {"state": "completed" if task["completed"] else stage, "done": task["completed"]}
    # The same subtask under two parents is no duplicate.
    place = (project or store.find(call, task["parent"]) or {}).get("name")
    owners = _actors(call, [task["assignee"]])
    words = {"title": task["name"], "text": task["notes"]}
    call.changed(
        task["gid"], "ticket", how, **words, **state, owners=owners, place=place, fields=fields
    )
