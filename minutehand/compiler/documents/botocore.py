"""A botocore service model as OpenAPI, for the `rest-json` and `json` protocols."""

from minutehand.compiler.documents.files import Files
from minutehand.compiler.documents.schemas import PREFIX
from minutehand.model.state import Doc

_PLACES = {"uri": "path", "querystring": "query", "header": "header"}
_SCALARS = {
    "long": {"type": "integer"},
    "float": {"type": "number"},
    "double": {"type": "number"},
    "blob": {"type": "string", "format": "byte"},
    "timestamp": {"type": "number", "format": "unix-time"},
}
_LIMITS = {
    "string": {"min": "minLength", "max": "maxLength"},
    "array": {"min": "minItems", "max": "maxItems"},
    "integer": {"min": "minimum", "max": "maximum"},
    "number": {"min": "minimum", "max": "maximum"},
}
_ERROR = {
    "type": "object",
    "properties": {"__type": {"type": "string"}, "message": {"type": "string"}},
}


def from_botocore(root: Doc, files: Files) -> Doc:
    metadata = root["metadata"]
    shapes = root["shapes"]
    protocols = metadata.get("protocols") or [metadata["protocol"]]
    # The `json` protocol has one path, and names the operation in a header.
    is_targeted = "json" in protocols
    if is_targeted:
        media = f"application/x-amz-json-{metadata['jsonVersion']}"
    elif "rest-json" in protocols:
        media = "application/json"
    else:
        raise files.refuse(
            f"This service speaks `{protocols[0]}`. Only `json` and `rest-json` are supported."
        )

    paths: Doc = {}
    for name, source in root["operations"].items():
        http = source["http"]
        if is_targeted:
            path = f"/#X-Amz-Target={metadata['targetPrefix']}.{name}"
        else:
            path = http["requestUri"]
        method = http["method"].lower()
        paths.setdefault(path, {})[method] = _operation(name, source, shapes, media)
    schemas = {}
    for name, shape in shapes.items():
        if shape["type"] == "structure":
            schemas[name] = _schema(shape, shapes)
    schemas["AwsError"] = _ERROR

    prefix = metadata["endpointPrefix"]
    signature = {"type": "apiKey", "in": "header", "name": "Authorization"}
    return {
        "openapi": "3.0.3",
        "info": {
            "title": metadata.get("serviceId") or prefix,
            "version": metadata.get("apiVersion"),
        },
        "servers": [{"url": f"https://{prefix}.us-east-1.amazonaws.com"}],
        "security": [{"sigv4": []}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"sigv4": signature}},
    }


def _operation(name: str, source: Doc, shapes: Doc, media: str) -> Doc:
    request: Doc = {"members": {}}
    if "input" in source:
        request = shapes[source["input"]["shape"]]
    required = request.get("required", ())
    parameters = []
    in_body = []
    for member_name, member in request["members"].items():
        if "location" not in member:
            in_body.append(member_name)
        elif member["location"] in _PLACES:
            parameters.append(_parameter(member_name, member, member_name in required, shapes))

    status = str(source["http"].get("responseCode", 200))
    success = _body(source["output"], shapes, media) if "output" in source else {}
    error = {"content": {media: {"schema": {"$ref": PREFIX + "AwsError"}}}}
    operation = {
        "operationId": name,
        "parameters": parameters,
        "responses": {status: success, "default": error},
    }
    if in_body:
        body = _body(source["input"], shapes, media)
        body["required"] = any(member_name in required for member_name in in_body)
        operation["requestBody"] = body
    return operation


def _parameter(name: str, member: Doc, is_required: bool, shapes: Doc) -> Doc:
    if shapes[member["shape"]]["type"] == "timestamp":
        schema = {"type": "string"}
    else:
        schema = _member(member, shapes)
    return {
        "name": member.get("locationName", name),
        "in": _PLACES[member["location"]],
        "required": is_required,
        "schema": schema,
    }


def _body(member: Doc, shapes: Doc, media: str) -> Doc:
    """The body of an operation's input or output: the whole structure, or its `payload` alone."""
    shape = shapes[member["shape"]]
    if "payload" in shape:
        member = shape["members"][shape["payload"]]
    return {"content": {media: {"schema": _member(member, shapes)}}}


def _member(member: Doc, shapes: Doc) -> Doc:
    """The schema of a member: a reference for a structure, and any other shape in place."""
    shape = shapes[member["shape"]]
    if shape["type"] == "structure":
        return {"$ref": PREFIX + member["shape"]}
    return _schema(shape | member, shapes)


def _schema(shape: Doc, shapes: Doc) -> Doc:
    schema: Doc
    match shape["type"]:
        case "structure" if shape.get("document"):
            return {}
        case "structure":
            return _structure(shape, shapes)
        case "map":
            return {"type": "object", "additionalProperties": _member(shape["value"], shapes)}
        case "timestamp" if shape.get("timestampFormat") == "iso8601":
            return {"type": "string", "format": "date-time"}
        case "list":
            schema = {"type": "array", "items": _member(shape["member"], shapes)}
        case kind:
            schema = dict(_SCALARS.get(kind, {"type": kind}))
            for key in ("enum", "pattern"):
                if key in shape:
                    schema[key] = shape[key]
    for key, keyword in _LIMITS.get(schema["type"], {}).items():
        if key in shape:
            schema[keyword] = shape[key]
    return schema


def _structure(shape: Doc, shapes: Doc) -> Doc:
    """An object of the members that travel in the body."""
    wire_names = {}
    properties = {}
    for name, member in shape["members"].items():
        if "location" not in member:
            wire_names[name] = member.get("locationName", name)
            properties[wire_names[name]] = _member(member, shapes)
    required = [wire_names[name] for name in shape.get("required", ()) if name in wire_names]
    return {"type": "object", "properties": properties, "required": required}
