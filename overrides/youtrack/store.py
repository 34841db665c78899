"""What a site holds, and how it is looked up. A user's login is the actor's key."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NotRequired, TypedDict

from minutehand.fake import Call, Collection, Refusal, tickets
from minutehand.fake.declared import identify
from minutehand.model.acts import Why

NAME_FIELDS = ("name", "shortName", "login", "email")
_ID_PREFIXES = {
    "project": 0,
    "person": 1,
    "ticket": 2,
    "comment": 4,
    "tag": 6,
    "value": 67,
    "field": 92,
}

type FieldValue = str | int | None
"""A choice is kept by its name, a user by login, and a date as noon in UTC, in milliseconds."""


class User(TypedDict):
    """An account, kept by its login."""

    id: str
    login: str
    name: str
    email: str
    banned: bool


class Project(TypedDict):
    """A project, whose `shortName` starts the readable ids of its issues."""

    id: str
    shortName: str
    name: str
    leader: str
    description: str | None


class Tag(TypedDict):
    """A tag, which any project's issues may carry."""

    id: str
    name: str
    owner: str


class Choice(TypedDict):
    """One of the values that a custom field offers."""

    id: str
    name: str
    isResolved: bool


class Field(TypedDict):
    """A custom field, kept by its name. Every project has every field."""

    id: str
    name: str
    kind: str
    values: list[Choice]
    default: str | None
    required: bool


class FieldKind(TypedDict):
    """The `$type` that a kind of field has on an issue, in a project, and of its values."""

    id: str
    on_issue: str
    in_project: str
    of_value: NotRequired[str]


class LinkType(TypedDict):
    """A way in which issues are related, with its verb in each direction."""

    id: str
    name: str
    sourceToTarget: str
    targetToSource: str


class Link(TypedDict):
    """One direction of a type of link. `back` is the id of the other."""

    id: str
    type: str
    direction: str
    verb: str
    back: str


class BlankIssue(TypedDict):
    """An issue before its first write."""

    id: str
    idReadable: str
    numberInProject: int
    project: str
    description: str | None
    resolved: int | None
    reporter: str
    created: int
    tags: list[str]
    values: dict[str, Any]
    """A `FieldValue` for each custom field's name."""
    links: dict[str, list[str]]
    """The ids of other issues, for each `Link`'s id."""


class Issue(BlankIssue):
    """An issue. Its times are in milliseconds."""

    summary: str
    updated: int
    updater: str


class Comment(TypedDict):
    """A comment. `item` is its name in acts, such as `OPS-7/4-1`."""

    id: str
    issue: str
    item: str
    text: str
    author: str
    created: int
    updated: int | None
    deleted: bool


def users(call: Call) -> Collection[User]:
    return call.collection("users", User)


def projects(call: Call) -> Collection[Project]:
    return call.collection("projects", Project)


def tags(call: Call) -> Collection[Tag]:
    return call.collection("tags", Tag)


def fields(call: Call) -> Collection[Field]:
    return call.collection("fields", Field)


def field_kinds(call: Call) -> Collection[FieldKind]:
    return call.collection("kinds", FieldKind)


def link_types(call: Call) -> Collection[LinkType]:
    return call.collection("link_types", LinkType)


def links(call: Call) -> Collection[Link]:
    return call.collection("links", Link)


def issues(call: Call) -> Collection[Issue]:
    return call.collection("issues", Issue)


def comments(call: Call, issue_id: str) -> Collection[Comment]:
    return call.collection(f"comments/{issue_id}", Comment)


def standing_comments(call: Call, issue_id: str) -> list[Comment]:
    """An issue's comments that are not marked as deleted."""
    return [comment for comment in comments(call, issue_id) if not comment["deleted"]]


def tags_of(call: Call, issue: Issue) -> list[Tag]:
    return [tags(call).need(tag_id) for tag_id in issue["tags"]]


def now(call: Call) -> int:
    """The time in milliseconds since 1970."""
    return int(call.now.timestamp() * 1000)


def new_id(call: Call, kind: str, *names: str) -> str:
    """Make an id such as `2-7`, whose first number stands for the kind of entity."""
    return identify(call, kind, lambda: f"{_ID_PREFIXES[kind]}-{call.count(kind)}", *names)


