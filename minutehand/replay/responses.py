"""A parent's responses, as they are given to an agent that is played back."""

import base64
import json
import re
from contextlib import suppress

from minutehand.engine.routes.model import VENDORS
from minutehand.model.wire import REDACTED, Request, Response
from minutehand.record.blanks import BLOB, as_text
from minutehand.record.reader import Reader
from minutehand.record.writer import Writer
from minutehand.replay.tape import Cue

_MARK = re.compile(r"(?:\[|%5[Bb])redacted(?:\]|%5[Dd])")
_BETWEEN_COOKIES = re.compile(r", (?=[^\s=;,]+=)")
_FOR_A_LOAD_BALANCER = ("__cf", "_cf", "AWSALB", "AWSELB", "ARRAffinity", "GCLB")


class Responses:
    """A secret that the record leaves out is put back if it can be had. If not, the agent gets the mark."""

    def __init__(self, parent: Reader, record: Writer) -> None:
        self.lacking: Cue | None = None
        """The latest call whose response lacked a secret, cookies apart."""
        self._marked: Cue | None = None
        self._parent = parent
        self._record = record
        self._blanks = parent.blanks(record.redactor)

    def to(self, cue: Cue) -> Response | None:
        if "status" not in cue.event.data:
            return None
        data = self._blanks.fill_event(cue.event)
        headers = dict(data["response_headers"])
        cookies = _cookies_that_matter(headers.pop("set-cookie", ""), cue)
        if self.lacks_a_secret(cue) or REDACTED in json.dumps(headers):
            self.lacking = cue
        if self.lacking is cue or REDACTED in cookies:
            self._marked = cue
            self._record.inherits_blanks = True
        if cookies:
            headers["set-cookie"] = cookies
        return Response(data["status"], headers, self._body(cue), data.get("response_trailers", {}))

    def lacks_a_secret(self, cue: Cue) -> bool:
        """In its body."""
        body = as_text(self._body(cue))
        if (
            cue.event.data.get("fidelity") in ("pass_through", "forward")
            and cue.event.kind == "call"
        ):
            return REDACTED in body  # A host's `redact` marks a body before the record sees it.
        return self._blanks.is_lost(BLOB, cue.event.data.get("response_body") or 0, body)

    def mark_in(self, request: Request) -> Cue | None:
        """The call that gave the agent a mark, if the request carries one."""
        if not self._marked:
            return None
        texts = [request.path, request.query, as_text(request.body), *request.headers.values()]
        with suppress(ValueError):
            texts.append(
                as_text(
                    base64.b64decode(
                        request.headers.get("authorization", "").removeprefix("Basic ")
                    )
                )
            )
        if any(map(_MARK.search, texts)):
            return self.lacking or self._marked
        return None

    def _body(self, cue: Cue) -> bytes:
        blob = cue.event.data.get("response_body")
        return self._blanks.fill_body(blob, self._parent.body(blob))


def _cookies_that_matter(header: str, cue: Cue) -> str:
    """A model's host and a load balancer do without theirs, so the agent is spared a mark for those."""
    if cue.event.kind == "model_call" or cue.event.data["host"] in VENDORS:
        return ""
    cookies = _BETWEEN_COOKIES.split(header)
    return ", ".join(cookie for cookie in cookies if not cookie.startswith(_FOR_A_LOAD_BALANCER))
