"""Turning a call away, in the vendor's envelope."""

import json
from collections.abc import Mapping
from typing import Any

from minutehand.fake.spec.templates import fill
from minutehand.files.manifest.manifest import Error, Errors, Why
from minutehand.model.acts import Refused
from minutehand.model.errors import CannotRun
from minutehand.model.wire import Response

_COMMON: dict[str, tuple[int, Why | None, str | None]] = {
    # The status, the reason, and the code whose entry in the manifest serves if this one has none.
    "invalid": (400, "schema", None),
    "missing": (400, "schema", "invalid"),
    "unreadable": (400, "schema", "invalid"),
    "bad_cursor": (400, "lookup", "invalid"),
    "bad_query": (400, "lookup", "invalid"),
    "too_large": (400, "rule", "invalid"),
    "unauthorized": (401, "auth", None),
    "token_expired": (401, "auth", "unauthorized"),
    "not_found": (404, None, None),
    "conflict": (409, None, None),
    "retired": (410, "rule", None),
    "rate_limited": (429, "limit", None),
    "server_error": (500, "fault", None),
    "timeout": (504, "fault", "server_error"),
    "unmodelled": (501, None, None),
}


class MoveRefused(CannotRun):
    """The service turned a person's move away as things stood. It might take the same move at another time."""


class Refusal(Exception):
    """What the real service would answer. `code` is a key of the manifest's `errors.codes`, or the vendor's own code.

    `values` fill the envelope's `$names`.
    """

    def __init__(
        self,
        code: str,
        detail: str = "",
        /,
        *,
        status: int | None = None,
        why: Why | None = None,
        headers: Mapping[str, str] | None = None,
        **values: Any,
    ) -> None:
        super().__init__(f"{code}: {detail}" if detail else code)
        self.code = code
        self.detail = detail
        self.status = status
        self.headers = headers or {}
        self.values = values
        self.why: Why | None = why


class NotModelled(Exception):
    """The real service would do this, and the fake cannot. The message is a sentence that says what."""


def answer(
    refusal: Refusal, errors: Errors, by: str, write: bool, media: str
) -> tuple[Response, Refused]:
    status, why, fallback = _COMMON.get(refusal.code, (errors.status, None, None))
    own = errors.codes.get(refusal.code)
    error = own or errors.codes.get(fallback or "") or Error()
    status = refusal.status or error.status or status
    code = str(refusal.values.get("code") or error.code or refusal.code)
    values = (
        {"code": code, "status": status, "detail": refusal.detail or None}
        | error.values
        | refusal.values
    )
    values.setdefault(
        "message",
        fill(error.message, values.get) or refusal.detail or refusal.code.replace("_", " "),
    )
    body = fill(errors.body if error.body is None else error.body, values.get)
    headers = {"content-type": "text/plain; charset=utf-8" if isinstance(body, str) else media}
    for name, value in (
        fill(errors.headers | error.headers, values.get) or {}
    ).items() | refusal.headers.items():
        headers[name.lower()] = str(value)
    why = refusal.why or (own and own.why) or why or "rule"
    return (
        Response(status, headers, (body if isinstance(body, str) else json.dumps(body)).encode()),
        Refused(
            by=by,
            code=code,
            why="lookup" if why == "rule" and not write else why,
            detail=refusal.detail,
        ),
    )
