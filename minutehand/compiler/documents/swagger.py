"""The parts of Swagger 2 that OpenAPI 3 spells otherwise."""

from typing import Any

from minutehand.compiler.documents.files import mapping, sequence
from minutehand.model.state import Doc

_STYLES = {"ssv": "spaceDelimited", "pipes": "pipeDelimited"}
_FORM = "application/x-www-form-urlencoded"
_MULTIPART = "multipart/form-data"


def servers(root: Doc) -> list[Doc]:
    host = str(root.get("host") or "").rpartition("://")[2].strip(" /")
    base = str(root.get("basePath") or "")
    if base:
        base = "/" + base.removeprefix("/")
    if host:
        return [{"url": f"https://{host}{base}"}]
    return [{"url": base or "/"}]


def security_scheme(source: Doc) -> Doc:
    if source.get("type") == "basic":
        return {"type": "http", "scheme": "basic"}
    return source


def parameter(source: Doc) -> Doc:
    """A parameter or header with a `schema`. In Swagger, its type stands beside its name."""
    if "schema" in source or "content" in source:
        return source
    schema = {key: value for key, value in source.items() if key not in ("required", "description")}
    if source.get("type") == "file":
        schema["format"] = "binary"
    converted = {**source, "schema": schema}
    if source.get("type") == "array" and source.get("in") == "query":
        layout = str(source.get("collectionFormat"))
        converted["style"] = _STYLES.get(layout, "form")
        converted["explode"] = layout == "multi"
    return converted


def request_body(parameters: list[Doc], consumes: Any) -> Doc | None:
    """The body that a `body` parameter or the `formData` ones describe."""
    fields = {}
    for source in parameters:
        if source["in"] == "body":
            content = _content(source.get("schema"), consumes)
            return {"required": source.get("required"), "content": content}
        if source["in"] == "formData":
            fields[source["name"]] = source
    if not fields:
        return None
    required = [name for name, field in fields.items() if field.get("required") is True]
    properties = {name: parameter(field).get("schema") for name, field in fields.items()}
    schema = {"type": "object", "properties": properties, "required": required}
    media_types = [media for media in (_FORM, _MULTIPART) if media in sequence(consumes)]
    if not media_types:
        has_file = any(field.get("type") == "file" for field in fields.values())
        media_types = [_MULTIPART if has_file else _FORM]
    return {"required": bool(required), "content": _content(schema, media_types)}


def response(source: Doc, produces: Any) -> Doc:
    if mapping(source.get("schema")):
        return source | {"content": _content(source["schema"], produces)}
    return source


def _content(schema: Any, media_types: Any) -> Doc:
    listed = sequence(media_types) or ["application/json"]
    return {str(media): {"schema": schema} for media in listed}
