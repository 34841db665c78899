"""Requests that the document allows, from schemathesis. They are only ever handed to a fake, and never sent."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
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
FIELDS = 60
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
        auth = provider.manifest.auth
        path = self.operation.path
        for name, value in self.in_path.items():
            path = path.replace(f"{{{name}}}", quote(text(value), safe=""))
        query = self.query | dict.fromkeys(
            auth.arguments[:1] if not auth.headers else (), CREDENTIAL
        )
        headers = {
            name.lower(): text(value)
            for name, value in (provider.manifest.sample_headers | self.headers).items()
        }
        headers |= {name.lower(): f"Bearer {CREDENTIAL}" for name in auth.headers[:1]}
        media, body = self._encoded()
        host = provider.manifest.hosts[0].partition("/")[0].replace("*", "x")
        headers |= {"content-type": media} if body else {}
        return Request(self.operation.method, host, path, urlencode(_pairs(query)), headers, body)

    def _encoded(self) -> tuple[str, bytes]:
        kinds = list(self.operation.spec.get("requestBody", {}).get("content", ()))
        if kinds and self.operation.body_schema is None:
            return kinds[0].replace("*", "x"), b"bytes"
        if self.body is None:
            return "", b""
        if any(map(is_json, kinds)) or not isinstance(self.body, dict):
            media = next(
                (kind for kind in kinds if "json" in kind and "*" not in kind), "application/json"
            )
            return media, json.dumps(self.body, default=_bytes).encode()
        if "application/x-www-form-urlencoded" in kinds or not self.body:
            return "application/x-www-form-urlencoded", urlencode(_pairs(self.body)).encode()
        body, media = encode_multipart_formdata(_pairs(self.body), "boundary-of-the-contract-test")
        return media, body


class Drafts:
    """`count` for each operation. The more there are, the more of a huge body's fields they are drawn from."""

    def __init__(
        self, provider: Provider, operations: list[Operation], seed: int, count: int
    ) -> None:
        self._seed = seed
        self._count = count
        self._paths = {operation.id: f"/{n}" for n, operation in enumerate(operations)}
        room = max(FIELDS, FIELDS * count // 4)
        paths = {
            self._paths[one.id]: {"post": _asked_of(one, provider, room, chance(seed, one.id))}
            for one in operations
        }
        config = schemathesis.Config.from_dict(
            {"generation": {"allow-extra-parameters": False, "allow-x00": False}}
        )
        self._schema = schemathesis.openapi.from_dict(
            provider.document | {"paths": paths}, config=config
        )

    def each(self, operation: Operation, attempt: Callable[[Draft, bool], None]) -> None:
        """Call `attempt` with drafts, the plainest first. If it raises AssertionError, plainer ones follow."""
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
        def run(case: Any, linked: bool) -> None:
            query = dict(case.query or {})
            in_path = {
                one["name"]: ",".join(map(text, listed(query.pop(_IN_PATH + one["name"], None))))
                or "0"
                for one in operation.parameters
                if one["in"] == "path"
            }
            draft = Draft(operation, in_path, query, dict(case.headers or {}), None)
            attempt(replace(draft, body=case.body) if case.media_type else draft, linked)

        run()


def _asked_of(operation: Operation, provider: Provider, room: int, chance: Random) -> Doc:
    """Without the argument that selects fields, since a selection may rightly leave out what the document requires."""
    selecting = {rule.argument for rule in operation.rules(provider.manifest.fields)}
    parameters = [
        {"name": _IN_PATH + one["name"], "in": "query", "required": True, "schema": one["schema"]}
        if one["in"] == "path"
        else one
        for one in operation.parameters
        if one.get("required") or one["name"] not in selecting
    ]
    asked: Doc = {"parameters": parameters, "responses": {"200": {"description": ""}}}
    if operation.body_schema is not None:
        schema = bounded(operation.body_schema, provider.schemas, room, chance)
        # A schema that lists fields and names no type allows any number too, which is not what it means.
        if operation.body_fields and not provider.schemas.types(operation.body_schema):
            schema["type"] = "object"
        asked["requestBody"] = {
            "required": True,
            "content": {"application/json": {"schema": schema}},
        }
    return asked


def _pairs(values: Doc) -> list[tuple[str, str]]:
    def spelt(value: Any) -> list[str]:
        if isinstance(value, dict) or any(isinstance(one, dict | list) for one in listed(value)):
            return [json.dumps(value, default=_bytes)]
        return [text(one) for one in listed(value)]

    return [(name, one) for name, value in values.items() for one in spelt(value)]


def _bytes(value: Any) -> str:
    return getattr(value, "data", value).hex()
