"""The `batchUpdate` of Docs and Slides, over files in Drive's store.

In both, `bad_request` is what Google is known to refuse, and `invalid` what it may be supposed to.
"""

import re
from collections.abc import Callable
from typing import Protocol

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.overrides.drive import store

_MOST_CELLS = 10_000
_LOOKS = re.compile(r"update\w*(Style|Properties|Transform|ZOrder|AltText)|pinTableHeaderRows")

type Handlers = dict[str, Callable[[Doc], Doc | None]]


class Editor(Protocol):
    def requests(self) -> Handlers: ...
    def stored(self) -> Doc: ...


def created(call: Call, kind: str, untitled: str) -> tuple[Doc, Doc]:
    details = {"name": call.arguments.get("title") or untitled, "mimeType": kind}
    content = {"text": ""}
    return store.create(call, details, content), content


def opened(call: Call, key: str, kind: str, least: str = "reader") -> tuple[Doc, Doc]:
    """The file and its content."""
    if key in call["files"] and store.role(call, call["files"].need(key)) < 0:
        raise Refusal("insufficientFilePermissions")
    file = store.need(call, key, least)
    if file["mimeType"] != kind:
        raise Refusal("precondition", "This operation is not supported for this document")
    return file, call["contents"].need(key)


def table_size(asked: Doc) -> tuple[int, int]:
    rows = asked.get("rows", 0)
    columns = asked.get("columns", 0)
    if rows < 1 or columns < 1:
        raise Refusal("invalid", "A table needs at least one row and one column.")
    if rows * columns > _MOST_CELLS:
        raise NotModelled(f"A table of more than {_MOST_CELLS} cells is not modelled.")
    return rows, columns


def revision(call: Call, file: Doc) -> str:
    return f"{file['id'][:8]}r{call['contents'].need(file['id'])['revision']}"


def edit(call: Call, key: str, kind: str, editor: Callable[[Call, Doc], Editor]) -> Doc:
    file, content = opened(call, key, kind, "writer")
    replies = _apply(call, file, (edited := editor(call, content)).requests())
    store.save(call, file, "updated", edited.stored())
    return {"replies": replies, "writeControl": {"requiredRevisionId": revision(call, file)}}


def _apply(call: Call, file: Doc, handlers: Handlers) -> list[Doc]:
    """Each request's reply. A refusal of one undoes them all."""
    control = call.arguments.get("writeControl", {})
    replies = []
    if control.get("requiredRevisionId", latest := revision(call, file)) != latest:
        raise Refusal(
            "stale_revision", "The required revision ID does not match the latest revision."
        )
    if control.get("targetRevisionId", latest) != latest or "SUGGEST" in control.get(
        "writeMode", ""
    ):
        raise NotModelled("Writing to an earlier revision, or as a suggestion, is not modelled.")
    requests = call.arguments.get("requests")
    if not requests:
        raise Refusal("invalid", "Must specify at least one request.")
    known = call.provider.schemas.named["Request"]["properties"]
    for number, request in enumerate(requests):
        if len(request) != 1 or (name := next(iter(request))) not in known:
            raise Refusal(
                "invalid", f"Invalid requests[{number}]: It must hold one known kind of request."
            )
        if name not in handlers and not _LOOKS.fullmatch(name):
            raise NotModelled(f"The request {name} is not modelled.")
        try:
            if name in handlers:
                reply = handlers[name](request[name])
            else:
                reply = call.gap(f"The request {name} has no effect.")
        except Refusal as refusal:
            raise Refusal(
                refusal.code, f"Invalid requests[{number}].{name}: {refusal.detail}"
            ) from None
        replies.append({} if reply is None else {name: reply})
    return replies
