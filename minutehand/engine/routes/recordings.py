"""Opens the sources that an agent file's `replay` hosts are answered from."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

from minutehand.engine.routes.recording import Exchange, Recording, read_har
from minutehand.files.agent_file.outbound import Outbound
from minutehand.model.errors import BadFiles, CannotRun, Problem
from minutehand.model.wire import Request, Response
from minutehand.record.folder import RunFolder
from minutehand.record.masking import Mask
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor, fills_in
from minutehand.record.writer import Writer
from minutehand.world.world import World

_ANSWERED = """
    SELECT method, host, path, query, request_headers, CAST(request_body AS BLOB),
        status, response_headers, CAST(response_body AS BLOB)
    FROM calls JOIN (SELECT seq, data FROM event) USING (seq)
    WHERE status AND fidelity != 'refused' AND json_extract(data, '$.error') IS NULL ORDER BY seq"""


class _RecordingWithoutSecrets(Recording):
    """Credentials need not be equal, and a record holds none, so requests are compared without them.

    What is known to be a secret grows during a run, and so may differ from what was known when a request was recorded.
    """

    def __init__(self, exchanges: list[Exchange], rule: Outbound, redactor: Redactor) -> None:
        self._rule = rule
        self._redactor = redactor
        self._mask = Mask((*rule.redact, *rule.ignore))
        hidden = [(self._hidden(request), response) for request, response in exchanges]
        super().__init__(hidden, lambda request: request)
        self._requests = [request for request, _ in hidden]

    def answer(self, request: Request) -> Response | None:
        response = super().answer(self._hidden(request))
        if response:
            return response
        live = _parts(self._masked(request))
        for recorded, parts in self._in_parts:
            if (recorded.method, recorded.host) == (request.method, request.host) and _stands_for(
                parts, live
            ):
                return super().answer(recorded)
        return None

    def difference(self, request: Request) -> str:
        return super().difference(self._hidden(request))

    @cached_property
    def _in_parts(self) -> list[tuple[Request, list[Any]]]:
        return [(request, _parts(request)) for request in self._requests]

    def _masked(self, request: Request) -> Request:
        request = self._mask(request)
        if "body" in self._rule.ignore:
            return replace(request, body=b"")
        return request

    def _hidden(self, request: Request) -> Request:
        hide = self._redactor.text
        hide(json.dumps(dict(request.headers)))  # to learn a token that is in the address too
        request = self._masked(request)
        body = hide(request.body.decode(errors="replace")).encode()
        return replace(request, path=hide(request.path), query=hide(request.query), body=body)


def recordings(world: World) -> dict[int, Recording]:
    """By their place in `outbound`."""
    source = world.setting.agent_source
    found = {}
    problems = []
    for place, rule in enumerate(world.setting.agent.outbound):
        try:
            if rule.source:
                exchanges = _exchanges(rule.source, Path(source.file).parent, world.record)
                found[place] = _RecordingWithoutSecrets(exchanges, rule, world.record.redactor)
        except CannotRun as error:
            fix = "The fault lies with the agent file, not the agent: `source` is a HAR file, or an earlier run's id."
            problems.append(
                Problem(source.file, source.line("outbound", place, "source"), str(error), fix)
            )
    if problems:
        raise BadFiles(problems)
    return found


def _exchanges(source: str, folder: Path, own_record: Writer) -> list[Exchange]:
    path = folder / Path(source).expanduser()
    if source.isalnum() and not path.is_file():
        shelf = RunFolder(own_record.path.parents[1])
        if source.lower() == "last":
            earlier = [one for one in shelf.newest_first() if not shelf.is_running(one)]
            if not earlier:
                raise CannotRun(f"There is no earlier run in {shelf.folder}.")
            source = earlier[0]
        path = shelf.path(shelf.find(source))
    if path.suffix != ".sqlite" or not path.is_file():
        return read_har(path)
    with Reader(path) as record:
        blanks = record.blanks(own_record.redactor)
    with Reader(path, blanks) as record:
        rows = record.query(_ANSWERED).rows
    return [
        (
            Request(method, host, path, query, json.loads(asked), sent),
            Response(status, json.loads(answered), body),
        )
        for method, host, path, query, asked, sent, status, answered, body in rows
    ]


def _parts(request: Request) -> list[Any]:
    body: Any = request.body.decode(errors="replace")
    if "x-www-form-urlencoded" in request.headers.get("content-type", ""):
        body = sorted(parse_qsl(body, keep_blank_values=True))
    with suppress(ValueError, RecursionError):
        body = json.loads(request.body)
    return [unquote(request.path), sorted(parse_qsl(request.query, keep_blank_values=True)), body]


def _stands_for(recorded: Any, live: Any) -> bool:
    """Whether two trees are equal, where a mark stands for any secret."""
    if isinstance(recorded, str):
        return isinstance(live, str | int) and fills_in(recorded, str(live), within_quotes=True)
    if isinstance(recorded, dict) and isinstance(live, dict):
        return recorded.keys() == live.keys() and all(
            _stands_for(recorded[key], live[key]) for key in live
        )
    if isinstance(recorded, list | tuple) and isinstance(live, list | tuple):
        return len(recorded) == len(live) and all(map(_stands_for, recorded, live))
    return recorded == live
