"""Reads the exchanges in a HAR file, as browsers and proxies save them."""

import base64
import json
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from minutehand.engine.routes.recording import Exchange
from minutehand.model.errors import CannotRun
from minutehand.model.state import Doc
from minutehand.model.wire import Request, Response

HAR_LIMIT = 200 * 10**6
_FRAMING_HEADERS = ("content-encoding", "content-length", "transfer-encoding")


def read_har(path: Path) -> list[Exchange]:
    try:
        if path.stat().st_size > HAR_LIMIT:
            raise CannotRun(f"{path} is larger than the limit of {HAR_LIMIT // 10**6} MB.")
        document = json.loads(path.read_bytes())
        return _exchanges(document["log"]["entries"])
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        message = f"{path}:{error.lineno} is not JSON, as a HAR file is: {error.msg}."
        raise CannotRun(message) from None
    except KeyError as error:
        raise CannotRun(f"{path} is not a HAR file: `{error.args[0]}` is missing.") from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise CannotRun(f"{path} is not a HAR file: {error}.") from None


def _exchanges(entries: list[Doc]) -> list[Exchange]:
    exchanges = []
    for entry in entries:
        if not entry:
            continue
        request = entry["request"]
        response = entry["response"]
        if int(response["status"]) >= 200:  # A browser notes a blocked request as 0.
            exchanges.append((_request(request), _response(response)))
    return exchanges


def _request(request: Doc) -> Request:
    url = urlsplit(request["url"])
    posted = request.get("postData") or {}
    text = posted.get("text")
    if not text:
        fields = posted.get("params", ())
        text = urlencode([(field["name"], field.get("value", "")) for field in fields])
    return Request(
        method=request["method"].upper(),
        host=url.hostname or "",
        path=url.path or "/",
        query=url.query,
        headers=_headers(request, posted),
        body=text.encode(),
    )


def _response(response: Doc) -> Response:
    content = response.get("content") or {}
    text = content.get("text") or ""
    if content.get("encoding") == "base64":
        body = base64.b64decode(text)
    else:
        body = text.encode()
    status = int(response["status"])
    if status == 304 and body:  # A browser keeps the body that it had cached.
        status = 200
    return Response(status, _headers(response, content), body)


def _headers(message: Doc, content: Doc) -> dict[str, str]:
    headers = {}
    if content.get("mimeType"):
        headers["content-type"] = content["mimeType"]
    for header in message.get("headers") or ():
        name = header["name"].lower()
        value = " ".join(header["value"].split())
        if name not in _FRAMING_HEADERS and not name.startswith(":"):
            headers[name] = value
    return headers
