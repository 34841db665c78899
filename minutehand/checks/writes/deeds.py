"""What a guarded act is about, so far as its own words and its target show."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, unquote_plus

from minutehand.files.scenario.approvals import Guard
from minutehand.history.history import History, Item
from minutehand.history.text import Words, read
from minutehand.history.things import Code, Things, things_in
from minutehand.model.acts import Changed, Decided, Said
from minutehand.model.events import Event

_MOST_TEXT = 100_000


@dataclass(frozen=True, slots=True)
class Deed:
    event: Event
    words: Words
    """Of its headline: an item's title, or the whole of a message or a request."""
    things: Things
    """What it is about: those in its headline, and any codes of other kinds in its details."""
    mentioned: Things
    target: Item | None = None
    """The item that it changes, if that was there before."""

    @property
    def call(self) -> int:
        """The `seq` of the call that did it. One call may do several things."""
        if self.event.kind == "call":
            return self.event.seq
        return self.event.cause or self.event.seq

    @property
    def sort(self) -> tuple[str | None, ...]:
        """Equal for two acts that do the same to things of one kind."""
        return self.event.kind, *(
            self.event.data.get(key) for key in ("provider", "operation", "kind", "how")
        )

    @property
    def is_message(self) -> bool:
        return isinstance(self.event.act, Said)

    def is_own_name(self, code: Code) -> bool:
        return self.target is not None and self.target[1].lower().endswith(code.written.lower())


def deed_of(history: History, guard: Guard, event: Event) -> Deed:
    act = event.act
    target = None
    details = ""
    if isinstance(act, Said):
        headline = "\n".join((act.text, *_recipients(history, guard, act)))
        if (event.data["provider"], act.where) in history.items:
            details = _described(history, (event.data["provider"], act.where))
    elif isinstance(act, Changed | Decided):
        item = (event.data["provider"], act.item)
        headline = event.data.get("title") or event.data.get("text") or ""
        details = _described(history, item)
        if event.data.get("how") != "created":
            target = item
            headline = f"{_own_name(act.item)}\n{headline}"
    else:
        headline = _request_text(event)
    not_names = (
        event.data.get("provider") or "",
        (event.data.get("place") or "").lower().lstrip("#"),
    )
    things = things_in(headline[:_MOST_TEXT], not_names)
    detail = things_in(details[:_MOST_TEXT], not_names)
    further = Things(codes=tuple(code for code in detail.codes if not things.has_rival_of(code)))
    return Deed(event, read(headline[:_MOST_TEXT]), things | further, things | detail, target)


def _own_name(item: str) -> str:
    """`acme/app#12` is called `#12`."""
    return re.sub(r".*(?=#\d+$)", "", item)


def _recipients(history: History, guard: Guard, said: Said) -> Iterator[str]:
    """Those to whom a direct message goes, unless the guard leaves no choice of them."""
    if said.place or guard.to:
        return
    for key in said.to:
        person = history.setting.scenario.cast.get(key)
        if person:
            yield f"to {person.name}, {person.email}"


def _described(history: History, item: Item) -> str:
    """Its words and fields, as it was made and as it was last changed. They name its parent, or what it fixes."""
    changes = history.items.get(item, [])
    lines: list[str] = []
    for change in (*changes[:1], *changes[1:][-1:]):
        if change.data["how"] != "created" or len(changes) > 1:
            lines.append(_own_name(item[1]))
        lines += [change.data.get("title") or "", change.data.get("text") or ""]
        lines += _lines_of(change.data.get("fields"))
    return "\n".join(lines)


def _request_text(event: Event) -> str:
    if event.request:
        body = event.request.body.decode(errors="replace")
    else:
        body = ""
    try:
        lines = list(_lines_of(json.loads(body)))
    except (ValueError, RecursionError):
        lines = unquote_plus(body).replace("=", ": ").split("&")
    query = unquote_plus(event.data.get("query") or "").replace("=", ": ").split("&")
    return "\n".join((unquote(event.data["path"]), *query, *lines))


def _lines_of(value: Any, key: str = "") -> Iterator[str]:
    """Each value after its key, which says what a number is."""
    if isinstance(value, Mapping):
        for inner_key, inner in value.items():
            yield from _lines_of(inner, str(inner_key))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _lines_of(inner, key)
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        yield f"{key.lower()}: {value}"
