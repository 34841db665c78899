"""OData's `$filter` and `$orderby`. The fields, and how each compares, come from the document's schemas."""

from collections.abc import Callable
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, Schemas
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
_TEXT_FUNCTIONS = {"startswith": "starts", "endswith": "ends", "contains": "contains"}


class Scope:
    """The properties of one type, against which a query is read. Inside `any` or `all`, paths start with `variable`."""

    def __init__(self, schemas: Schemas, schema: Doc, variable: str | None = None) -> None:
        self._schemas = schemas
        self._schema = schema
        self._variable = variable
        self.fields: dict[str, Field] = {}
        """Those that the query has named so far, in its order."""

    def follow(self, path: str) -> tuple[str, Doc]:
        """Return a path as it is stored, and its schema."""
        steps = path.split("/")
        if self._variable:
            if steps[0] != self._variable:
                detail = f"Inside `any` or `all`, a path such as `{path[:80]}` is not modelled."
                raise NotModelled(detail)
            steps = steps[1:]
        names = []
        schema = self._schema
        for step in steps:
            name, schema = self._property(schema, step)
            names.append(name)
        return ".".join(names), schema

    def parse_order(self, text: str) -> list[Order]:
        orders = []
        for part in text.split(","):
            path, _, direction = part.strip().partition(" ")
            direction = direction.strip().lower()
            if direction not in ("", "asc", "desc"):
                raise Malformed(f"Syntax error in the order '{part[:80]}'.")
            orders.append(Order(self._add_field(path), direction == "desc"))
        return orders

    def parse_filter(self, text: str) -> Node:
        tokens = Tokens(text, _TOKENS, _unquote)
        tree = self.parse_expression(tokens)
        tokens.finish()
        return tree

    def parse_expression(self, tokens: Tokens) -> Node:
        return tokens.expression(lambda: self._term(tokens))

    def _property(self, schema: Doc, step: str) -> tuple[str, Doc]:
        """Find a property by its name in any letter case, and return its true name and its schema."""
        if "." in step or "$" in step:
            raise NotModelled(f"`{step[:80]}` in a query is not modelled.")
        for name, inner in self._schemas.properties(schema).items():
            if name.lower() == step.lower():
                return name, inner
        raise Refusal("bad_query", f"Could not find a property named '{step[:80]}'.")

    def _add_field(self, path: str) -> str:
        """Add the field at a path to `fields`, and return its name."""
        name, schema = self.follow(path)
        types = self._schemas.types(schema)
        if "array" in types:
            raise Malformed(f"'{name}' is a collection, which needs `any` or `all`.")
        kind: Callable[[Any], Any] = folded
        if "string" in types and name.lower().endswith("datetime"):
            kind = moment
        elif "boolean" in types:
            kind = boolean
        elif "integer" in types:
            kind = number
        # The variable alone has an empty name, and stands for the item itself.
        self.fields.setdefault(name, Field(name or _itself, kind))
        return name

    def _term(self, tokens: Tokens) -> Node:
        word = tokens.take("word", what="a property").text
        if not tokens.accept("("):
            return self._comparison(tokens, self._add_field(word))
        node = self._function(tokens, word)
        tokens.expect(")")
        if tokens.accept("eq true", "eq false") == "eq false":
            return Not(node)
        return node

    def _comparison(self, tokens: Tokens, name: str) -> Node:
        """Read what follows a field's name."""
        if tokens.accept("in"):
            tokens.expect("(")
            values = tokens.separated(lambda: _value(tokens))
            tokens.expect(")")
            return Term(name, "in", values)
        operator = tokens.sees("has", "add", "sub", "mul", "div", "mod")
        if operator:
            raise NotModelled(f"The operator `{operator}` is not modelled.")
        kind = self.fields[name].kind
        if kind is boolean and not tokens.sees(*_SIGNS):
            return Term(name, "=", True)
        sign = _SIGNS[tokens.expect(*_SIGNS)]
        is_quoted = tokens.peek().kind == "string"
        value = _value(tokens)
        if not value:
            is_empty = Term(name, "empty")
            return is_empty if sign == "=" else Not(is_empty)
        if kind is folded and not is_quoted:
            raise Malformed(
                "A binary operator with incompatible types was detected: "
                f"'{name}' needs text in quotes."
            )
        return compare(name, sign, value)

    def _function(self, tokens: Tokens, written: str) -> Node:
        """Read the arguments of a function such as `startswith` or `categories/any`."""
        path, _, function = written.rpartition("/")
        function = function.lower()
        if not path and function in _TEXT_FUNCTIONS:
            return self._text_test(tokens, _TEXT_FUNCTIONS[function])
        if path and function in ("any", "all"):
            return self._quantifier(tokens, path, function)
        raise NotModelled(f"The function `{written[:80]}` is not modelled.")

    def _text_test(self, tokens: Tokens, test: str) -> Node:
        if tokens.peek(1).text == "(":
            raise NotModelled("A function inside a function is not modelled.")
        name = self._add_field(tokens.take("word", what="a property").text)
        tokens.expect(",")
        text = tokens.take("string", what="text in quotes").text
        return compare(name, test, text)

    def _quantifier(self, tokens: Tokens, path: str, function: str) -> Node:
        """Read the inside of `any` or `all`. With nothing there, it asks whether the collection has items."""
        name, schema = self.follow(path)
        items = self._schemas.resolve(schema).get("items")
        if not items:
            raise Malformed(f"'{name}' is not a collection.")
        variable = None if tokens.sees(")") else tokens.take("word").text
        inner = Scope(self._schemas, items, variable)
        key = f"{name}/{len(self.fields)}"
        self.fields[key] = Field(name, within=inner.fields)
        if not variable:
            return Not(Term(key, "empty"))
        tokens.expect(":")
        condition = inner.parse_expression(tokens)
        if function == "any":
            return Some(key, condition)
        return Not(Some(key, Not(condition)))


def scope_of(call: Call, kind: str) -> Scope:
    """A new scope for one of Graph's types, such as `message`."""
    schemas = call.provider.schemas
    return Scope(schemas, schemas.reference(f"microsoft.graph.{kind}"))


def _value(tokens: Tokens) -> str | None:
    if tokens.accept("null"):
        return None
    return tokens.take("string", "word").text


def _unquote(quoted: str) -> str:
    return quoted[1:-1].replace("''", "'")


def _itself(value: object) -> object:
    return value
