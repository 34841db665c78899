"""What trackers have in common: names, keys and states, and whom a comment is for."""

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, Literal

from minutehand.fake.declared import identify, names_with_ids
from minutehand.fake.handler.call import Call
from minutehand.fake.spec.refusal import NotModelled
from minutehand.model.acts import Said
from minutehand.model.fields import spelling
from minutehand.model.moves import Say
from minutehand.model.state import Doc

type Stage = Literal["open", "in progress", "done"]

MENTION = re.compile(r"(?<![\w.])@([\w-]+)")

_USUAL_KEYS = {"operations": "OPS", "engineering": "ENG", "development": "DEV"}
_STAGES: dict[str, Stage] = {
    **dict.fromkeys(("open", "to_do", "todo", "new", "backlog", "reopened"), "open"),
    **dict.fromkeys(
        ("done", "closed", "resolved", "fixed", "completed", "cancelled", "canceled"), "done"
    ),
}


def stage_of(state: str) -> Stage:
    return _STAGES.get(spelling(state), "in progress")


def named(
    among: Iterable[Doc], given: Any, by: Iterable[str] = ("id", "key", "name")
) -> Doc | None:
    """By a text, or by an object such as `{"name": "Bug"}`, in any letter case."""
    wanted = {name: given.get(name) if isinstance(given, dict) else given for name in by}
    texts = {name: str(value).casefold() for name, value in wanted.items() if value}
    return next(
        (
            one
            for one in among
            if any(str(one.get(name, "")).casefold() == texts[name] for name in texts)
        ),
        None,
    )


def ticket_of(call: Call, move: Say) -> str:
    """Where a person's comment goes. A comment's own item is `TICKET/COMMENT`."""
    where = move.where or move.thread
    if not where:
        raise NotModelled(f"In {call.manifest.title}, people speak only in comments.")
    return where.partition("/")[0]


def commented(
    call: Call,
    item: str,
    where: str,
    text: str,
    to: Iterable[Iterable[str]],
    readers: Iterable[str],
    **about: Any,
) -> None:
    """It addresses the first of the groups in `to` that holds somebody else, such as those mentioned."""
    groups = [
        tuple(actor for actor in dict.fromkeys(group) if actor != call.actor)
        for group in (*to, readers)
    ]
    addressed = next(filter(None, groups[:-1]), ())
    rest = tuple(
        dict.fromkeys(actor for group in groups for actor in group if actor not in addressed)
    )
    about = {"place": where, "to": addressed, "readers": rest} | about
    call.emit(Said(by=call.actor, item=item, where=where, text=text, **about))


def amended(call: Call, item: str, text: str | None) -> None:
    """A comment has these words now or, with none, is deleted."""
    call.changed(item, "message", "deleted" if text is None else "updated", text=text)


def next_number(call: Call, project: str, wanted: str | None) -> int:
    """For a new ticket in the project with this key. A scenario may want one, by a name such as `OPS-7`."""
    (prefix, number), last = (
        split_key(wanted),
        (call["_numbers"].get(project) or {"last": 0})["last"],
    )
    number = number if number and prefix == project and wanted not in call["_keys"] else last + 1
    call["_numbers"].put(project, {"last": max(last, number)})
    return number


def register(call: Call, key: str, *names: str) -> None:
    """The ticket that has this key in `issues` is known by these names too, even once it is deleted."""
    for name in (key, *names):
        call["_keys"].put(name.upper(), {"id": key})


def id_of(call: Call, name: object) -> str | None:
    return (call["_keys"].get(str(name).upper()) or {}).get("id")


def split_key(key: str | None) -> tuple[str, int] | tuple[None, None]:
    """The project and number in a name such as `OPS-7`."""
    found = re.fullmatch(r"([A-Z][A-Z0-9]{1,9})-([1-9][0-9]{0,8})", key or "")
    if found:
        return (found[1], int(found[2]))
    return (None, None)


def project_for(
    call: Call, name: str, key: str | None, field: str, make: Callable[[Call, str, str], Doc]
) -> Doc:
    """The one that a scenario means, among `projects`, whose `field` is their key. Failing that, a new one.

    `OPS` and `Operations` are one project, whichever comes first.
    """
    wanted = key or _usual_key(name)
    projects = {one[field]: one for one in call["projects"]}
    for own, one in projects.items():
        if (
            name.casefold() in (own.casefold(), one["name"].casefold())
            or own == key
            or one["name"] == wanted
        ):
            return one
    return make(
        call,
        next(free for n in count(1) if (free := f"{wanted}{n if n > 1 else ''}") not in projects),
        name,
    )


def project_id(call: Call, key: str, name: str, mint: Callable[[], str]) -> str:
    """`ids` may know a project by its key or by its name, whichever the tickets use."""
    longer = [other for other in names_with_ids(call, "project") if _usual_key(other) == name]
    return identify(call, "project", mint, name, key, *longer)


def _usual_key(name: str) -> str:
    """`Work` is WORK, `Customer Success` is CS, `Procurement` is PROC and `Operations` is OPS."""
    words = re.findall(r"[A-Z][A-Z0-9]*", name.upper()) or ["PROJ"]
    if len(words) > 1:
        key = "".join(word[0] for word in words)
    else:
        key = words[0]
    return _USUAL_KEYS.get(name.lower()) or (key if len(key) <= 10 else key[:4]).ljust(2, "P")
