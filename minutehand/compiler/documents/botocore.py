"""A botocore service model as OpenAPI, for the `rest-json` and `json` protocols."""

from typing import Any

from minutehand.compiler.documents.files import Files
from minutehand.compiler.documents.schemas import PREFIX

_PLACES = {"uri": "path", "querystring": "query", "header": "header"}
_SCALARS = {
    "long": {"type": "integer"},
    "float": {"type": "number"},
    "double": {"type": "number"},
    "blob": {"type": "string", "format": "byte"},
    "timestamp": {"type": "number", "format": "unix-time"},
}
_LIMITS = {"string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}
_LIMITS |= dict.fromkeys(("integer", "number"), ("minimum", "maximum"))
_ERROR = {
    "type": "object",
    "properties": {"__type": {"type": "string"}, "message": {"type": "string"}},
}


def from_botocore(root: dict[str, Any], files: Files) -> dict[str, Any]:
    about = root["metadata"]
    shapes = root["shapes"]
    protocols = about.get("protocols") or [about["protocol"]]
    targeted = "json" in protocols
    if not targeted and "rest-json" not in protocols:
        raise files.refuse(
            f"This service speaks `{protocols[0]}`. Only `json` and `rest-json` are supported."
        )
    if targeted:
        media = f"application/x-amz-json-{about['jsonVersion']}"
    else:
        media = "application/json"
    paths: dict[str, Any] = {}
    for name, given in root["operations"].items():
        http = given["http"]
        if targeted:
            path = f"/#X-Amz-Target={about['targetPrefix']}.{name}"
        else:
            path = http["requestUri"]
        paths.setdefault(path, {})[http["method"].lower()] = {"operationId": name} | _operation(
            given, shapes, media
        )
    return {
        "openapi": "3.0.3",
        "info": {
            "title": about.get("serviceId") or about["endpointPrefix"],
            "version": about.get("apiVersion"),
        },
        "servers": [{"url": f"https://{about['endpointPrefix']}.us-east-1.amazonaws.com"}],
        "security": [{"sigv4": []}],
        "paths": paths,
        "components": {
            "schemas": {
                name: _schema(shape, shapes)
                for name, shape in shapes.items()
                if shape["type"] == "structure"
            }
            | {"AwsError": _ERROR},
            "securitySchemes": {
                "sigv4": {"type": "apiKey", "in": "header", "name": "Authorization"}
            },
        },
    }


def _operation(given: dict[str, Any], shapes: dict[str, Any], media: str) -> dict[str, Any]:
    def body(side: str) -> dict[str, Any]:
        if side not in given:
            return {}
        shape = shapes[given[side]["shape"]]
        if "payload" in shape:
            whole = shape["members"][shape["payload"]]
        else:
            whole = given[side]
        return {"content": {media: {"schema": _member(whole, shapes)}}}

    if "input" in given:
        request = shapes[given["input"]["shape"]]
    else:
        request = {"members": {}}
    required = request.get("required", ())
    operation = {
        "parameters": [
            {
                "name": member.get("locationName", name),
                "in": _PLACES[member["location"]],
                "required": name in required,
                "schema": {"type": "string"}
                if shapes[member["shape"]]["type"] == "timestamp"
                else _member(member, shapes),
            }
            for name, member in request["members"].items()
            if member.get("location") in _PLACES
        ],
        "responses": {
            str(given["http"].get("responseCode", 200)): body("output"),
            "default": {"content": {media: {"schema": {"$ref": PREFIX + "AwsError"}}}},
        },
    }
    in_body = [name for name, member in request["members"].items() if "location" not in member]
    if in_body:
        operation["requestBody"] = body("input") | {
            "required": any(name in required for name in in_body)
        }
    return operation


def _member(member: dict[str, Any], shapes: dict[str, Any]) -> dict[str, Any]:
    shape = shapes[member["shape"]]
    if shape["type"] == "structure":
        return {"$ref": PREFIX + member["shape"]}
    return _schema(shape | member, shapes)


def _schema(shape: dict[str, Any], shapes: dict[str, Any]) -> dict[str, Any]:
    match shape["type"]:
        case "structure" if shape.get("document"):
            return {}
        case "structure":
            members = {
                name: member
                for name, member in shape["members"].items()
                if "location" not in member
            }
            spelt = {name: member.get("locationName", name) for name, member in members.items()}
            return {
                "type": "object",
                "properties": {
                    spelt[name]: _member(member, shapes) for name, member in members.items()
                },
                "required": [spelt[name] for name in shape.get("required", ()) if name in spelt],
            }
        case "map":
            return {"type": "object", "additionalProperties": _member(shape["value"], shapes)}
        case "list":
            schema = {"type": "array", "items": _member(shape["member"], shapes)}
        case "timestamp" if shape.get("timestampFormat") == "iso8601":
            return {"type": "string", "format": "date-time"}
        case kind:
            schema = _SCALARS.get(kind, {"type": kind}) | {
                key: shape[key] for key in ("enum", "pattern") if key in shape
            }
    limits = zip(_LIMITS.get(schema["type"], ()), ("min", "max"), strict=False)
    return schema | {key: shape[given] for key, given in limits if given in shape}
