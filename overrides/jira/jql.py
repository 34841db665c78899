"""JQL's grammar."""

import re
from datetime import datetime
from typing import Any

from minutehand.fake import Call, NotModelled
from minutehand.fake.query import (
    ALL,
    And,
    Malformed,
    Node,
    Not,
    Or,
    Order,
    Some,
    Term,
    Tokens,
    compare,
)
from minutehand.fake.tickets import id_of, named
from minutehand.overrides.jira import jql_times, store
from minutehand.overrides.jira.jql_fields import ALIASES, TIMES

_SIGNS = (
    "=",
    "!=",
    "<",
    "<=",
    ">",
    ">=",
    "~",
    "!~",
    "in",
    "not in",
    "is not",
    "is",
    "was",
    "changed",
)
_RESERVED = ("and", "or", "not", "in", "is", "order", "by")
_DESCENDING = ("created", "updated", "resolved", "duedate", "priority")


class Jql:
    """`where` and `order`, read from the text. None stands for EMPTY among the values."""

    def __init__(self, call: Call, text: str) -> None:
        self._call = call
        self._tokens = Tokens(text)
        self._now = call.now.astimezone(store.zone(call))
        tokens = self._tokens
        self.where = ALL
        if not tokens.ended and not tokens.sees("order by"):
            joins = {"ands": ("and", "&&", "&"), "ors": ("or", "||", "|"), "nots": ("not", "!")}
            self.where = _strict(tokens.expression(self._clause, **joins, implicit=False))
        if tokens.accept("order by"):
            self.order = tokens.separated(self._order)
        else:
            self.order = []
        tokens.finish()

    def _field(self) -> str:
        name = self._word("a field name").casefold()
        return ALIASES.get(name, name)

    def _word(self, what: str) -> str:
        if self._tokens.sees(*_RESERVED):
            raise self._tokens.unexpected(what)
        return self._tokens.take("word", "string", what=what).text

    def _order(self) -> Order:
        field = self._field()
        direction = self._tokens.accept("asc", "desc")
        return Order(field, direction == "desc" if direction else field in _DESCENDING)

    def _clause(self) -> Node:
        field = self._field()
        sign = self._tokens.expect(*_SIGNS)
        if sign == "changed":
            return self._changed(field)
        if sign == "was":
            return self._was(field)
        if sign in ("is", "is not"):
            self._tokens.expect("empty", "null")
            node = Term(field, "empty")
        elif sign in ("~", "!~"):
            node = _words(field, self._word("a value"))
        elif sign in ("=", "!=", "in", "not in"):
            values = self._values(field, listed="in" in sign)
            if field == "project":
                self._note_unknown_projects(values)
            node = _among(field, values)
        elif field == "key":
            raise NotModelled(f"Comparing keys with `{sign}` in JQL is not modelled.")
        else:
            node = compare(
                "urgency" if field == "priority" else field, sign, self._values(field)[0]
            )
        if sign in ("is not", "!~", "!=", "not in"):
            return Not(node)
        return node

    def _note_unknown_projects(self, values: list[Any]) -> None:
        """The search finds nothing there, as Jira's would. But the agent's real site is likely to have the project."""
        for value in values:
            if isinstance(value, str) and not named(
                self._call["projects"], value, ("id", "key", "name")
            ):
                self._call.gap(
                    f"The scenario has no project `{value[:100]}`. If it is real, declare it."
                )

    def _values(self, field: str, listed: bool | None = False) -> list[Any]:
        """With `listed` None, a list or one value will do."""
        tokens = self._tokens
        if listed is not False and tokens.accept("("):
            values = [
                value for some in tokens.separated(lambda: self._values(field)) for value in some
            ]
            tokens.expect(")")
            return values
        if tokens.accept("empty", "null"):
            return [None]
        word = self._word("a value")
        if tokens.accept("("):
            if tokens.sees(")"):
                arguments = []
            else:
                arguments = tokens.separated(lambda: self._word("an argument"))
            tokens.expect(")")
            values = self._function(word, arguments)
        elif listed:
            raise Malformed(
                f"Operator 'in' does not support the non-list value '{word}' for field '{field}'."
            )
        elif field == "resolution" and word.casefold() == "unresolved":
            return [None]
        else:
            values = [jql_times.written(word, field, self._now) if field in TIMES else word]
        return [
            one.date() if field == "duedate" and isinstance(one, datetime) else one
            for one in values
        ] or [""]

    def _function(self, name: str, arguments: list[str]) -> list[Any]:
        found = jql_times.FUNCTION.fullmatch(name.lower())
        if found:
            return [jql_times.boundary(found[1], found[2], "".join(arguments), self._now)]
        match name.lower():
            case "now":
                return [self._now]
            case "currentuser":
                return [store.me(self._call)]
            case "standardissuetypes" | "subtaskissuetypes" as kind:
                return [
                    one["id"]
                    for one in self._call["issuetype"]
                    if one["subtask"] == (kind == "subtaskissuetypes")
                ]
            case "linkedissues" if len(arguments) == 1:
                own = id_of(self._call, arguments[0])
                pairs = [
                    (link["inwardIssue"], link["outwardIssue"]) for link in self._call["links"]
                ]
                return [end for pair in pairs if own in pair for end in pair if end != own]
            case _:
                raise NotModelled(
                    f"The JQL function `{name[:40]}` is not modelled with these arguments."
                )

    def _changed(self, field: str) -> Node:
        parts: list[Node] = []
        while word := self._tokens.accept("from", "to", "by", "after", "before", "during", "on"):
            if word in ("from", "to", "by"):
                parts.append(_among(word, self._values(field, listed=None)))
            elif word in ("after", "before"):
                parts.append(
                    compare("at", ">" if word == "after" else "<", self._values("created")[0])
                )
            else:
                raise NotModelled(f"`CHANGED {word.upper()}` in JQL is not modelled.")
        return Some(f"history of {field}", And(parts))

    def _was(self, field: str) -> Node:
        negated = self._tokens.accept("not")
        listed = self._tokens.accept("in")
        values = self._values(field, listed=bool(listed))
        word = self._tokens.sees("by", "after", "before", "during", "on")
        if word:
            raise NotModelled(f"`WAS ... {word.upper()}` in JQL is not modelled.")
        node = Or([_among(field, values), Some(f"history of {field}", _among("from", values))])
        if negated:
            return Not(node)
        return node


