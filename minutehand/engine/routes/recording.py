"""Calls that were answered once, to be answered the same way again."""

import json
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from minutehand.files.agent_file.outbound import Outbound
from minutehand.model.wire import Request, Response
from minutehand.record.masking import Mask
from minutehand.record.redact import Redactor, fills_in

type Exchange = tuple[Request, Response]


class _Key(NamedTuple):
    """What two requests must share to be the same. The order of fields and parameters does not count."""

    address: tuple[str, str, str]
    """The method, host and path."""
    query: tuple[tuple[str, str], ...]
    body: object


class Recording:
    """Answers requests from recorded exchanges.

    Credentials need not be equal, and a record holds none, so requests are compared without them. What is known to be
    a secret grows during a run, and so may differ from what was known when a request was recorded.
    """

    def __init__(self, exchanges: Iterable[Exchange], rule: Outbound, redactor: Redactor) -> None:
        self._rule = rule
        self._redactor = redactor
        self._mask = Mask((*rule.redact, *rule.ignore))
        self._requests: list[Request] = []
        self._responses: dict[_Key, deque[Response]] = {}
        for request, response in exchanges:
            request = self._without_secrets(request)
            self._requests.append(request)
            self._responses.setdefault(_key_of(request), deque()).append(response)

    def answer(self, request: Request) -> Response | None:
        """Equal requests get their responses in the recorded order, and then the last one again."""
        responses = self._responses.get(_key_of(self._without_secrets(request)))
        if not responses:
            recorded = self._same_but_for_secrets(request)
            if not recorded:
                return None
            responses = self._responses[_key_of(recorded)]
        if len(responses) > 1:
            return responses.popleft()
        return responses[0]

    def difference(self, request: Request) -> str:
        """Where a request that has no answer departs from the nearest that has."""
        wanted = _key_of(self._without_secrets(request))
        queries = [key.query for key in self._responses if key.address == wanted.address]
        if wanted.query in queries:
            return "The recorded call has another body. List the fields that may differ under `ignore`."
        if queries:
            return "The recorded call has another query. List the parameters that may differ under `ignore`."
        return "Record it with `kind: pass_through`."

    def _same_but_for_secrets(self, request: Request) -> Request | None:
        """The first recorded request that equals this one, where a mark stands for any secret."""
        live_tree = _as_tree(self._without_ignored(request))
        for recorded, tree in zip(self._requests, self._trees, strict=True):
            if recorded.method == request.method and recorded.host == request.host:
                if _stands_for(tree, live_tree):
                    return recorded
        return None

    @cached_property
    def _trees(self) -> list[Any]:
        return [_as_tree(request) for request in self._requests]

    def _without_ignored(self, request: Request) -> Request:
        request = self._mask(request)
        if "body" in self._rule.ignore:
            return replace(request, body=b"")
        return request

    def _without_secrets(self, request: Request) -> Request:
        hide = self._redactor.text
        hide(json.dumps(dict(request.headers)))  # This learns a token that is in the address too.
        request = self._without_ignored(request)
        body = hide(request.body.decode(errors="replace")).encode()
        return replace(request, path=hide(request.path), query=hide(request.query), body=body)


def _key_of(request: Request) -> _Key:
    body: object = request.body
    if _is_a_form(request):
        body = _pairs(request.body.decode(errors="replace"))
    with suppress(ValueError, RecursionError):
        body = json.dumps(json.loads(request.body), sort_keys=True)
    address = (request.method, request.host, unquote(request.path))
    return _Key(address, _pairs(request.query), body)


def _as_tree(request: Request) -> list[Any]:
    body: Any = request.body.decode(errors="replace")
    if _is_a_form(request):
        body = _pairs(body)
    with suppress(ValueError, RecursionError):
        body = json.loads(request.body)
    return [unquote(request.path), _pairs(request.query), body]


def _is_a_form(request: Request) -> bool:
    return "x-www-form-urlencoded" in request.headers.get("content-type", "")


def _pairs(form: str) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(parse_qsl(form, keep_blank_values=True)))


def _stands_for(recorded: Any, live: Any) -> bool:
    """Whether two trees are equal, where a mark stands for any secret."""
    if isinstance(recorded, str):
        return isinstance(live, str | int) and fills_in(recorded, str(live), within_quotes=True)
    if isinstance(recorded, dict) and isinstance(live, dict):
        if recorded.keys() != live.keys():
            return False
        return all(_stands_for(recorded[key], live[key]) for key in live)
    if isinstance(recorded, list | tuple) and isinstance(live, list | tuple):
        return len(recorded) == len(live) and all(map(_stands_for, recorded, live))
    return recorded == live
