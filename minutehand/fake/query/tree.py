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
    parts: Sequence[Node]


@dataclass(frozen=True, slots=True)
class Or:
    parts: Sequence[Node]


@dataclass(frozen=True, slots=True)
class Not:
    part: Node


@dataclass(frozen=True, slots=True)
class Some:
    """One of the field's values, a document with the fields `within`, passes `part`."""

    field: str
    part: Node


@dataclass(frozen=True, slots=True)
class Order:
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
    if sign in ("=", "!="):
        inside = And([Term(field, ">=", start), Term(field, "<", end)])
        if sign == "=":
            return inside
        return Not(inside)
    return compare(
        field, {">": ">=", "<=": "<"}.get(sign, sign), start if sign in ("<", ">=") else end
    )