def find[T: Mapping[str, Any]](among: Iterable[T], reference: object) -> T | None:
    """The entity that a text, or an object such as `{"name": "Bug"}`, names in any case."""
    return tickets.named(among, reference, by=("id", *NAME_FIELDS))


def need[T: Mapping[str, Any]](among: Iterable[T], reference: object, why: Why | None = None) -> T:
    """Return what `find` does, or refuse the call."""
    entity = find(among, reference)
    if entity:
        return entity
    check_id(reference)
    raise missing(reference, why)


def need_issue(call: Call, reference: object) -> Issue:
    """Return the issue with this id or readable id, given as a text or in an object."""
    check_id(reference)
    if isinstance(reference, dict):
        reference = reference.get("id") or reference.get("idReadable")
    name = str(reference)
    issue_id = tickets.id_of(call, name)
    issue = issues(call).get(issue_id)
    if not issue:
        # One that somebody deleted is a race that the caller could not see.
        raise missing(name, "harmless" if issue_id else None)
    return issue


def need_comment(call: Call, issue_name: str, comment_id: str) -> Comment:
    issue = need_issue(call, issue_name)
    comment = comments(call, issue["id"]).get(comment_id)
    if not comment:
        raise missing(comment_id, "harmless" if call.request.method == "DELETE" else None)
    return comment


def need_user(call: Call, reference: object) -> User:
    if reference == "me":
        return users(call).need(call.actor)
    return need(users(call), reference)


def check_id(reference: object) -> None:
    """Refuse an object whose `id` does not have the form of one."""
    if not isinstance(reference, dict) or not reference.get("id"):
        return
    if not re.fullmatch(r"\d+-\d+", str(reference["id"])):
        raise Refusal("bad_request", f"Invalid structure of entity id: {reference['id']}")


def missing(reference: object, why: Why | None = None) -> Refusal:
    """The refusal for a text, or an object, that names no entity."""
    if isinstance(reference, dict):
        names = [value for key, value in reference.items() if key != "$type"]
        reference = names[0] if names else ""
    return Refusal("not_found", f"Entity with id {reference} not found", why=why)


def unconfirmed(detail: str) -> Refusal:
    """A refusal that is not held against the agent.

    It rests on how a site is set up, or on what no report confirms.
    """
    return Refusal("bad_request", detail, why="schema")


def ensure_tag(call: Call, name: str) -> Tag:
    """The tag with this name, which is made if it is not there."""
    tag: Tag | None = find(tags(call), {"name": name})
    if not tag:
        tag = {"id": new_id(call, "tag", name), "name": name, "owner": call.actor}
    return tags(call).put(tag["id"], tag)


def add_project(
    call: Call, key: str, name: str, leader: str, description: str | None = None
) -> Project:
    project_id = tickets.project_id(call, key, name, lambda: new_id(call, "project"))
    project: Project = {
        "id": project_id,
        "shortName": key,
        "name": name,
        "leader": leader,
        "description": description,
    }
    return projects(call).put(project_id, project)


def define_field(
    call: Call,
    name: str,
    kind: str,
    values: Iterable[str] = (),
    resolved: Iterable[str] = (),
    default: str | None = None,
    required: bool | None = None,
) -> None:
    """Make a custom field, or give one more values. Those in `resolved` resolve an issue."""
    field = find(fields(call), {"name": name}) or _blank_field(call, name, kind)
    choices = list(field["values"])

    def add_choice(value: str, is_resolved: bool) -> None:
        if not find(choices, {"name": value}):
            choice_id = new_id(call, "value", f"{name}/{value}")
            choices.append({"id": choice_id, "name": value, "isResolved": is_resolved})

    for value in values:
        add_choice(value, is_resolved=False)
    for value in resolved:
        add_choice(value, is_resolved=True)
    defined: Field = {**field, "values": choices}
    if default is not None:
        defined["default"] = default
    if required is not None:
        defined["required"] = required
    fields(call).put(defined["name"], defined)


def is_resolved(call: Call, state: str) -> bool:
    states = fields(call).need("State")["values"]
    return need(states, state)["isResolved"]


def _blank_field(call: Call, name: str, kind: str) -> Field:
    return {
        "name": name,
        "kind": kind,
        "values": [],
        "default": None,
        "required": False,
        "id": new_id(call, "field", name),
    }
