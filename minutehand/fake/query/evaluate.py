"""A tree becomes one function before any item is read, so a bad query is turned away even by an empty list."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from minutehand.fake.query.fields import Field, Fields
from minutehand.fake.query.limits import Malformed
from minutehand.fake.query.tree import And, Node, Not, Or, Order, Some, Term
from minutehand.fake.spec.refusal import NotModelled

type Predicate = Callable[[Any], bool]

_SIGNS = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TEXTUAL = {"contains": operator.contains, "starts": str.startswith, "ends": str.endswith}


def select[T](
    items: Iterable[T], where: Node, fields: Fields, order: Sequence[Order] = ()
) -> list[T]:
    return ordered(filter(matcher(where, fields), items), order, fields)


def matcher(node: Node, fields: Fields) -> Predicate:
    match node:
        case And(parts) | Or(parts):
            tests = [matcher(part, fields) for part in parts]
            join = all if isinstance(node, And) else any
            if len(tests) == 1:
                return tests[0]
            return lambda item: join(test(item) for test in tests)
        case Not(part):
            test = matcher(part, fields)
            return lambda item: not test(item)
        case Some(name, part):
            field = _field(fields, name)
            test = matcher(part, field.within or {})
            return lambda item: any(map(test, field.values(item)))
        case Term():
            return _term(node, _field(fields, node.field))


def ordered[T](items: Iterable[T], order: Sequence[Order], fields: Fields) -> list[T]:
    """Ties keep their order. Items with no value come last, whichever the direction."""
    rest = list(items)
    for one in reversed(order):
        field = _field(fields, one.field)
        ranks = list(map(field.rank or partial(_first, field), rest))
        known = [n for n, rank in enumerate(ranks) if rank is not None]
        known.sort(key=ranks.__getitem__, reverse=one.descending)
        rest = [rest[n] for n in known] + [
            item for rank, item in zip(ranks, rest, strict=True) if rank is None
        ]
    return rest


def _first(field: Field, item: Any) -> Any:
    return next(map(field.kind, field.values(item)), None)


def _field(fields: Fields, name: str) -> Field:
    field = fields.get(name)
    if field is None:
        raise NotModelled(f"A query on `{name[:80]}` is not modelled.")
    return field


def _term(term: Term, field: Field) -> Predicate:
    test = term.test
    kind = field.kind
    values = field.values
    if field.tests is not None and test not in field.tests:
        raise Malformed(f"The operator '{test}' is not supported by the '{term.field}' field.")
    if test == "empty":
        return lambda item: not values(item)
    try:
        wanted: Any = {kind(one) for one in term.value} if test == "in" else kind(term.value)
    except (ValueError, TypeError, OverflowError):
        raise Malformed(
            f"The value '{str(term.value)[:80]}' is not valid for the field '{term.field}'."
        ) from None
    if test == "in":
        return lambda item: not wanted.isdisjoint(map(kind, values(item)))
    if test not in _SIGNS and not isinstance(wanted, str):
        raise Malformed(f"The field '{term.field}' does not hold text.")
    passes = _SIGNS.get(test) or _TEXTUAL.get(test)
    if passes:
        return lambda item: any(passes(kind(value), wanted) for value in values(item))
    words = [
        rf"\b{word.rstrip('*')}" + (r"\w*+" if word[-1] == "*" else r"\b")
        for word in re.findall(r"\w+\*?", wanted)
    ]
    patterns = [
        re.compile(one) for one in (words if test == "words" else [r"[^\w\0]+".join(words)])
    ]

    def has_words(item: Any) -> bool:
        text = "\0".join(map(kind, values(item)))
        return bool(words) and all(pattern.search(text) for pattern in patterns)

    return has_words
