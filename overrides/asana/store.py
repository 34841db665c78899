"""What a workspace holds, and how it is looked up.

Each kind of resource has a collection of its own, by `gid`. One resource refers to another by
`gid` too. A field that starts with `_` is never shown.
"""

from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc, Refusal
from minutehand.fake.declared import identify
from minutehand.model.acts import Why
from minutehand.model.moments import stamp

FIRST_SECTION = "Untitled section"
_KINDS_IN_SCENARIOS = {"user": "person", "task": "ticket"}


class Resource(TypedDict):
    """The fields that everything in a workspace has."""

    gid: str
    resource_type: str


class Section(Resource):
    """A column of a project."""

    name: str
    project: str
    created_at: str


class Membership(TypedDict):
    """A task's place in one project. A lower `_rank` stands nearer the top of the section."""

    project: str
    section: str
    _rank: int


class Task(Resource):
    """A task. The manifest's `seed` says what a new one holds."""

    name: str
    notes: str
    html_notes: str
    resource_subtype: str
    completed: bool
    completed_at: str | None
    completed_by: str | None
    assignee: str | None
    parent: str | None
    due_on: str | None
    due_at: str | None
    start_on: str | None
    start_at: str | None
    projects: list[str]
    memberships: list[Membership]
    tags: list[str]
    subtasks: list[str]
    num_subtasks: int
    followers: list[str]
    created_at: str
    created_by: str
    modified_at: str
    permalink_url: str
    _stories: list[str]


class Story(Resource):
    """A comment on a task, or a line that Asana writes there itself."""

    target: str
    created_at: str
    created_by: str
    text: str
    html_text: str
    type: str
    resource_subtype: str
    is_edited: NotRequired[bool]


class Webhook(Resource):
    """The agent's wish to hear, at the address `target`, of changes to `resource`."""

    resource: str
    target: str
    filters: list[Doc]
    _secret: str


def tasks(call: Call) -> Collection[Task]:
    return call.collection("task", Task)


def sections(call: Call) -> Collection[Section]:
    return call.collection("section", Section)


def stories(call: Call) -> Collection[Story]:
    return call.collection("story", Story)


def webhooks(call: Call) -> Collection[Webhook]:
    return call.collection("webhook", Webhook)


def places(call: Call, section: str) -> Collection[Doc]:
    """The index of a section's tasks, each with its `task` and `rank`."""
    return call[f"places/{section}"]


def now(call: Call) -> str:
    return stamp(call.now)


def workspace(call: Call) -> str:
    """The gid of the only workspace."""
    return call["workspace"].keys()[0]


def usual_workspace(call: Call) -> str:
    """The gid in the agent's environment. It finds the workspace even if that has another."""
    return call.manifest.environment["ASANA_WORKSPACE_GID"]


def me(call: Call) -> str:
    """The gid of the actor's user."""
    return call["accounts"].need(call.actor)["gid"]


def actors(call: Call, *users: str | None) -> tuple[str, ...]:
    """The actors behind these users' gids. None is skipped."""
    return tuple(call["user"].need(gid)["_actor"] for gid in users if gid)


def add(call: Call, kind: str, values: Doc, *names: str, gid: str | None = None) -> Doc:
    """Store a new resource. `names` are those by which a scenario's `ids` may know it."""

    def mint() -> str:
        return str(int(usual_workspace(call)) + call.count("gids"))

    if not gid:
        gid = identify(call, _KINDS_IN_SCENARIOS.get(kind, kind), mint, *names)
    if gid in call["kinds"]:
        raise Refusal("conflict", f"{gid} is taken")
    call["kinds"].put(gid, {"kind": kind})
    return call[kind].put(gid, {"gid": gid, "resource_type": kind, **values})


def find(call: Call, gid: object) -> Doc | None:
    """The resource with this gid, of whatever kind."""
    entry = call["kinds"].get(gid)
    if not entry:
        return None
    return call[entry["kind"]].get(gid)


def find_all(call: Call, gids: list[str]) -> list[Doc]:
    """The resources with these gids that have not been deleted."""
    resources = [find(call, gid) for gid in gids]
    return [resource for resource in resources if resource]


def need(call: Call, kind: str, gid: object, field: str | None = None) -> Doc:
    """Return a resource, or refuse the call. A user may also be `me`, or an address.

    `field` names the argument that held the gid, unless that was in the path.
    """
    resource = call[kind].get(_resolve_alias(call, kind, gid))
    if not resource and kind == "user":
        resource = call[kind].find(email=str(gid).lower())
    if resource:
        return resource
    message = f"{field or kind}: Not a recognized ID: {gid}"
    status = 400 if field else 404
    raise Refusal("not_found", message, status=status, why=_why_missing(call, kind, gid))


def need_task(call: Call, gid: str, field: str | None = None) -> Task:
    return tasks(call).need(need(call, "task", gid, field)["gid"])


def need_section(call: Call, gid: str) -> Section:
    return sections(call).need(need(call, "section", gid)["gid"])


def need_story(call: Call, gid: str) -> Story:
    return stories(call).need(need(call, "story", gid)["gid"])


def sections_of(call: Call, project: str) -> list[Section]:
    return [section for section in sections(call) if section["project"] == project]


def tasks_in(call: Call, section: str) -> list[Task]:
    """A section's tasks, from top to bottom."""
    ranked = sorted(places(call, section), key=lambda place: place["rank"])
    return [tasks(call).need(place["task"]) for place in ranked]


def _resolve_alias(call: Call, kind: str, gid: object) -> object:
    if kind == "user" and gid == "me":
        return me(call)
    if kind == "workspace" and str(gid) == usual_workspace(call):
        return workspace(call)
    return gid


def _why_missing(call: Call, kind: str, gid: object) -> Why | None:
    # What somebody deleted is a race that the caller could not see.
    was_deleted = call["kinds"].get(gid) == {"kind": kind}
    if was_deleted or call.request.method == "DELETE":
        return "harmless"
    if not gid:
        return "schema"
    return None
