"""Which items a query's tree matches, and in what order.

A tree becomes one function before any item is read, so even an empty list turns a bad query away.
"""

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
    """Return the items that match, in order."""
    return ordered(filter(matcher(where, fields), items), order, fields)


def matcher(node: Node, fields: Fields) -> Predicate:
    """Turn a tree into a test of one item. Raises `Malformed` or `NotModelled` for a bad one."""
    match node:
        case And([part]) | Or([part]):
            return matcher(part, fields)
        case And(parts):
            tests = [matcher(part, fields) for part in parts]
            return lambda item: all(test(item) for test in tests)
        case Or(parts):
            tests = [matcher(part, fields) for part in parts]
            return lambda item: any(test(item) for test in tests)
        case Not(part):
            test = matcher(part, fields)
            return lambda item: not test(item)
        case Some(name, part):
            field = _field(fields, name)
            test = matcher(part, field.within or {})
            return lambda item: any(map(test, field.values(item)))
        case Term():
            return _term_matcher(node, _field(fields, node.field))


def ordered[T](items: Iterable[T], order: Sequence[Order], fields: Fields) -> list[T]:
    """Sort items. Ties keep their order, and those with no value come last in either direction."""
    result = list(items)
    for step in reversed(order):
        result = _sorted_by(result, _field(fields, step.field), step.descending)
    return result


def _sorted_by[T](items: list[T], field: Field, descending: bool) -> list[T]:
    rank_of = field.rank or partial(_first_value, field)
    ranked = []
    unranked = []
    for item in items:
        rank = rank_of(item)
        if rank is None:
            unranked.append(item)
        else:
            ranked.append((rank, item))
    ranked.sort(key=operator.itemgetter(0), reverse=descending)
    return [item for _, item in ranked] + unranked


def _first_value(field: Field, item: Any) -> Any:
    values = field.values(item)
    return field.kind(values[0]) if values else None


def _field(fields: Fields, name: str) -> Field:
    field = fields.get(name)
    if field is None:
        raise NotModelled(f"A query on `{name[:80]}` is not modelled.")
    return field


def _term_matcher(term: Term, field: Field) -> Predicate:
    test = term.test
    kind = field.kind
    values = field.values
    if field.tests is not None and test not in field.tests:
        raise Malformed(f"The operator '{test}' is not supported by the '{term.field}' field.")
    if test == "empty":
        return lambda item: not values(item)
    wanted = _wanted(term, field)
    if test == "in":
        return lambda item: not wanted.isdisjoint(map(kind, values(item)))
    if test not in _SIGNS and not isinstance(wanted, str):
        raise Malformed(f"The field '{term.field}' does not hold text.")
    passes = _SIGNS.get(test) or _TEXTUAL.get(test)
    if passes:
        return lambda item: any(passes(kind(value), wanted) for value in values(item))
    return _words_matcher(wanted, field, side_by_side=test != "words")


def _wanted(term: Term, field: Field) -> Any:
    """A term's value as the field's kind has it. For `in`, a set of them."""
    try:
        if term.test == "in":
            return set(map(field.kind, term.value))
        return field.kind(term.value)
    except (ValueError, TypeError, OverflowError):
        shown = str(term.value)[:80]
        raise Malformed(f"The value '{shown}' is not valid for the field '{term.field}'.") from None


def _words_matcher(wanted: str, field: Field, side_by_side: bool) -> Predicate:
    patterns = [_word_pattern(word) for word in re.findall(r"\w+\*?", wanted)]
    if side_by_side and patterns:
        patterns = [r"[^\w\0]+".join(patterns)]
    compiled = [re.compile(pattern) for pattern in patterns]

    def has_words(item: Any) -> bool:
        # No phrase runs across a NUL, from one value into the next.
        text = "\0".join(map(field.kind, field.values(item)))
        return bool(compiled) and all(pattern.search(text) for pattern in compiled)

    return has_words


def _word_pattern(word: str) -> str:
    if word.endswith("*"):
        return rf"\b{word[:-1]}\w*+"
    return rf"\b{word}\b"
