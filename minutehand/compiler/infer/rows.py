"""A row's key, times, starting values and meaning, going by its fields."""

import re
from typing import Any
from uuid import UUID

import jsonschema_rs

from minutehand.compiler.infer.envelopes import row_field, row_in
from minutehand.compiler.infer.find import Found
from minutehand.compiler.infer.shapes import PARAMETER, Shape
from minutehand.compiler.infer.words import first_of, squashed, words
from minutehand.fake.spec.patterns import matching

_CREATED = "createdat created createdtime createtime createdon datecreated createddate creationdate creationtime "
_CREATED += "createddatetime createdate creationtimestamp"
_UPDATED = "updatedat updated updatedtime updatetime updatedon dateupdated modifiedat modified modifiedtime "
_UPDATED += "lastmodified lastupdated modifiedon datemodified modifieddate lastmodifieddatetime lastmodificationdate"
_FIRST_STATES = "open new created active pending draft queued todo"
_DONE_STATES = {"closed", "done", "completed", "complete", "resolved", "finished"}
_MINTED = {"id", "uuid", "gid", "sid", "uid", "guid", "number", "token"}


def key(found: Found) -> dict[str, Any]:
    row = found.row
    parameter = found.key_parameter or "id"
    said = words(parameter)
    endings = " ".join("".join(said[start:]) for start in range(len(said)))
    scalars = [
        name
        for name, shape in row.fields.items()
        if shape.kind in ("string", "integer", "number", None)
    ]
    field = first_of(
        f"{endings} {found.thing}{squashed(parameter)} id {found.thing}id uuid gid sid", scalars
    )
    if not field and (inner := first_of(endings, row.at("metadata").fields)):
        field = f"metadata.{inner}"
    if (
        not field
        and "name" in scalars
        and (whole := re.fullmatch(rf"/v\w+/(.+)/\{{{found.thing}e?sId\}}", found.path or "", re.I))
    ):
        # Google names a row by its whole path.
        return {
            "field": "name",
            "mint": "given",
            "shown": PARAMETER.sub(r"${\1}", whole[1]) + "/$key",
        }
    is_id = found.path and said[-1:] == ["id"]
    is_worded = found.key_parameter and not is_id and not any(map(_is_numeric, found.key_shapes))
    field = field or (first_of("key slug code name", scalars) if is_worded else None) or parameter
    guess: dict[str, Any] = {"field": field}
    if not found.path and parameter != field:
        guess["parameter"] = parameter
    makers = [
        row_in(one.request, row_field(one.request, found.thing)) for one in found.doing("create")
    ]
    chosen = (words(field) or [""])[-1] not in _MINTED
    asked = any(
        field in sent.schema["required"] or (chosen and sent.at(field).kind) for sent in makers
    )
    if (
        asked
        and not row.at(field).schema.get("readOnly")
        and (chosen or row.at(field).kind == "string")
    ):
        return guess | {"mint": "given"}
    if field == "number" and row.at(field).kind == "integer":
        return guess | {"mint": "counter"}
    return guess | _mint([row.at(field), *found.key_shapes])


def _is_numeric(shape: Shape) -> bool:
    return shape.kind in ("integer", "number") or shape.schema.get("format", "").startswith(
        ("int", "uint")
    )


def _mint(shapes: list[Shape]) -> dict[str, Any]:
    """The kind of key that both the row and the paths to it accept."""
    if any(map(_is_numeric, shapes)):
        if shapes[0].kind == "string":
            return {"mint": "digits", "length": 9}
        return {"mint": "serial"}
    formats = [
        shape.schema.get("format")
        for shape in (shapes[:1] if "pattern" in shapes[0].schema else shapes)
    ]
    if {"uuid", "guid"} & {*formats}:
        return {"mint": "uuid"}
    samples: list[tuple[dict[str, Any], str]] = [
        ({}, "1a" * 8),
        ({"mint": "uuid"}, str(UUID("1a" * 16, version=4))),
    ]
    samples += [
        ({"length": length}, ("1a" * 32)[:length]) for length in (*range(17, 65), *range(15, 3, -1))
    ]
    samples += [({"mint": "digits", "length": length}, "1" * length) for length in range(20, 1, -1)]
    keys = ("pattern", "minLength", "maxLength")
    try:
        limits = jsonschema_rs.validator_for(
            {"allOf": [{k: one.schema[k] for k in keys if k in one.schema} for one in shapes]}
        )
    except ValueError:
        return {}
    example = next(
        (matching(one.schema["pattern"]) for one in shapes if "pattern" in one.schema), ""
    )[:80]
    for prefix in (example[:length] for length in range(len(example) + 1)):
        if "$" not in prefix:
            for mint, sample in samples:
                if limits.is_valid(prefix + sample) and limits.is_valid(
                    prefix + sample.replace("1a", "a1")
                ):
                    return mint | ({"format": f"{prefix}$key"} if prefix else {})
    return {}


def stamps(row: Shape) -> dict[str, Any]:
    times = [
        name for name, shape in row.fields.items() if shape.kind in ("string", "integer", "number")
    ]
    found = {"created": first_of(_CREATED, times), "updated": first_of(_UPDATED, times)}
    forms = {name: _time_form(row.fields[name]) for name in found.values() if name}
    form = next(iter(forms.values()), "iso")
    found = {when: name for when, name in found.items() if name and forms[name] == form}
    return found | ({"format": form} if form != "iso" else {})


def _time_form(shape: Shape) -> str:
    if shape.kind == "string":
        if shape.schema.get("format") == "date":
            return "date"
        return "iso"
    if "millisecond" in shape.schema.get("description", "").lower():
        return "unix_ms"
    return "unix"


def defaults(found: Found) -> dict[str, Any]:
    row = found.row
    given = {
        name: shape.schema["default"]
        for maker in found.doing("create")[:1]
        for name, shape in maker.request.fields.items()
        if shape.is_scalar
        and name in row.fields
        and "." not in name
        and "$" not in str(shape.schema.get("default", "$"))
    }
    state = first_of("status state", row.fields)
    shapes = [
        row.at(state),
        *(one.arguments[state] for one in found.doing("list") if state in one.arguments),
    ]
    first = state and first_of(
        _FIRST_STATES, [one for shape in shapes for one in shape.choices if isinstance(one, str)]
    )
    return ({state: first} if state and first else {}) | given


def meaning(row: Shape) -> dict[str, Any]:
    texts = [name for name, shape in row.fields.items() if shape.kind == "string"]
    state = first_of("status state", texts)
    found = {
        "title": first_of("title name subject summary displayname", texts),
        "text": first_of("body text description content message notes", texts),
        "state": state,
        "done": state
        and [one for one in row.fields[state].choices if str(one).lower() in _DONE_STATES],
    }
    return {part: field for part, field in found.items() if field}
