"""Which rows a list holds, and in what order."""

import operator
import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Any

from minutehand.fake.spec.templates import dig, fill, listed, text
from minutehand.files.manifest.resources import Filter, Order
from minutehand.model.state import Doc

_ORDERED = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


def criterion(
    name: str, rule: Filter, given: Any, look_up: Callable[[str], Any]
) -> Callable[[Doc], bool] | None:
    """What a row must meet, given the caller's value. None lets all through."""
    sent = [text(one) for one in listed(rule.default if given in (None, "") else given)]
    if rule.op in ("=", "!=", "all"):
        # A comma may part several values, or be a part of one.
        parts = [part.strip() for one in sent for part in one.split(",")]
        if rule.op == "all":
            sent = parts
        else:
            sent = [*sent, *parts]
    if not sent or set(sent) & set(rule.any):
        return None
    if set(sent) & set(rule.some):
        return lambda row: bool(dig(row, rule.field or name))
    wanted = [fill(rule.means[one], look_up) if one in rule.means else one for one in sent]
    meets = cache(
        lambda held: _meets([held], rule.op, wanted)
    )  # Most rows hold one of a few words.
    return lambda row: (
        meets(held)
        if isinstance(held := dig(row, rule.field or name), str)
        else _meets(listed(held), rule.op, wanted)
    )


def _meets(held: list[Any], op: str, wanted: list[Any]) -> bool:
    compare = _ORDERED.get(op)
    if compare:
        pairs = ((_rank(value), _rank(bound)) for value in held for bound in wanted)
        return any(value[0] == bound[0] and compare(value, bound) for value, bound in pairs)
    spelt = [text(value).lower() for value in held]
    if op in ("contains", "starts"):
        if op == "starts":
            found = str.startswith
        else:
            found = operator.contains
        return any(found(value, text(one).lower()) for value in spelt for one in wanted)
    # A flag that was never set is shown as false.
    hits = [
        not held if one is None else text(one).lower() in (spelt or ["false"]) for one in wanted
    ]
    if op == "all":
        return all(hits)
    return any(hits) == (op == "=")


def ordered(rows: list[Doc], order: Order, arguments: Mapping[str, Any]) -> list[Doc]:
    """`rows` come oldest first, and so do those that tie, or newest first if the order descends."""
    default = order.by or ""
    asked = [text(one) for one in listed(arguments.get(order.parameter or ""))]
    direction = text(arguments.get(order.direction or "", "")).lower()
    for term in reversed(",".join(asked).split(",") if asked else [default]):
        term = order.means.get(term, term).strip()
        word, *said = re.split(r"[ :]", term.lstrip("+-"), maxsplit=1)
        field = order.means.get(word, word)
        implied = term.startswith("-") or (bool(order.direction) and default.startswith("-"))
        descending = (
            "".join(said).lower() or direction or ("desc" if implied else "asc")
        ).startswith("desc")
        rows = sorted(
            rows[::-1] if descending else rows,
            key=lambda row: _rank(dig(row, field)),
            reverse=descending,
        )
    return rows


def _rank(value: Any) -> tuple[int, Any]:
    """Times and numbers compare as such, however they are spelt."""
    if value is None:
        spelt = ""
    else:
        spelt = text(value)
    if re.fullmatch(r"-?\d+(\.\d+)?", spelt):
        return 1, float(spelt)
    try:
        moment = datetime.fromisoformat(spelt)
    except ValueError:
        return 2 if spelt else 0, spelt.lower()
    return 1, (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
