"""The parts of Swagger 2 that OpenAPI 3 spells otherwise."""

from typing import Any

from minutehand.compiler.documents.files import mapping, sequence

_STYLES = {"ssv": "spaceDelimited", "pipes": "pipeDelimited"}
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


def servers(root: dict[str, Any]) -> list[dict[str, Any]]:
    host = str(root.get("host") or "").rpartition("://")[2].strip(" /")
    base = str(root.get("basePath") or "")
    if base:
        base = f"/{base.removeprefix('/')}"
    else:
        base = ""
    return [{"url": f"https://{host}{base}" if host else base or "/"}]


def security_scheme(given: dict[str, Any]) -> dict[str, Any]:
    if given.get("type") == "basic":
        return {"type": "http", "scheme": "basic"}
    return given


def parameter(given: dict[str, Any]) -> dict[str, Any]:
    """A parameter or header whose type stands beside its name."""
    if "schema" in given or "content" in given:
        return given
    schema = {key: value for key, value in given.items() if key not in ("required", "description")}
    converted = given | {
        "schema": schema | ({"format": "binary"} if given.get("type") == "file" else {})
    }
    if given.get("type") == "array" and given.get("in") == "query":
        layout = str(given.get("collectionFormat"))
        converted |= {"style": _STYLES.get(layout, "form"), "explode": layout == "multi"}
    return converted


def request_body(parameters: list[dict[str, Any]], consumes: Any) -> dict[str, Any] | None:
    for given in parameters:
        if given["in"] == "body":
            return {
                "required": given.get("required"),
                "content": _content(given.get("schema"), consumes),
            }
    fields = {given["name"]: given for given in parameters if given["in"] == "formData"}
    if not fields:
        return None
    required = [name for name, given in fields.items() if given.get("required") is True]
    properties = {name: parameter(given).get("schema") for name, given in fields.items()}
    has_file = any(given.get("type") == "file" for given in fields.values())
    kinds = [kind for kind in _FORMS if kind in sequence(consumes)] or [_FORMS[has_file]]
    schema = {"type": "object", "properties": properties, "required": required}
    return {"required": bool(required), "content": _content(schema, kinds)}


def response(given: dict[str, Any], produces: Any) -> dict[str, Any]:
    if mapping(given.get("schema")):
        return given | {"content": _content(given["schema"], produces)}
    return given


def _content(schema: Any, kinds: Any) -> dict[str, Any]:
    return {str(kind): {"schema": schema} for kind in sequence(kinds) or ["application/json"]}
