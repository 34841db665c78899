"""A card's words and buttons, whether it is an Adaptive Card or one of the older kinds."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from minutehand.fake import Doc, load_json

_WORDS = ("title", "subtitle", "text", "label", "value")
_PRESSABLE = ("action.submit", "action.execute", "imback", "messageback", "invoke")
_UNSEEN = ("data", "tap", "selectAction", "msteams", "refresh", "choices")


def card_of(attachment: Doc) -> Any:
    """Graph holds a card as text."""
    with suppress(ValueError):
        return load_json((attachment.get("content") or "").encode())
    return None


def as_text(content: Any) -> str | None:
    if isinstance(content, str | None):
        return content
    return json.dumps(content)


def parts(value: Any) -> Iterator[Doc]:
    if isinstance(value, dict):
        yield value
        value = [inner for name, inner in value.items() if name not in _UNSEEN and name != "value"]
    if isinstance(value, list):
        for inner in value:
            yield from parts(inner)


def kind_of(part: Doc) -> str:
    return str(part.get("type")).lower()


def buttons(card: Any) -> dict[str, Doc]:
    return {
        str(part["title"]): part
        for part in parts(card)
        if kind_of(part) in _PRESSABLE and part.get("title")
    }


def words(card: Any) -> Iterator[str]:
    for part in parts(card):
        if kind_of(part) in ("action.openurl", "openurl"):
            yield f"{part.get('title', '')} ({part.get('url') or part.get('value')})"
        elif kind_of(part) not in _PRESSABLE and (
            said := [part[key] for key in _WORDS if isinstance(part.get(key), str)]
        ):
            yield " ".join(said)


def filled(card: Any, text: str) -> Doc:
    """Its inputs, as a person who writes `text` leaves them."""
    values = {}
    for part in (
        part for part in parts(card) if kind_of(part).startswith("input.") and part.get("id")
    ):
        choices = [one for one in parts(part.get("choices")) if "value" in one]
        named = [
            one for one in choices if str(one.get("title")).casefold() in text.casefold()
        ] + choices
        written = {
            "input.text": text,
            "input.number": next(iter(re.findall(r"\d+(?:\.\d+)?", text)), None),
            "input.choiceset": named and named[0]["value"],
        }
        value = written.get(kind_of(part)) or part.get("value")
        if value:
            values[str(part["id"])] = value
    return values
