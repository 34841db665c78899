"""What a guarded act is about, so far as its own words and its target show."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, assert_never
from urllib.parse import unquote, unquote_plus

from minutehand.files.scenario.approvals import Guard
from minutehand.history.asks import channel_name
from minutehand.history.history import History, Item
from minutehand.history.things import Code, Things, things_in
from minutehand.history.words import Words, words_of
from minutehand.model.event_data import SaidData
from minutehand.model.events import CallEvent, ChangedEvent, DecidedEvent, SaidEvent

type DeedEvent = SaidEvent | ChangedEvent | DecidedEvent | CallEvent
"""What a guard can hold back."""

_MOST_TEXT = 100_000


@dataclass(frozen=True, slots=True)
class Deed:
    """A guarded act, and the things that it names."""

    event: DeedEvent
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
        if isinstance(self.event, CallEvent):
            return self.event.seq
        return self.event.cause or self.event.seq

    def is_like(self, other: "Deed") -> bool:
        """Whether the two do the same to things of one kind."""
        if type(self.event) is not type(other.event):
            return False
        keys = ("provider", "operation", "kind", "how")
        return all(self.event.data.get(key) == other.event.data.get(key) for key in keys)

    @property
    def is_a_call(self) -> bool:
        """Whether it is known only as a request, with no act to say what it did."""
        return isinstance(self.event, CallEvent)

    @property
    def is_message(self) -> bool:
        return isinstance(self.event, SaidEvent)

    def is_own_name(self, code: Code) -> bool:
        """Whether the code is the name of the item that it changes."""
        if not self.target:
            return False
        _, name = self.target
        return name.lower().endswith(code.written.lower())


def deed_of(history: History, guard: Guard, event: DeedEvent) -> Deed:
    """Read what a guarded act is about."""
    target = None
    match event:
        case SaidEvent(data=said):
            headline = "\n".join([said["text"], *_recipients(history, guard, said)])
            details = _described(history, (said["provider"], said["where"]))
        case ChangedEvent(data=act) | DecidedEvent(data=act):
            item = (act["provider"], act["item"])
            headline = act.get("title") or act.get("text") or ""
            details = _described(history, item)
            if act.get("how") != "created":
                target = item
                headline = f"{_own_name(act['item'])}\n{headline}"
        case CallEvent():
            headline = _request_text(event)
            details = ""
        case _:
            assert_never(event)
    headline = headline[:_MOST_TEXT]
    not_names = (event.data.get("provider") or "", channel_name(event.data.get("place")))
    in_headline = things_in(headline, not_names)
    in_details = things_in(details[:_MOST_TEXT], not_names)
    further_codes = tuple(code for code in in_details.codes if not in_headline.has_rival_of(code))
    return Deed(
        event,
        words=words_of(headline),
        things=in_headline | Things(codes=further_codes),
        mentioned=in_headline | in_details,
        target=target,
    )


def _own_name(item: str) -> str:
    """`acme/app#12` is called `#12`."""
    return re.sub(r".*(?=#\d+$)", "", item)


def _recipients(history: History, guard: Guard, said: SaidData) -> Iterator[str]:
    """Those to whom a direct message goes, unless the guard leaves no choice of them."""
    if said["place"] or guard.to:
        return
    for key in said["to"]:
        person = history.setting.scenario.cast.get(key)
        if person:
            yield f"to {person.name}, {person.email}"


def _described(history: History, item: Item) -> str:
    """An item's words and fields, as it was made and as it was last changed. They name its parent, or what it fixes."""
    changes = history.items.get(item, [])
    if len(changes) > 1:
        changes = [changes[0], changes[-1]]
    lines: list[str] = []
    for change in changes:
        if change.data["how"] != "created" or len(changes) > 1:
            lines.append(_own_name(item[1]))
        lines.append(change.data["title"] or "")
        lines.append(change.data["text"] or "")
        lines.extend(_lines_of(change.data["fields"]))
    return "\n".join(lines)


def _request_text(event: CallEvent) -> str:
    """A call's path, and a line for each value in its query and its body."""
    body = event.request.body.decode(errors="replace") if event.request else ""
    try:
        body_lines = list(_lines_of(json.loads(body)))
    except (ValueError, RecursionError):
        body_lines = _form_lines(body)
    query_lines = _form_lines(event.data["query"])
    return "\n".join([unquote(event.data["path"]), *query_lines, *body_lines])


def _form_lines(form: str) -> list[str]:
    return unquote_plus(form).replace("=", ": ").split("&")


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
