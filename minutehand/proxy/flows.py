"""Reads the calls in a flow file, as `mitmdump -w` writes it.

This is the only module that uses mitmproxy, which is slow to import and loads on first use.
"""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from minutehand.model.errors import CannotRun
from minutehand.model.wire import Request, Response
from minutehand.proxy.messages import BadMessage, Origin, build_request, decode_body, to_headers

if TYPE_CHECKING:
    from mitmproxy import http

_FIRST_FLOW = re.compile(rb"\d{1,12}:")
"""A flow starts with its length."""


def is_flow_file(path: Path) -> bool:
    """Whether a file starts as a flow file does, and as no JSON can."""
    try:
        with path.open("rb") as file:
            return bool(_FIRST_FLOW.match(file.read(16)))
    except OSError:
        return False


def read_flows(path: Path) -> list[tuple[Request, Response]]:
    """Each HTTP request that got a final response, with that response, in the recorded order."""
    from mitmproxy.exceptions import FlowReadException
    from mitmproxy.http import HTTPFlow
    from mitmproxy.io import FlowReader

    exchanges = []
    try:
        with path.open("rb") as file:
            for flow in FlowReader(file).stream():
                if (
                    isinstance(flow, HTTPFlow)
                    and flow.response
                    and flow.response.status_code >= 200
                ):
                    exchanges.append((_request(flow.request), _response(flow.response)))
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}.") from None
    except (FlowReadException, BadMessage, ValueError) as error:
        reason = str(error).rstrip(".")
        raise CannotRun(f"{path} cannot be read as a mitmproxy flow file: {reason}.") from None
    return exchanges


def _request(recorded: "http.Request") -> Request:
    # In transparent mode `host` is an IP address, and `pretty_host` is the name that was asked for.
    origin = Origin(recorded.scheme, recorded.pretty_host.lower(), recorded.port)
    headers = to_headers(recorded.headers.fields)
    body = recorded.raw_content or b""
    return build_request(origin, recorded.method, recorded.data.path, headers, body)


def _response(recorded: "http.Response") -> Response:
    headers = to_headers(recorded.headers.fields)
    body = decode_body(headers, recorded.raw_content or b"")
    return Response(recorded.status_code, headers, body)
