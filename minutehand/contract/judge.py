"""Whether an answer is one that the document describes, in the opinion of openapi-core."""

import json
from types import SimpleNamespace
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker
from jsonschema.exceptions import best_match
from jsonschema_path import SchemaPath
from openapi_core.validation.response import V31ResponseDataValidator

from minutehand.fake import Provider
from minutehand.fake.spec.operation import Operation
from minutehand.fake.spec.schemas import parts_of
from minutehand.model.acts import Refused
from minutehand.model.outcome import Outcome
from minutehand.model.state import Doc


def refused(outcome: Outcome) -> bool:
    return any(isinstance(act, Refused) for act in outcome.acts)


def succeeded(outcome: Outcome) -> bool:
    answered = outcome.response is not None and outcome.response.status < 400
    return answered and outcome.fidelity != "unmodelled" and not refused(outcome)


class Judge:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._components = {
            "schemas": {name: self._read(one) for name, one in provider.schemas.named.items()}
        }
        self._validators: dict[tuple[str, str], V31ResponseDataValidator] = {}

    def fault(self, outcome: Outcome) -> str | None:
        response = outcome.response
        if not response or not outcome.operation or outcome.fidelity == "unmodelled":
            return None
        if response.status >= 500:
            return f"It answered {response.status}."
        operation = self._provider.operations[outcome.operation]
        listed = operation.spec.get("responses", {})
        successes = [code for code in listed if code[0] in "23"]
        codes = [str(response.status), f"{response.status // 100}XX"]
        if refused(outcome):
            # Some services refuse with 200. Where `default` is all there is, it describes success.
            codes = (codes if response.status >= 300 else []) + (["default"] if successes else [])
        code = next(
            (
                code
                for code in (*codes, *(() if refused(outcome) else ["default"]))
                if code in listed
            ),
            None,
        )
        if code is None:
            # Few documents list every error.
            unlisted = bool(successes) and response.status < 300 and not refused(outcome)
            if not unlisted:
                return None
            return f"The document does not list the status {response.status}."
        media = response.headers.get("content-type", "application/json")
        schema = operation.response(
            int(code) if code.isdigit() else response.status if code != "default" else 999
        )[1]
        if (
            schema is None
            or "json" not in media
            or response.status in (204, 304)
            or operation.method == "HEAD"
        ):
            return None
        asked: Any = SimpleNamespace(host_url="http://fake", path="/", method="get")
        answer: Any = SimpleNamespace(
            status_code=200, content_type="application/json", data=response.body, headers={}
        )
        error = next(
            iter(self._validator(operation, code, schema).iter_errors(asked, answer)), None
        )
        return error and f"The {response.status} answer does not fit the document: {_reason(error)}"

    def _read(self, schema: Doc) -> Doc:
        """As it holds for an answer, which need not have what is write-only."""
        parts = [copy := json.loads(json.dumps(schema))]
        for part in parts:
            parts += parts_of(part)
            if "required" in part:
                own = part.get("properties", {})
                part["required"] = [
                    name for name in part["required"] if not own.get(name, {}).get("writeOnly")
                ]
        return copy

    def _validator(self, operation: Operation, code: str, schema: Any) -> V31ResponseDataValidator:
        """Over a document of this one answer, as the fake has already routed the request."""
        if (operation.id, code) not in self._validators:
            responses = {
                "200": {
                    "description": "",
                    "content": {"application/json": {"schema": self._read(schema)}},
                }
            }
            document = {
                "openapi": "3.1.0",
                "paths": {"/": {"get": {"responses": responses}}},
                "components": self._components,
            }
            self._validators[operation.id, code] = V31ResponseDataValidator(
                SchemaPath.from_dict(document), extra_format_validators={"time": _is_time}
            )
        return self._validators[operation.id, code]


def _is_time(value: Any) -> bool:
    """openapi-core knows only the oldest JSON Schema's time, which has no offset, and today's must have one."""
    return Draft202012Validator.FORMAT_CHECKER.conforms(value, "time") or FormatChecker().conforms(
        value, "time"
    )


def _reason(error: BaseException) -> str:
    cause = error.__cause__ or error
    found = best_match(getattr(cause, "schema_errors", ()))
    if found:
        return f"at {found.json_path}, {found.message[:300]}."
    return f"{str(cause)[:300]}."
