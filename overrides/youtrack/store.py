"""What a site has besides issues: accounts, projects, tags, custom fields and kinds of link."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from minutehand.fake import Call, Doc, Refusal, tickets
from minutehand.fake.declared import identify
from minutehand.model.acts import Why

_FIRST_NUMBERS = {
    "project": 0,
    "person": 1,
    "ticket": 2,
    "comment": 4,
    "tag": 6,
    "value": 67,
    "field": 92,
}

named = partial(tickets.named, by=("id", "name", "shortName", "login", "email"))


def millis(call: Call) -> int:
    return int(call.now.timestamp() * 1000)


def new_id(call: Call, kind: str, *names: str) -> str:
    """Each kind of entity has its own first number in an id, such as `2-7`."""
    return identify(call, kind, lambda: f"{_FIRST_NUMBERS[kind]}-{call.count(kind)}", *names)


def need(among: Iterable[Doc], given: Any, why: Why | None = None) -> Doc:
    found = named(among, given)
    if found:
        return found
    check_id(given)
    raise missing(given, why)


def check_id(given: Any) -> None:
    if (
        isinstance(given, dict)
        and given.get("id")
        and not re.fullmatch(r"\d+-\d+", str(given["id"]))
    ):
        raise Refusal("bad_request", f"Invalid structure of entity id: {given['id']}")


def missing(given: Any, why: Why | None = None) -> Refusal:
    if isinstance(given, dict):
        name = next((value for key, value in given.items() if key != "$type"), "")
    else:
        name = given
    return Refusal("not_found", f"Entity with id {name} not found", why=why)


def unconfirmed(detail: str) -> Refusal:
    """It rests on how a site is set up, or on what no report confirms, so it is not held against the agent."""
    return Refusal("bad_request", detail, why="schema")


def need_issue(call: Call, given: Any) -> Doc:
    """One that somebody deleted is a race that the caller could not see."""
    check_id(given)
    name = str((given.get("id") or given.get("idReadable")) if isinstance(given, dict) else given)
    issue = call["issues"].get(known := tickets.id_of(call, name))
    if not issue:
        raise missing(name, "harmless" if known else None)
    return issue


def need_user(call: Call, given: Any) -> Doc:
    if given == "me":
        return call["users"].need(call.actor)
    return need(call["users"], given)


def tag_named(call: Call, name: str) -> Doc:
    tag = named(call["tags"], {"name": name}) or {
        "id": new_id(call, "tag", name),
        "name": name,
        "owner": call.actor,
    }
    return call["tags"].put(tag["id"], tag)


def new_project(call: Call, key: str, name: str, **more: Any) -> Doc:
    own = tickets.project_id(call, key, name, lambda: new_id(call, "project"))
    project = {"id": own, "shortName": key, "name": name, "leader": call.actor, "description": None}
    return call["projects"].put(own, project | more)


def define(
    call: Call,
    name: str,
    kind: str,
    values: Iterable[str] = (),
    resolved: Iterable[str] = (),
    **more: Any,
) -> Doc:
    """Make a custom field, which every project has, or give one more values."""
    blank = {"name": name, "kind": kind, "values": [], "default": None, "required": False}
    field = named(call["fields"], {"name": name}) or blank | {"id": new_id(call, "field", name)}
    choices = list(field["values"])
    for value, done in [*((one, False) for one in values), *((one, True) for one in resolved)]:
        if not named(choices, {"name": value}):
            choices.append(
                {"id": new_id(call, "value", f"{name}/{value}"), "name": value, "isResolved": done}
            )
    return call["fields"].put(field["name"], field | {"values": choices} | more)


def is_resolved(call: Call, state: str) -> bool:
    return need(call["fields"].need("State")["values"], state)["isResolved"]
