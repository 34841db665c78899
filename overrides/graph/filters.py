"""OData's `$filter` and `$orderby`. The fields, and how each compares, come from the document's schemas."""

from collections.abc import Callable
from typing import Any

from minutehand.fake import Doc, NotModelled, Refusal, Schemas
from minutehand.fake.query import (
    Field,
    Malformed,
    Node,
    Not,
    Order,
    Some,
    Term,
    Tokens,
    boolean,
    compare,
    folded,
    moment,
    number,
)

_TOKENS = r"(?P<string>'(?:[^']|'')*+')|(?P<sign>[(),:])|(?P<word>\d[\w.:+-]*|[^\s'(),:]+)"
_SIGNS = {"eq": "=", "ne": "!=", "gt": ">", "ge": ">=", "lt": "<", "le": "<="}
_FUNCTIONS = {"startswith": "starts", "endswith": "ends", "contains": "contains"}


class Scope:
    """The properties of one type. Inside `any` or `all`, paths start with `variable`."""

    def __init__(self, schemas: Schemas, schema: Doc, variable: str | None = None) -> None:
        self.schemas = schemas
        self.schema = schema
        self.variable = variable
        self.fields: dict[str, Field] = {}
        """Those that the query has named so far, in its order."""

    def follow(self, path: str) -> tuple[str, Doc]:
        """A path as it is stored, and its schema."""
        steps = path.split("/")
        names = []
        schema = self.schema
        if self.variable and steps.pop(0) != self.variable:
            raise NotModelled(
                f"Inside `any` or `all`, a path such as `{path[:80]}` is not modelled."
            )
        for step in steps:
            if "." in step or "$" in step:
                raise NotModelled(f"`{step[:80]}` in a query is not modelled.")
            known = self.schemas.properties(schema)
            name = next((name for name in known if name.lower() == step.lower()), None)
            if not name:
                raise Refusal("bad_query", f"Could not find a property named '{step[:80]}'.")
            names.append(name)
            schema = known[name]
        return ".".join(names), schema

    def field(self, path: str) -> str:
        name, schema = self.follow(path)
        types = self.schemas.types(schema)
        if "array" in types:
            raise Malformed(f"'{name}' is a collection, which needs `any` or `all`.")
        kind: Callable[[Any], Any] = (
            boolean if "boolean" in types else number if "integer" in types else folded
        )
        is_time = name.lower().endswith("datetime") and "string" in types
        self.fields.setdefault(
            name, Field(name or (lambda value: value), moment if is_time else kind)
        )
        return name

    def order(self, text: str) -> list[Order]:
        orders = []
        for part in text.split(","):
            path, _, direction = part.strip().partition(" ")
            direction = direction.strip().lower()
            if direction not in ("", "asc", "desc"):
                raise Malformed(f"Syntax error in the order '{part[:80]}'.")
            orders.append(Order(self.field(path), direction == "desc"))
        return orders

    def parse(self, text: str) -> Node:
        tokens = Tokens(text, _TOKENS, lambda quoted: quoted[1:-1].replace("''", "'"))
        tree = tokens.expression(lambda: self._term(tokens))
        tokens.finish()
        return tree

    def _term(self, tokens: Tokens) -> Node:
        path = tokens.take("word", what="a property").text
        if tokens.accept("("):
            node = self._call(tokens, path)
            tokens.expect(")")
            if tokens.accept("eq true", "eq false") == "eq false":
                return Not(node)
            return node
        name = self.field(path)
        if tokens.accept("in"):
            tokens.expect("(")
            values = tokens.separated(lambda: _value(tokens))
            tokens.expect(")")
            return Term(name, "in", values)
        other = tokens.sees("has", "add", "sub", "mul", "div", "mod")
        if other:
            raise NotModelled(f"The operator `{other}` is not modelled.")
        if self.fields[name].kind is boolean and not tokens.sees(*_SIGNS):
            return Term(name, "=", True)
        sign = _SIGNS[tokens.expect(*_SIGNS)]
        quoted = tokens.peek().kind == "string"
        value = _value(tokens)
        if value in (None, ""):
            if sign == "=":
                return Term(name, "empty")
            return Not(Term(name, "empty"))
        if self.fields[name].kind is folded and not quoted:
            raise Malformed(
                f"A binary operator with incompatible types was detected: '{name}' needs text in quotes."
            )
        return compare(name, sign, value)

    def _call(self, tokens: Tokens, written: str) -> Node:
        path, _, function = written.rpartition("/")
        if not path and (test := _FUNCTIONS.get(function.lower())):
            if tokens.peek(1).text == "(":
                raise NotModelled("A function inside a function is not modelled.")
            name = self.field(tokens.take("word", what="a property").text)
            tokens.expect(",")
            return compare(name, test, tokens.take("string", what="text in quotes").text)
        if not path or function.lower() not in ("any", "all"):
            raise NotModelled(f"The function `{written[:80]}` is not modelled.")
        name, schema = self.follow(path)
        items = self.schemas.resolve(schema).get("items")
        if not items:
            raise Malformed(f"'{name}' is not a collection.")
        inner = Scope(self.schemas, items, None if tokens.sees(")") else tokens.take("word").text)
        self.fields[key := f"{name}/{len(self.fields)}"] = Field(name, within=inner.fields)
        if not inner.variable:
            return Not(Term(key, "empty"))
        tokens.expect(":")
        part = tokens.expression(lambda: inner._term(tokens))
        if function.lower() == "any":
            return Some(key, part)
        return Not(Some(key, Not(part)))


def _value(tokens: Tokens) -> str | None:
    if tokens.accept("null"):
        return None
    return tokens.take("string", "word").text