def _among(field: str, values: list[Any]) -> Node:
    given = [value for value in values if value is not None]
    return Or([Term(field, "in", given)] * bool(given) + [Term(field, "empty")] * (None in values))


def _words(field: str, text: str) -> Node:
    pieces = text.split('"')
    if re.search(r"\b(?:AND|OR|NOT)\b|\w[~^]|(?:^|\s)[-+!]\w", " ".join(pieces[::2])):
        raise NotModelled("Operators inside a JQL text search are not modelled.")
    if not text.strip():
        raise Malformed(f"The field '{field}' does not support searching for an empty string.")
    terms = [
        Term(field, "phrase" if n % 2 else "words", one)
        for n, one in enumerate(pieces)
        if re.search(r"\w", one)
    ]
    if terms:
        return And(terms)
    return Or([])


def _strict(node: Node, negated: bool = False) -> Node:
    """In JQL an empty field passes neither `=` nor `!=`, with or without NOT."""
    match node:
        case Not(part):
            return _strict(part, not negated)
        case And(parts) | Or(parts):
            return (And if isinstance(node, And) != negated else Or)(
                [_strict(part, negated) for part in parts]
            )
        case Term(field, test) if negated and test != "empty":
            return And([Not(Term(field, "empty")), Not(node)])
        case _:
            if negated:
                return Not(node)
            return node
