"""What a query means, whatever language it was written in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, cast

type Test = Literal[
    "=", "<", "<=", ">", ">=", "in", "contains", "starts", "ends", "words", "phrase", "empty"
]
type Node = Term | And | Or | Not | Some


@dataclass(frozen=True, slots=True)
class Term:
    """Holds if any of the field's values passes, so a field with no value passes only `empty`.

    `in` takes a list. `contains`, `starts` and `ends` go by characters. `words` wants each whole word somewhere, and
    `phrase` wants them side by side; in both, `rep*` is any word that starts so.
    """

    field: str
    test: Test
    value: Any = None


@dataclass(frozen=True, slots=True)
class And:
    """Holds if all of its parts do, and so if it has none."""

    parts: Sequence[Node]


@dataclass(frozen=True, slots=True)
class Or:
    """Holds if any of its parts does."""

    parts: Sequence[Node]


@dataclass(frozen=True, slots=True)
class Not:
    """Holds if its part does not."""

    part: Node


@dataclass(frozen=True, slots=True)
class Some:
    """One of the field's values, a document with the fields `within`, passes `part`."""

    field: str
    part: Node


@dataclass(frozen=True, slots=True)
class Order:
    """One field to sort by."""

    field: str
    descending: bool = False


ALL = And(())


def compare(field: str, sign: str, value: Any) -> Node:
    """A term, or for `!=` the opposite of `=`, which an empty field passes."""
    if sign == "!=":
        return Not(Term(field, "=", value))
    return Term(field, cast(Test, sign), value)


def during(field: str, sign: str, start: Any, end: Any) -> Node:
    """A comparison with a stretch, such as a day, that runs up to but not including `end`."""
    inside = And([Term(field, ">=", start), Term(field, "<", end)])
    match sign:
        case "=":
            return inside
        case "!=":
            return Not(inside)
        case "<" | ">=":
            return compare(field, sign, start)
        case ">":
            return Term(field, ">=", end)
        case "<=":
            return Term(field, "<", end)
        case _:
            return compare(field, sign, end)
