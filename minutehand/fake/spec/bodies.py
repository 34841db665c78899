"""A request's body, read as a form, as JSON or in parts."""

from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from minutehand.fake.spec.operation import Operation, is_json
from minutehand.fake.spec.refusal import Refusal
from minutehand.fake.spec.schemas import load_json
from minutehand.model.wire import Request

type Texts = dict[str, list[str]]
"""The values of a query or a form, by name."""


@dataclass(frozen=True, slots=True)
class Part:
    """One part of a multipart body."""

    name: str
    filename: str | None
    media: str
    data: bytes


class Body(NamedTuple):
    """What could be read of a body. Plain bytes leave all three empty."""

    form: Texts | None = None
    json: Any = None
    parts: tuple[Part, ...] = ()


def read_body(request: Request, operation: Operation) -> Body:
    if not request.body:
        return Body()
    content_type = request.headers.get("content-type", "")
    media = content_type.partition(";")[0].strip().lower()
    if media.startswith("multipart/"):
        return _multipart(media, _parts(content_type, request.body))

    accepted = operation.spec.get("requestBody", {}).get("content", {})
    has_schema = operation.body_schema is not None
    takes_bytes = any(not is_json(other) and "form" not in other for other in accepted)
    if takes_bytes and not (media in accepted and has_schema):
        return Body()
    if "json" in media:
        return Body(json=_parse_json(request.body))
    # `curl -d` calls its JSON a form.
    if request.body.lstrip()[:1] in b"[{" and any(map(is_json, accepted)):
        return Body(json=_parse_json(request.body))
    if media == "application/x-www-form-urlencoded":
        return Body(form=parse_qs(request.body.decode(errors="replace"), keep_blank_values=True))
    if has_schema:
        return Body(json=_parse_json(request.body))
    return Body()


def _multipart(media: str, parts: tuple[Part, ...]) -> Body:
    if media == "multipart/form-data":
        form: Texts = {}
        for part in parts:
            value = part.filename or part.data.decode(errors="replace")
            form.setdefault(part.name, []).append(value)
        return Body(form=form, parts=parts)
    if parts and is_json(parts[0].media):
        return Body(json=_parse_json(parts[0].data), parts=parts)
    return Body(parts=parts)


def _parse_json(data: bytes) -> Any:
    try:
        return load_json(data)
    except ValueError as error:
        raise Refusal("unreadable", f"The body is not JSON: {error}.") from None


def _parts(content_type: str, body: bytes) -> tuple[Part, ...]:
    from email import message_from_bytes

    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    messages = message_from_bytes(head + body).get_payload()
    if not isinstance(messages, list):
        raise Refusal("unreadable", "The multipart body has no parts.")
    return tuple(map(_part, messages))


def _part(message: Any) -> Part:
    name = str(message.get_param("name", "", "content-disposition"))
    if message.is_multipart():
        data = message.get_payload(0).as_bytes()
    else:
        data = message.get_payload(decode=True)
    return Part(name, message.get_filename(), message.get_content_type(), data)
