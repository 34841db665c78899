"""A row's key, times, starting values and meaning, going by its fields."""

import re
from collections.abc import Iterator
from uuid import UUID

import jsonschema_rs

from minutehand.compiler.infer.found import Found, row_sent
from minutehand.compiler.infer.shapes import PARAMETER, Shape
from minutehand.compiler.infer.words import first_of, last_word, squashed, words
from minutehand.fake.spec.patterns import matching
from minutehand.model.state import Doc

_CREATED = (
    "createdat created createdtime createtime createdon datecreated createddate creationdate "
    "creationtime createddatetime createdate creationtimestamp"
)
_UPDATED = (
    "updatedat updated updatedtime updatetime updatedon dateupdated modifiedat modified "
    "modifiedtime lastmodified lastupdated modifiedon datemodified modifieddate "
    "lastmodifieddatetime lastmodificationdate"
)
_FIRST_STATES = "open new created active pending draft queued todo"
_DONE_STATES = {"closed", "done", "completed", "complete", "resolved", "finished"}
_MINTED = {"id", "uuid", "gid", "sid", "uid", "guid", "number", "token"}
"""A key whose name ends in one of these is usually made by the service."""
_TEXT_LIMITS = ("pattern", "minLength", "maxLength")
_MAX_PREFIX = 80


def key(found: Found) -> Doc:
    """The resource's `key`: the field that names a row, and how a new value is made."""
    row = found.row
    parameter = found.key_parameter or "id"
    scalars = row.fields_of_kind("string", "integer", "number", None)
    field = _field_named_like(parameter, found, scalars)
    if not field and "name" in scalars:
        by_path = _key_by_whole_path(found)
        if by_path:
            return by_path
    if not field and _has_worded_key(found):
        field = first_of("key slug code name", scalars)
    if not field:
        field = parameter

    guess: Doc = {"field": field}
    if not found.path and parameter != field:
        guess["parameter"] = parameter
    if _is_chosen_by_caller(field, found):
        guess["mint"] = "given"
    elif field == "number" and row.at(field).kind == "integer":
        guess["mint"] = "counter"
    else:
        guess.update(_mint(row.at(field), found.key_shapes))
    return guess


def _field_named_like(parameter: str, found: Found, scalars: list[str]) -> str | None:
    """The field that is called as the key's parameter is, or as keys usually are."""
    parts = words(parameter)
    endings = " ".join("".join(parts[start:]) for start in range(len(parts)))
    thing = found.thing
    wanted = f"{endings} {thing}{squashed(parameter)} id {thing}id uuid gid sid"
    field = first_of(wanted, scalars)
    if field:
        return field
    in_metadata = first_of(endings, found.row.at("metadata").fields)
    return f"metadata.{in_metadata}" if in_metadata else None


def _key_by_whole_path(found: Found) -> Doc | None:
    """Google names a row by its whole path."""
    pattern = rf"/v\w+/(.+)/\{{{found.thing}e?sId\}}"
    match = re.fullmatch(pattern, found.path or "", re.IGNORECASE)
    if not match:
        return None
    above = PARAMETER.sub(r"${\1}", match[1])
    return {"field": "name", "mint": "given", "shown": f"{above}/$key"}


def _has_worded_key(found: Found) -> bool:
    """Whether its rows are named by words, and not by ids or numbers."""
    if not found.key_parameter:
        return False
    if found.path and last_word(found.key_parameter) == "id":
        return False
    return not any(_is_numeric(shape) for shape in found.key_shapes)


def _is_chosen_by_caller(field: str, found: Found) -> bool:
    shape = found.row.at(field)
    if shape.schema.get("readOnly"):
        return False
    requests = [row_sent(endpoint, found.thing) for endpoint in found.doing("create")]
    is_required = any(field in request.schema["required"] for request in requests)
    if last_word(field) in _MINTED:
        return is_required and shape.kind == "string"
    return is_required or any(request.at(field).kind for request in requests)


def _is_numeric(shape: Shape) -> bool:
    return shape.kind in ("integer", "number") or shape.format.startswith(("int", "uint"))


