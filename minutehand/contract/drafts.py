"""Requests that the document allows, from schemathesis. They are only ever handed to a fake, and never sent."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any
from urllib.parse import quote, urlencode

import hypothesis
import schemathesis
from hypothesis import strategies
from urllib3 import encode_multipart_formdata

from minutehand.contract.bodies import bounded
from minutehand.fake import Provider
from minutehand.fake.spec.operation import Operation, is_json
from minutehand.fake.spec.templates import listed, text
from minutehand.model.chance import chance
from minutehand.model.state import Doc
from minutehand.model.wire import Request

CREDENTIAL = "contract-test"
_MIN_FIELDS = 60
_FIELDS_PER_DRAFT = 15
_FORM = "application/x-www-form-urlencoded"
_IN_PATH = "in-path-"
"""A path's parameter is drawn as the query's, or schemathesis would rule out values with a `/`, such as an ARN."""


@dataclass(frozen=True)
class Draft:
    """A request, while its values can still be changed."""

    operation: Operation
    in_path: Doc
    query: Doc
    headers: Doc
    body: Any

    def request(self, provider: Provider) -> Request:
        """The request itself, with a credential where the manifest looks for one."""
        manifest = provider.manifest
        host = manifest.hosts[0].partition("/")[0].replace("*", "x")
        path = self.operation.path
        for name, value in self.in_path.items():
            path = path.replace(f"{{{name}}}", quote(text(value), safe=""))
        query = dict(self.query)
        headers = {}
        for name, value in (manifest.sample_headers | self.headers).items():
            headers[name.lower()] = text(value)
        if manifest.auth.headers:
            headers[manifest.auth.headers[0].lower()] = f"Bearer {CREDENTIAL}"
        elif manifest.auth.arguments:
            query[manifest.auth.arguments[0]] = CREDENTIAL
        media, body = self._encoded_body()
        if body:
            headers["content-type"] = media
        return Request(self.operation.method, host, path, urlencode(_pairs(query)), headers, body)

    def _encoded_body(self) -> tuple[str, bytes]:
        """The body's media type and its bytes."""
        accepted = list(self.operation.spec.get("requestBody", {}).get("content", ()))
        if accepted and self.operation.body_schema is None:
            return accepted[0].replace("*", "x"), b"bytes"
        if self.body is None:
            return "", b""
        if any(is_json(media) for media in accepted) or not isinstance(self.body, dict):
            return _json_media(accepted), _as_json(self.body).encode()
        if _FORM in accepted or not self.body:
            return _FORM, urlencode(_pairs(self.body)).encode()
        body, media = encode_multipart_formdata(_pairs(self.body), "boundary-of-the-contract-test")
        return media, body


class Drafts:
    """Draws `count` drafts for each operation. The more there are, the more of a huge body's fields they cover."""

    def __init__(
        self, provider: Provider, operations: list[Operation], seed: int, count: int
    ) -> None:
        self._seed = seed
        self._count = count
        self._paths: dict[str, str] = {}
        room = max(_MIN_FIELDS, _FIELDS_PER_DRAFT * count)
        paths = {}
        for number, operation in enumerate(operations):
            path = f"/{number}"
            self._paths[operation.id] = path
            inputs = _inputs(operation, provider, room, chance(seed, operation.id))
            paths[path] = {"post": inputs}
        config = schemathesis.Config.from_dict(
            {"generation": {"allow-extra-parameters": False, "allow-x00": False}}
        )
        self._schema = schemathesis.openapi.from_dict(
            provider.document | {"paths": paths}, config=config
        )

    def each(self, operation: Operation, attempt: Callable[[Draft, bool], None]) -> None:
        """Call `attempt` with each draft, the plainest first, and with whether to link it, as three in four are.

        If it raises AssertionError, plainer drafts follow.
        """
        cases = self._schema[self._paths[operation.id]]["post"].as_strategy()

        @hypothesis.seed(self._seed)
        @hypothesis.settings(
            max_examples=self._count,
            database=None,
            deadline=None,
            phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
            suppress_health_check=list[Any](hypothesis.HealthCheck),
            report_multiple_bugs=False,
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(cases, strategies.sampled_from((True, True, True, False)))
        def run(case: schemathesis.Case, is_linked: bool) -> None:
            attempt(_draft_of(case, operation), is_linked)

        run()


def _draft_of(case: schemathesis.Case, operation: Operation) -> Draft:
    query = dict(case.query or {})
    in_path = {}
    for parameter in operation.parameters:
        if parameter["in"] == "path":
            drawn = query.pop(_IN_PATH + parameter["name"], None)
            spelling = ",".join(text(member) for member in listed(drawn))
            in_path[parameter["name"]] = spelling or "0"
    body = case.body if case.media_type else None
    return Draft(operation, in_path, query, dict(case.headers or {}), body)


def _inputs(operation: Operation, provider: Provider, room: int, chance: Random) -> Doc:
    """An operation's parameters and body, as schemathesis is to draw them."""
    # A selection of fields may rightly leave out what the document requires.
    selecting = {rule.argument for rule in operation.rules(provider.manifest.fields)}
    parameters = []
    for parameter in operation.parameters:
        name = parameter["name"]
        if name in selecting and not parameter.get("required"):
            continue
        if parameter["in"] == "path":
            schema = parameter["schema"]
            parameter = {"name": _IN_PATH + name, "in": "query", "required": True, "schema": schema}
        parameters.append(parameter)
    inputs: Doc = {"parameters": parameters, "responses": {"200": {"description": ""}}}
    if operation.body_schema is not None:
        schema = bounded(operation.body_schema, provider.schemas, room, chance)
        # A schema that lists fields and names no type allows any number too, which is not what it means.
        if operation.body_fields and not provider.schemas.types(operation.body_schema):
            schema["type"] = "object"
        content = {"application/json": {"schema": schema}}
        inputs["requestBody"] = {"required": True, "content": content}
    return inputs


def _json_media(media_types: list[str]) -> str:
    for media in media_types:
        if "json" in media and "*" not in media:
            return media
    return "application/json"


def _pairs(values: Doc) -> list[tuple[str, str]]:
    """The fields of a query or a form. A list of scalars repeats its name, and anything deeper is JSON."""
    pairs = []
    for name, value in values.items():
        members = listed(value)
        if isinstance(value, dict) or any(isinstance(member, dict | list) for member in members):
            pairs.append((name, _as_json(value)))
        else:
            pairs += [(name, text(member)) for member in members]
    return pairs


def _as_json(value: Any) -> str:
    return json.dumps(value, default=_as_hex)


def _as_hex(binary: Any) -> str:
    """schemathesis draws bytes, or an object that holds them in `data`."""
    return getattr(binary, "data", binary).hex()
