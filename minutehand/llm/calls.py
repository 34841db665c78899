"""One call to a model, in any vendor's wire format: recognised, read, patched and answered."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self
from urllib.parse import quote, unquote

from minutehand.llm.formats import anthropic, gemini, openai_chat, openai_responses
from minutehand.llm.talk import Doc, Prompt, Reply, as_json
from minutehand.model.wire import Request, Response

FORMATS = {
    "openai-chat": openai_chat,
    "openai": openai_responses,
    "anthropic": anthropic,
    "google": gemini,
}

_SIGNS = (
    ("openai-chat", "/chat/completions", {"messages"}),
    ("openai", "/responses", {"model", "input"}),
    ("openai", "/responses", {"prompt"}),
    ("anthropic", "/messages", {"model", "messages"}),
    ("google", (":generateContent", ":streamGenerateContent"), {"contents"}),
)
_MODEL_IN_PATH = re.compile(r"(?:(?<=/models/)|(?<=/deployments/))[^/:]+")
_PROSE = {"system", "instructions", "input", "content", "text", "output", "description"}
_MISSHAPEN = (LookupError, TypeError, AttributeError, ValueError, RecursionError)
_JSON = {"content-type": "application/json"}


@dataclass(frozen=True)
class ModelCall:
    request: Request
    format: str
    """A key of `FORMATS`."""
    body: Doc

    @classmethod
    def recognise(cls, request: Request) -> Self | None:
        """By its path and its shape, so that any compatible base URL counts."""
        try:
            body = json.loads(request.body)
            path, keys = unquote(request.path), body.keys()
        except _MISSHAPEN:
            return None
        return next(
            (
                cls(request, name, body)
                for name, end, needs in _SIGNS
                if path.endswith(end) and keys >= needs
            ),
            None,
        )

    @property
    def model(self) -> str:
        in_path = _MODEL_IN_PATH.search(self.request.path)
        if in_path:
            return unquote(in_path[0])
        return str(self.body.get("model", ""))

    @property
    def streamed(self) -> bool:
        return bool(self.body.get("stream")) or self.request.path.endswith("streamGenerateContent")

    @cached_property
    def prompt(self) -> Prompt | None:
        """None if the body is not as its format requires."""
        try:
            return FORMATS[self.format].read_prompt(self.body)
        except _MISSHAPEN:
            return None

    def with_text(self, find: str, text: str) -> Self:
        """With `find` replaced in the prompt and the tools' descriptions. This very call, if it is not there."""
        body = _replaced(self.body, find, text)
        if body == self.body:
            return self
        return self._with(body, self.request.path)

    def with_model(self, name: str) -> Self:
        path, in_path = _MODEL_IN_PATH.subn(
            quote(name.removeprefix("models/"), safe=""), self.request.path
        )
        return self._with(
            self.body if in_path and "model" not in self.body else self.body | {"model": name}, path
        )

    def answer(self, reply: Reply) -> Response:
        form = FORMATS[self.format]
        # Without `alt=sse`, Gemini streams one JSON list.
        if self.streamed and (self.format != "google" or "alt=sse" in self.request.query):
            return Response(
                200, {"content-type": "text/event-stream"}, form.stream(reply, self.body).encode()
            )
        whole = form.whole(reply, self.body)
        return Response(200, _JSON, json.dumps([whole] if self.streamed else whole).encode())

    def read(self, body: bytes) -> Reply:
        """What a response says, streamed or not. Empty if it cannot be read."""
        try:
            if body.lstrip().startswith((b"{", b"[")):
                docs = json.loads(body)
            else:
                docs = [json.loads(line) for line in re.findall(rb"(?m)^data: ?(\{.*\})\r?$", body)]
            return FORMATS[self.format].read_reply(docs if isinstance(docs, list) else [docs])
        except _MISSHAPEN:
            return Reply()

    def _with(self, body: Doc, path: str) -> Self:
        # An unpaired surrogate can only be written as JSON's escape for it.
        encoded = as_json(body).encode(errors="backslashreplace")
        return replace(self, request=replace(self.request, path=path, body=encoded), body=body)


def refusal(message: str) -> Response:
    """An error that each vendor's SDK shows as its own, and none retries."""
    error = {
        "type": "invalid_request_error",
        "message": message,
        "code": 400,
        "status": "INVALID_ARGUMENT",
    }
    return Response(400, _JSON, json.dumps({"type": "error", "error": error}).encode())


def _replaced(value: Any, find: str, text: str, prose: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(inner, find, text, key in _PROSE) for key, inner in value.items()}
    if isinstance(value, list):
        return [_replaced(inner, find, text, prose) for inner in value]
    if prose and isinstance(value, str):
        return value.replace(find, text)
    return value
