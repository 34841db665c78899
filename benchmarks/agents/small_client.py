"""Stands in for `slack_sdk`, whose import and whose connection for each call are half of a world's cost."""

import json
import os
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from typing import Any


class SlackClientError(Exception):
    pass


def post(connection: HTTPConnection, path: str, body: object) -> tuple[int, bytes]:
    headers = {
        "authorization": "Bearer " + os.environ["SLACK_BOT_TOKEN"],
        "content-type": "application/json",
    }
    try:
        connection.request("POST", path, json.dumps(body).encode(), headers)
        response = connection.getresponse()
        return response.status, response.read()
    except OSError:
        connection.close()
        raise


class Page(dict[str, Any]):
    """An answer. Iterating over it gives it and then each later page, as the SDK's does."""

    page_at: Callable[[str], "Page"]

    def __iter__(self) -> Iterator[Any]:
        yield self
        cursor = self.get("response_metadata", {}).get("next_cursor")
        if cursor:
            yield from self.page_at(cursor)


class WebClient:
    def __init__(self, token: str, retry_handlers: list[object] | None = None) -> None:
        self._connection = HTTPConnection("slack.com")
        # Like the SDK, it resends once unless it is given no handlers.
        self._resends = retry_handlers != []

    def __getattr__(self, name: str) -> Callable[..., Page]:
        path = "/api/" + name.replace("_", ".")
        return lambda **arguments: self._call(path, arguments)

    def _call(self, path: str, arguments: dict[str, object]) -> Page:
        try:
            status, body = post(self._connection, path, arguments)
        except OSError:
            if not self._resends:
                raise
            status, body = post(self._connection, path, arguments)
        if status != 200:
            raise SlackClientError(body)
        page = Page(json.loads(body))
        if not page["ok"]:
            raise SlackClientError(body)
        page.page_at = lambda cursor: self._call(path, arguments | {"cursor": cursor})
        return page
