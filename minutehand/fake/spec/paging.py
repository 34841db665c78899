"""One page of a list, and how to ask for the next."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from minutehand.fake.spec.refusal import Refusal
from minutehand.files.manifest.resources import Paging
from minutehand.model.state import Doc

_ENDLESS = 10**9
"""More than any list holds."""


@dataclass(frozen=True, slots=True)
class Page[T]:
    """The part of a list that a caller asked for."""

    items: list[T]
    next: str | int | None
    """What the caller sends to get the next page. None on the last."""
    start: int
    size: int | None


def cut[T](
    items: Iterable[T], rule: Paging, arguments: Doc, position: Callable[[T], int] | None
) -> Page[T]:
    """Take the page that the arguments ask for, and read no more than one item beyond it.

    A cursor holds an item's `position`, or its index if there is no such function.
    """
    size = _page_size(rule, arguments)
    start = _start(rule, arguments.get(rule.at), size)
    if not _uses_cursor(rule):
        position = None

    taken: list[T] = []
    following = None
    for index, item in enumerate(items):
        place = position(item) if position else index
        if start is not None and place < start:
            continue
        if len(taken) == size:
            following = _way_to(place, rule, size)
            break
        taken.append(item)
    return Page(taken, following, max(start or 0, 0), size)


def _uses_cursor(rule: Paging) -> bool:
    return rule.style in ("cursor", "after")


def _page_size(rule: Paging, arguments: Doc) -> int | None:
    size = _number(arguments.get(rule.size or ""))
    if size is None or size <= 0:
        size = rule.default
    if size and rule.max:
        return min(size, rule.max)
    return size


def _start(rule: Paging, asked: Any, size: int | None) -> int | None:
    """The place of the page's first item."""
    if _uses_cursor(rule):
        return _read_cursor(asked)
    number = _number(asked)
    if rule.style == "page" and number is not None:
        # With no size, the first page holds all, and the others nothing.
        return (number - rule.first) * (size or _ENDLESS)
    return number


def _way_to(place: int, rule: Paging, size: int | None) -> str | int:
    """What a caller sends to get the page that starts at this place."""
    if _uses_cursor(rule):
        return urlsafe_b64encode(f"next:{place}".encode()).decode()
    if rule.style == "page":
        return place // (size or 1) + rule.first
    return place


def _read_cursor(cursor: Any) -> int | None:
    if not cursor:
        return None
    try:
        return int(urlsafe_b64decode(str(cursor)).removeprefix(b"next:"))
    except ValueError:
        raise Refusal("bad_cursor", "This is not a cursor that the service gave out.") from None


def _number(value: Any) -> int | None:
    if value in (None, ""):
        return None
    try:
        return int(value)
    except (ValueError, TypeError):
        raise Refusal("invalid", f"`{str(value)[:40]}` is not a whole number.") from None
