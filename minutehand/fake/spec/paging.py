"""One page of a list, and how to ask for the next."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from minutehand.fake.spec.refusal import Refusal
from minutehand.files.manifest.resources import Paging
from minutehand.model.state import Doc


@dataclass(frozen=True, slots=True)
class Page[T]:
    items: list[T]
    next: str | int | None
    """What the caller sends to get the next page. None on the last."""
    start: int
    size: int | None


def cut[T](
    items: Iterable[T], rule: Paging, given: Doc, position: Callable[[T], int] | None
) -> Page[T]:
    size = _number(given.get(rule.size or ""))
    size = size if size and size > 0 else rule.default
    if size and rule.max:
        size = min(size, rule.max)
    at = given.get(rule.at)
    by_cursor = rule.style in ("cursor", "after")
    if by_cursor:
        start = _cursor(at)
    else:
        start = _number(at)
    if rule.style == "page" and start is not None:
        # With no size, the first page holds all, and the others nothing.
        start = (start - rule.first) * (size or 10**9)
    placed = (
        (position(item) if position and by_cursor else n, item) for n, item in enumerate(items)
    )
    rest = (pair for pair in placed if start is None or pair[0] >= start)
    taken = [item for _, item in islice(rest, size and min(size, 10**9))]
    following: Any = next((place for place, _ in rest), None)
    if following is not None and by_cursor:
        following = urlsafe_b64encode(f"next:{following}".encode()).decode()
    elif following is not None and rule.style == "page":
        following = following // (size or 1) + rule.first
    return Page(taken, following, max(start or 0, 0), size)


def _cursor(text: Any) -> int | None:
    try:
        if not text:
            return None
        return int(urlsafe_b64decode(str(text)).removeprefix(b"next:"))
    except ValueError:
        raise Refusal("bad_cursor", "This is not a cursor that the service gave out.") from None


def _number(value: Any) -> int | None:
    try:
        if value in (None, ""):
            return None
        return int(value)
    except (ValueError, TypeError):
        raise Refusal("invalid", f"`{str(value)[:40]}` is not a whole number.") from None
