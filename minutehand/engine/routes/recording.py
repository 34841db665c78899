"""Calls that were answered once, to be answered the same way again."""

import base64
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from minutehand.model.errors import CannotRun
from minutehand.model.wire import Request, Response

type Exchange = tuple[Request, Response]

HAR_LIMIT = 200 * 10**6
_FRAMING = ("content-encoding", "content-length", "transfer-encoding")


class Recording:
    def __init__(self, exchanges: Iterable[Exchange], plain: Callable[[Request], Request]) -> None:
        """`plain` takes out of a request what need not be equal."""
        self._plain = plain
        self._answers: dict[tuple[object, ...], deque[Response]] = {}
        for request, response in exchanges:
            self._answers.setdefault(self._key(request), deque()).append(response)

    def answer(self, request: Request) -> Response | None:
        """Equal requests get their responses in the recorded order, and then the last one again."""
        waiting = self._answers.get(self._key(request))
        if not waiting:
            return None
        if len(waiting) > 1:
            return waiting.popleft()
        return waiting[0]

    def difference(self, request: Request) -> str:
        """Where a request that has no answer departs from the nearest that has."""
        wanted = self._key(request)
        if any(known[:4] == wanted[:4] for known in self._answers):
            return "The recorded call has another body. List the fields that may differ under `ignore`."
        if any(known[:3] == wanted[:3] for known in self._answers):
            return "The recorded call has another query. List the parameters that may differ under `ignore`."
        return "Record it with `kind: pass_through`."

    def _key(self, request: Request) -> tuple[object, ...]:
        request = self._plain(request)
        body: object = request.body
        if "x-www-form-urlencoded" in request.headers.get("content-type", ""):
            body = _pairs(request.body.decode(errors="replace"))
        with suppress(ValueError, RecursionError):
            body = json.dumps(json.loads(request.body), sort_keys=True)
        return request.method, request.host, unquote(request.path), _pairs(request.query), body


def read_har(path: Path) -> list[Exchange]:
    try:
        if path.stat().st_size > HAR_LIMIT:
            raise CannotRun(f"{path} is larger than the limit of {HAR_LIMIT // 10**6} MB.")
        return list(_exchanges(json.loads(path.read_bytes())["log"]["entries"]))
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise CannotRun(
            f"{path}:{error.lineno} is not JSON, as a HAR file is: {error.msg}."
        ) from None
    except KeyError as error:
        raise CannotRun(f"{path} is not a HAR file: `{error.args[0]}` is missing.") from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise CannotRun(f"{path} is not a HAR file: {error}.") from None


def _exchanges(entries: list[dict[str, Any]]) -> Iterator[Exchange]:
    for entry in filter(None, entries):
        asked = entry["request"]
        answered = entry["response"]
        # A browser notes a blocked request as 0, and for 304 keeps the body that it had cached.
        status = int(answered["status"])
        if status < 200:
            continue
        url = urlsplit(asked["url"])
        posted = asked.get("postData") or {}
        content = answered.get("content") or {}
        sent = posted.get("text") or urlencode(
            [(one["name"], one.get("value", "")) for one in posted.get("params", ())]
        )
        text = content.get("text") or ""
        if content.get("encoding") == "base64":
            body = base64.b64decode(text)
        else:
            body = text.encode()
        request = Request(
            asked["method"].upper(),
            url.hostname or "",
            url.path or "/",
            url.query,
            _headers(asked, posted),
            sent.encode(),
        )
        yield (
            request,
            Response(200 if status == 304 and body else status, _headers(answered, content), body),
        )


def _headers(message: dict[str, Any], content: dict[str, Any]) -> dict[str, str]:
    if content.get("mimeType"):
        typed = {"content-type": content["mimeType"]}
    else:
        typed = {}
    listed = {
        one["name"].lower(): " ".join(one["value"].split()) for one in message.get("headers") or ()
    }
    return typed | {
        name: value for name, value in listed.items() if name not in _FRAMING and name[:1] != ":"
    }


def _pairs(form: str) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(parse_qsl(form, keep_blank_values=True)))
