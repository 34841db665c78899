"""The fields that a caller asks for, such as `id,owner(name,email)`."""

import re
from typing import Any

from minutehand.fake.spec.operation import Operation
from minutehand.fake.spec.refusal import Refusal
from minutehand.fake.spec.schemas import Schemas
from minutehand.files.manifest.manifest import Fields
from minutehand.model.state import Doc

type Selection = dict[str, Selection]
"""Each field that was named, with what was named inside it."""


def parse_selection(text: str) -> Selection:
    """Read a selection such as `a,b(c,d),e.f,g/h`, and refuse one whose brackets do not match."""
    levels: list[Selection] = [{}]
    latest = levels[0]
    for token in re.findall(r"[()]|[^(),\s]+", text):
        if token == "(":
            levels.append(latest)
        elif token == ")" and len(levels) > 1:
            levels.pop()
        else:
            latest = levels[-1]
            for name in re.split(r"[./]", token):
                latest = latest.setdefault(name, {})
    if text.count("(") != text.count(")"):
        raise Refusal("invalid", f"The brackets in `{text[:100]}` do not match.")
    return levels[0]


def select_fields(answer: Any, rule: Fields, operation: Operation, arguments: Doc) -> Any:
    """Cut an answer down to the fields that the arguments ask for."""
    asked = arguments.get(rule.argument) or rule.default
    if not asked:
        return answer
    if isinstance(asked, list):
        asked = ",".join(map(str, asked))
    selection = parse_selection(str(asked))
    if rule.unknown:
        schema = operation.response().schema or {}
        name = _unknown_field(selection, schema, operation.schemas)
        if name:
            raise Refusal(rule.unknown, f"Invalid field selection {name[:100]}")
    if rule.within and isinstance(answer, dict) and rule.within in answer:
        return answer | {rule.within: _select(answer[rule.within], selection, rule.always)}
    return _select(answer, selection, rule.always)


def _unknown_field(selection: Selection, schema: Doc, schemas: Schemas) -> str | None:
    """The first name in a selection that the schema lacks."""
    known = schemas.properties(schemas.resolve(schema).get("items", schema))
    if not known:
        return None
    for name, inner in selection.items():
        if name in ("", "*"):
            continue
        if name not in known:
            return name
        unknown = _unknown_field(inner, known[name], schemas)
        if unknown:
            return unknown
    return None


def _select(value: Any, selection: Selection, always: tuple[str, ...]) -> Any:
    if isinstance(value, list):
        return [_select(member, selection, always) for member in value]
    if not isinstance(value, dict) or not selection or "*" in selection:
        return value
    return {
        name: _select(part, selection.get(name, {}), always)
        for name, part in value.items()
        if name in selection or name in always
    }