def _mint(in_row: Shape, in_paths: list[Shape]) -> Doc:
    """The kind of key that both the row and the paths to it accept."""
    shapes = [in_row, *in_paths]
    if any(_is_numeric(shape) for shape in shapes):
        if in_row.kind == "string":
            return {"mint": "digits", "length": 9}
        return {"mint": "serial"}
    deciding = [in_row] if "pattern" in in_row.schema else shapes
    if any(shape.format in ("uuid", "guid") for shape in deciding):
        return {"mint": "uuid"}
    return _mint_within_limits(shapes)


def _mint_within_limits(shapes: list[Shape]) -> Doc:
    """The first kind of key, with the shortest prefix, that fits the shapes' patterns and lengths."""
    limits = []
    for shape in shapes:
        limits.append({name: shape.schema[name] for name in _TEXT_LIMITS if name in shape.schema})
    try:
        validator = jsonschema_rs.validator_for({"allOf": limits})
    except ValueError:
        return {}
    patterns = [limit["pattern"] for limit in limits if "pattern" in limit]
    example = matching(patterns[0])[:_MAX_PREFIX] if patterns else ""
    longest_prefix = example.partition("$")[0]
    samples = list(_sample_keys())
    for length in range(len(longest_prefix) + 1):
        prefix = longest_prefix[:length]
        for mint, sample in samples:
            swapped = sample.replace("1a", "a1")
            if validator.is_valid(prefix + sample) and validator.is_valid(prefix + swapped):
                return {**mint, "format": f"{prefix}$key"} if prefix else mint
    return {}


def _sample_keys() -> Iterator[tuple[Doc, str]]:
    """Each kind of key that a fake can make, with a sample of it, the most usual first."""
    yield {}, "1a" * 8
    yield {"mint": "uuid"}, str(UUID("1a" * 16, version=4))
    for length in (*range(17, 65), *range(15, 3, -1)):
        yield {"length": length}, ("1a" * 32)[:length]
    for length in range(20, 1, -1):
        yield {"mint": "digits", "length": length}, "1" * length


def stamps(row: Shape) -> Doc:
    """The fields that hold when a row was created and updated. Both must be in the same form."""
    candidates = row.fields_of_kind("string", "integer", "number")
    guess = {}
    form = None
    for moment, spellings in (("created", _CREATED), ("updated", _UPDATED)):
        field = first_of(spellings, candidates)
        if not field:
            continue
        field_form = _time_form(row.fields[field])
        if form in (None, field_form):
            form = field_form
            guess[moment] = field
    if form and form != "iso":
        guess["format"] = form
    return guess


def _time_form(shape: Shape) -> str:
    if shape.kind == "string":
        return "date" if shape.format == "date" else "iso"
    if "millisecond" in shape.schema.get("description", "").lower():
        return "unix_ms"
    return "unix"


def defaults(found: Found) -> Doc:
    """What a new row holds: its first state, and the defaults of the request that creates it."""
    guess = _first_state(found)
    creators = found.doing("create")
    if not creators:
        return guess
    for name, shape in creators[0].request.fields.items():
        if not shape.is_scalar or name not in found.row.fields or "default" not in shape.schema:
            continue
        default = shape.schema["default"]
        # The manifest would read these as a path and as a placeholder.
        if "." not in name and "$" not in str(default):
            guess[name] = default
    return guess


def _first_state(found: Found) -> Doc:
    field = first_of("status state", found.row.fields)
    if not field:
        return {}
    states = found.row.at(field).choices
    for endpoint in found.doing("list"):
        if field in endpoint.arguments:
            states += endpoint.arguments[field].choices
    first = first_of(_FIRST_STATES, [state for state in states if isinstance(state, str)])
    return {field: first} if first else {}


def meaning(row: Shape) -> Doc:
    """The resource's `act`: the fields that hold a row's title, text and state."""
    texts = row.fields_of_kind("string")
    state_field = first_of("status state", texts)
    guess: Doc = {
        "title": first_of("title name subject summary displayname", texts),
        "text": first_of("body text description content message notes", texts),
        "state": state_field,
    }
    if state_field:
        states = row.fields[state_field].choices
        guess["done"] = [state for state in states if str(state).lower() in _DONE_STATES]
    return {name: value for name, value in guess.items() if value}
