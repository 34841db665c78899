"""The way to the run that is playing this agent, if one is."""

from __future__ import annotations

import json
import os
from typing import Any


def in_run() -> bool:
    """Whether a run is playing this agent."""
    return os.environ.get("MINUTEHAND_ON", "").lower() not in ("", "0", "false")


def ask(op: str, **details: Any) -> Any:
    """Send the run one request, and return its answer. Raises ValueError if the run refuses it."""
    from contextlib import closing
    from http.client import HTTPConnection
    from urllib.parse import urlsplit

    url = urlsplit(os.environ.get("MINUTEHAND_STORE", ""))
    if not url.netloc:
        raise RuntimeError(
            "MINUTEHAND_ON is set, but MINUTEHAND_STORE is not. Pass both on, or neither."
        )
    body = json.dumps({"op": op, **details}).encode()
    with closing(HTTPConnection(url.netloc)) as connection:
        connection.request("POST", url.path, body)
        response = connection.getresponse()
        if response.status != 200:
            raise ValueError(response.read().decode())
        return json.load(response)
