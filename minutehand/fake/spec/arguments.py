"""A request's path, query, headers and body, read as its operation describes them."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qs

from minutehand.fake.spec.operation import Operation, is_json
from minutehand.fake.spec.refusal import Refusal
from minutehand.fake.spec.schemas import Schemas, load_json
from minutehand.files.manifest.manifest import Manifest
from minutehand.model.state import Doc
from minutehand.model.wire import Request


@dataclass(frozen=True, slots=True)
class Part:
    """One part of a multipart body."""

    name: str
    filename: str | None
    media: str
    data: bytes


@dataclass(slots=True)
class Arguments:
    params: Doc = field(default_factory=dict)
    """From the path, the query and the declared headers."""
    body: Any = None
    """JSON or a form. None if there is neither."""
    parts: tuple[Part, ...] = ()
    credential: str | None = None

    @property
    def merged(self) -> Doc:
        if isinstance(self.body, dict):
            return self.body | self.params
        if self.body is None:
            return self.params
        return self.params | {"body": self.body}


def untunnelled(request: Request) -> Request:
    """Clients send a GET whose URL is too long, or a PATCH that their library lacks, as a POST that names it."""
    if request.method != "POST" or not (
        method := request.headers.get("x-http-method-override", "").upper()
    ):
        return request
    if method != "GET":
        return replace(request, method=method)
    query = "&".join(filter(None, (request.query, request.body.decode(errors="replace"))))
    return replace(request, method=method, query=query, body=b"")


def credential_anywhere(request: Request, manifest: Manifest) -> str | None:
    """For a request that was turned away unread, whose credential must still stay out of the record."""
    if manifest.auth.arguments:
        text = request.body.decode(errors="replace")
    else:
        text = ""
    return _credential(
        request, manifest, parse_qs(text), dict(re.findall(r'"(\w+)"\s*:\s*"([^"]+)"', text))
    )


def _credential(request: Request, manifest: Manifest, *places: Any) -> str | None:
    """Without its scheme, such as `Bearer`."""
    for name in manifest.auth.headers:
        scheme, _, rest = request.headers.get(name.lower(), "").strip().partition(" ")
        if rest or scheme.lower() not in ("", "bearer", "basic", "token"):
            return rest.strip() or scheme
    for place in (*places, parse_qs(request.query) if manifest.auth.arguments else None):
        for name in manifest.auth.arguments:
            if isinstance(place, dict) and (value := place.get(name)):
                return str(value[-1] if isinstance(value, list) else value)
    return None


def read(
    request: Request, operation: Operation, in_path: dict[str, str], manifest: Manifest
) -> Arguments:
    if request.query:
        texts = parse_qs(request.query, keep_blank_values=True)
    else:
        texts = {}
    form, body, parts = _body(request, operation)
    credential = _credential(request, manifest, form, body)
    schemas = operation.schemas
    fields = operation.body_fields
    declared = {one["name"]: one.get("schema", {}) for one in operation.parameters}
    rpc = manifest.style == "rpc"
    if rpc:
        if not isinstance(body, dict | None):
            raise Refusal("unreadable", "The body is not a JSON object.")
        # Such a service reads all as text, so `1` may mean true, and `1.5` a string.
        given = {name: value for name, value in (body or {}).items() if value is not None}
        texts |= (form or {}) | {
            name: [_text(value)] for name, value in given.items() if not _nested(value)
        }
        nested = {name: value for name, value in given.items() if _nested(value)}
        values = {
            name: schemas.read(text, (declared.get(name) or fields.get(name) or {}))
            for name, text in texts.items()
        }
        values = {name: value for name, value in (values | nested).items() if value != ""}
        params = {name: value for name, value in values.items() if name in declared or not fields}
        if fields:
            body = {name: value for name, value in values.items() if name not in params}
        else:
            body = None
    else:
        params = {name: schemas.read(text, declared.get(name, {})) for name, text in texts.items()}
        if form is not None:
            body = {name: schemas.read(text, fields.get(name, {})) for name, text in form.items()}
    if manifest.style == "proto":
        params = {
            name: schemas.read(text, declared.get(_camel(name), {})) for name, text in texts.items()
        }
        params = _canonical(params, {"properties": declared}, schemas)
        body = _canonical(body, operation.body_schema or {}, schemas)
    for one in operation.parameters:
        if one["in"] == "path":
            text = in_path.get(one["name"])
        else:
            text = request.headers.get(one["name"].lower())
        if one["in"] != "query" and text is not None:
            params[one["name"]] = schemas.read([text], declared[one["name"]])
    for name in manifest.auth.arguments:
        if name not in in_path:
            params.pop(name, None)
        if rpc and body:
            body.pop(name, None)
    return Arguments(params, body, parts, credential)


def validate(arguments: Arguments, operation: Operation, has_bytes: bool = False) -> None:
    if operation.parameters:
        checks = [(operation.parameter_validator, arguments.params)]
    else:
        checks = []
    if arguments.body is not None and operation.body_schema:
        checks.append((operation.body_validator, arguments.body))
    elif operation.spec.get("requestBody", {}).get("required") and not has_bytes:
        raise Refusal("missing", "The request needs a body.", field="body")
    for validator, value in checks:
        if not validator.is_valid(value):
            error = next(validator.iter_errors(value))
            if error.schema_path[-1:] == ["required"]:
                missing = error.kind.property
            else:
                missing = None
            place = ".".join(map(str, [*error.instance_path, *([missing] if missing else [])]))
            detail = f"{place or 'body'}: {'required' if missing else error.message[:300]}"
            raise Refusal("missing" if missing else "invalid", detail, field=place)


def _body(
    request: Request, operation: Operation
) -> tuple[dict[str, list[str]] | None, Any, tuple[Part, ...]]:
    """A form's values, a JSON value, and parts."""
    kind = request.headers.get("content-type", "")
    media = kind.partition(";")[0].strip().lower()
    if not request.body:
        return None, None, ()
    if media.startswith("multipart/"):
        parts = _parts(kind, request.body)
        if media != "multipart/form-data":
            return None, _json(parts[0].data) if parts and is_json(parts[0].media) else None, parts
        form: dict[str, list[str]] = {}
        for part in parts:
            form.setdefault(part.name, []).append(
                part.filename or part.data.decode(errors="replace")
            )
        return form, None, parts
    content = operation.spec.get("requestBody", {}).get("content", {})
    if any(not is_json(other) and "form" not in other for other in content) and not (
        media in content and operation.body_schema is not None
    ):
        return None, None, ()
    # `curl -d` calls its JSON a form.
    if "json" in media or (request.body.lstrip()[:1] in b"[{" and any(map(is_json, content))):
        return None, _json(request.body), ()
    if media == "application/x-www-form-urlencoded":
        return parse_qs(request.body.decode(errors="replace"), keep_blank_values=True), None, ()
    if operation.body_schema is not None:
        return None, _json(request.body), ()
    return None, None, ()


