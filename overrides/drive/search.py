"""Finding files by the language of `q`."""

import re
from collections.abc import Iterator
from operator import itemgetter

from minutehand.fake import Call, NotModelled, query
from minutehand.fake.accounts import AGENT_EMAIL, account
from minutehand.fake.query import Field, Node, Term, Tokens, boolean, compare, exact, index, moment
from minutehand.model.acts import AGENT
from minutehand.overrides.drive import store
from minutehand.overrides.drive.store import StoredFile
from minutehand.overrides.google.accounts import canonical

_TOKENS = (
    r"""(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
    r"|(?P<sign>[!<>]=|[=<>(){}])"
    r"|(?P<word>\w+)"
)
_EQUALITY = ("=", "!=")
_COMPARISONS = (*_EQUALITY, "<=", ">=", "<", ">")
_OPERATORS = {
    "name": ("contains", *_EQUALITY),
    "mimeType": ("contains", *_EQUALITY),
    "fullText": ("contains",),
    "modifiedTime": _COMPARISONS,
    "createdTime": _COMPARISONS,
}
_FLAGS = ("trashed", "starred", "sharedWithMe")
_NOT_MODELLED = ("viewedByMeTime", "visibility", "shortcutDetails", "labels")
_INDEXED_FIELDS = ("name", "name's words", "fullText")


def find_files(call: Call, text: str, order_by: str) -> Iterator[StoredFile]:
    """Return the files that match a query and that the agent can see, in order."""
    tree = _parse(call, text)
    fields = _fields(call)
    is_match = query.matcher(tree, fields)
    candidates = index.candidates(call, "files", query.needed_words(tree, _INDEXED_FIELDS))
    # Sorting comes first, so that a page can stop the matching early.
    ordered = query.ordered(candidates, _parse_order(order_by), fields)
    files = store.files(call)
    matches = (files.need(match["id"]) for match in filter(is_match, ordered))
    return (file for file in matches if store.agent_is(call, file, "reader"))


def _parse_order(order_by: str) -> list[query.Order]:
    order = []
    for clause in order_by.split(","):
        words = clause.split()
        if words:
            order.append(query.Order(words[0], descending=words[-1] == "desc"))
    return order


def _parse(call: Call, text: str) -> Node:
    tokens = Tokens(text, _TOKENS)
    if tokens.ended:
        return query.ALL
    tree = tokens.expression(lambda: _parse_term(call, tokens))
    tokens.finish()
    return tree


def _parse_term(call: Call, tokens: Tokens) -> Node:
    first = tokens.take("string", "word")
    if first.kind == "string":
        return _parse_membership(call, tokens, first.text)
    name = first.text
    if name in _FLAGS:
        return _parse_flag(tokens, name)
    if name in ("properties", "appProperties"):
        return _parse_property(tokens, name)
    if name in _NOT_MODELLED:
        raise NotModelled(f"A query on `{name}` is not modelled.")
    if name not in _OPERATORS:
        raise query.Malformed(f"'{name[:40]}' is no query term.")
    operator = tokens.expect(*_OPERATORS[name])
    value = tokens.take("string", what="a quoted value").text
    if operator == "contains" and name == "name":
        return _name_contains(value)
    if operator == "contains" and name == "fullText":
        # The text matches by whole words.
        return Term(name, "phrase" if value.startswith('"') else "words", value)
    return compare(name, operator, value)


def _parse_membership(call: Call, tokens: Tokens, value: str) -> Term:
    """Read the rest of `'value' in parents`."""
    tokens.expect("in")
    name = tokens.expect("parents", "owners", "writers", "readers", "labels")
    if name == "parents":
        return Term(name, "=", store.resolve_root(value))
    if value == "me":
        return Term(name, "=", AGENT_EMAIL)
    return Term(name, "=", canonical(call, value))


def _parse_flag(tokens: Tokens, name: str) -> Node:
    """Read the rest of `trashed = false`. A flag alone means that it is true."""
    operator = tokens.accept(*_EQUALITY)
    if not operator:
        return compare(name, "=", "true")
    return compare(name, operator, tokens.expect("true", "false"))


def _parse_property(tokens: Tokens, name: str) -> Node:
    """Read the rest of `properties has { key = 'a' and value = 'b' }`."""
    tokens.expect("has {")
    first = _parse_key_or_value(tokens)
    tokens.expect("and")
    second = _parse_key_or_value(tokens)
    tokens.expect("}")
    return query.Some(name, query.And([first, second]))


def _parse_key_or_value(tokens: Tokens) -> Node:
    name = tokens.expect("key", "value")
    tokens.expect("=")
    return compare(name, "=", tokens.take("string").text)


def _name_contains(value: str) -> Term:
    """A name matches by the starts of its words."""
    words = re.sub(r"[\W_]+", " ", value).strip()
    if words:
        return Term("name's words", "phrase", f"{words}*")
    return Term("name", "contains", value)


def _fields(call: Call) -> query.Fields:
    """Return all that a query or an order can name."""
    return {
        "name": Field("name"),
        "name's words": Field(lambda file: file["name"].replace("_", " ")),
        "name_natural": Field(_natural_name),
        "mimeType": Field("mimeType"),
        "folder": Field(lambda file: file["mimeType"] != store.FOLDER, boolean),
        "fullText": Field(lambda file: store.searchable_texts(call, file)),
        "modifiedTime": Field("modifiedTime", moment, rank=itemgetter("modifiedTime")),
        "recency": Field("modifiedTime", moment),
        "createdTime": Field("createdTime", moment),
        "trashed": Field(lambda file: store.is_trashed(call, file), boolean),
        "starred": Field("starred", boolean),
        "sharedWithMe": Field(lambda file: file["_owner"] != AGENT, boolean),
        "parents": Field("parents", exact),
        "owners": Field(lambda file: account(call, file["_owner"])["email"]),
        "writers": Field(lambda file: _addresses_with_role(call, file, "writer")),
        "readers": Field(lambda file: _addresses_with_role(call, file, "reader")),
        "properties": _properties_field("properties"),
        "appProperties": _properties_field("appProperties"),
    }


def _natural_name(file: StoredFile) -> str:
    """Pad the numbers in a name, so that 2 sorts before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), file["name"].casefold())


def _addresses_with_role(call: Call, file: StoredFile, least: str) -> list[str | None]:
    addresses = []
    for permission in store.permissions_of(call, file).values():
        if store.role_includes(permission["role"], least):
            addresses.append(permission.get("emailAddress"))
    return addresses


def _properties_field(name: str) -> Field:
    def pairs(file: StoredFile) -> list[dict[str, str]]:
        return [{"key": key, "value": value} for key, value in file.get(name, {}).items()]

    return Field(pairs, within={"key": Field("key", exact), "value": Field("value", exact)})