def _json(data: bytes) -> Any:
    try:
        return load_json(data)
    except ValueError as error:
        raise Refusal("unreadable", f"The body is not JSON: {error}.") from None


def _parts(kind: str, body: bytes) -> tuple[Part, ...]:
    from email import message_from_bytes

    message = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body)
    members = message.get_payload()
    if not isinstance(members, list):
        raise Refusal("unreadable", "The multipart body has no parts.")
    parts: list[Any] = members
    return tuple(
        Part(
            str(part.get_param("name", "", "content-disposition")),
            part.get_filename(),
            part.get_content_type(),
            part.get_payload(0).as_bytes()
            if part.is_multipart()
            else part.get_payload(decode=True),
        )
        for part in parts
    )


def _canonical(value: Any, schema: Doc, schemas: Schemas) -> Any:
    """Protobuf's JSON, in the one spelling that the document gives."""
    schema = schemas.resolve(schema)
    if isinstance(value, list):
        return [_canonical(member, schema.get("items", {}), schemas) for member in value]
    if isinstance(value, dict) and (known := schema.get("properties")):
        named = {_camel(name): part for name, part in value.items() if part is not None}
        return {
            name: _canonical(part, known.get(name, {}), schemas) for name, part in named.items()
        }
    names = enumerate(schema.get("enum", ()))
    return next(
        (name for place, name in names if str(value).upper() in (str(place), name.upper())), value
    )


def _camel(name: str) -> str:
    return re.sub("_([a-z])", lambda found: found[1].upper(), name)


def _nested(value: Any) -> bool:
    return isinstance(value, dict | list)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value)
