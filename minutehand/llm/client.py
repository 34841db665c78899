"""Our own questions to a model. The library words each request; the caller sends it, and so can record or replay it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, NamedTuple

from minutehand.llm.calls import ModelCall, refusal
from minutehand.model.errors import CannotRun
from minutehand.model.wire import Request, Response

if TYPE_CHECKING:
    import httpx2


class _Kind(NamedTuple):
    """Where pydantic-ai keeps the classes for a kind of model."""

    module: str
    model_class: str
    provider_class: str


_KINDS = {
    "openai": _Kind("openai", "OpenAIResponsesModel", "OpenAIProvider"),
    "openai-chat": _Kind("openai", "OpenAIChatModel", "OpenAIProvider"),
    "anthropic": _Kind("anthropic", "AnthropicModel", "AnthropicProvider"),
    "google": _Kind("google", "GoogleModel", "GoogleProvider"),
}
_MOST_TOKENS = 4096
"""With room for a model that thinks first."""
_LIBRARY_TIMEOUT = 600
_LONGEST_COMPLAINT = 200

type Schema = dict[str, Any]
type Send = Callable[[ModelCall], Response]


class NoAnswer(Exception):
    """The model is down, slow or off format."""


class Client:
    """Asks the model that a name such as `anthropic:NAME` stands for."""

    def __init__(self, name: str, timeout: float) -> None:
        kind_name, _, self._model_name = name.strip().partition(":")
        kind = _KINDS.get(kind_name.lower())
        if not kind or not self._model_name:
            choices = ", ".join(f"`{known}:NAME`" for known in _KINDS)
            raise CannotRun(f"MINUTEHAND_MODEL cannot be `{name}`. Write one of {choices}.")
        try:
            models = import_module(f"pydantic_ai.models.{kind.module}")
            providers = import_module(f"pydantic_ai.providers.{kind.module}")
        except ImportError:
            install = f'pip install "pydantic-ai-slim[{kind.module}]"'
            raise CannotRun(
                f"MINUTEHAND_MODEL needs Minutehand's `models` extra. Or: {install}"
            ) from None
        self._model_class = getattr(models, kind.model_class)
        self._provider_class = getattr(providers, kind.provider_class)
        self._timeout = timeout
        self.no_key = self._missing_key()
        """What to set, if the key is missing. Recorded answers need none."""

    def ask(self, instructions: str, data: str, send: Send, schema: Schema | None = None) -> str:
        """Return the model's answer, or raise `NoAnswer`. With a `schema`, JSON of that shape is asked for.

        The library is asynchronous and the world is not, so it gets a thread. `send` is called on
        this one.
        """
        requests: SimpleQueue[tuple[Request, Future[Response]] | None] = SimpleQueue()

        def carry(request: Request) -> Response:
            response: Future[Response] = Future()
            requests.put((request, response))
            return response.result()

        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(asyncio.run, self._ask(instructions, data, schema, carry))
            answer.add_done_callback(lambda _: requests.put(None))
            while waiting := requests.get():
                request, response = waiting
                _send_and_settle(request, response, send)
        error = answer.exception()
        if error:
            raise NoAnswer(_complaint(error))
        return answer.result()

    def send_out(self, request: Request) -> Response:
        """Send a request to the real model."""
        import httpx2

        if self.no_key:
            raise NoAnswer(self.no_key)
        url = httpx2.URL(
            scheme=request.scheme, host=request.host, port=request.port, path=request.path
        )
        try:
            response = httpx2.post(
                url,
                params=request.query,
                headers=request.headers,
                content=request.body,
                timeout=self._timeout,
            )
        except httpx2.TimeoutException:
            complaint = f"gave no answer in {self._timeout:g} s (MINUTEHAND_MODEL_TIMEOUT)"
            raise NoAnswer(complaint) from None
        except httpx2.HTTPError as error:
            raise NoAnswer(f"cannot be reached at {request.host}:{request.port}: {error}") from None
        headers = dict(response.headers.items())
        headers.pop("content-encoding", None)  # httpx has undone it
        return Response(response.status_code, headers, response.content)

    def _missing_key(self) -> str | None:
        from pydantic_ai.exceptions import UserError

        try:
            self._provider_class()
        except UserError as error:
            advice, _, _ = str(error).partition(" or pass it")
            return f"has no key. {advice}"
        return None

    async def _ask(
        self,
        instructions: str,
        data: str,
        schema: Schema | None,
        carry: Callable[[Request], Response],
    ) -> str:
        import httpx2
        from pydantic_ai.direct import model_request
        from pydantic_ai.messages import ModelRequest
        from pydantic_ai.models import ModelRequestParameters
        from pydantic_ai.output import OutputObjectDefinition

        def handle(sent: httpx2.Request) -> httpx2.Response:
            response = carry(_as_our_request(sent))
            headers = dict(response.headers)
            return httpx2.Response(response.status, headers=headers, content=response.body)

        api_key = "unused" if self.no_key else None
        prompt = ModelRequest.user_text_prompt(data, instructions=instructions)
        transport = httpx2.MockTransport(handle)
        async with httpx2.AsyncClient(transport=transport, timeout=_LIBRARY_TIMEOUT) as http:
            provider = self._provider_class(http_client=http, api_key=api_key)
            model = self._model_class(self._model_name, provider=provider)
            parameters = ModelRequestParameters()
            if schema:
                is_native = model.profile.get("supports_json_schema_output")
                parameters = ModelRequestParameters(
                    output_mode="native" if is_native else "prompted",
                    output_object=OutputObjectDefinition(schema, name="reading", strict=True),
                )
            answer = await model_request(
                model,
                [prompt],
                model_settings={"max_tokens": _MOST_TOKENS},
                model_request_parameters=parameters,
            )
        return answer.text or ""


def _send_and_settle(request: Request, future: Future[Response], send: Send) -> None:
    """Send a request, and give `future` a result whatever `send` raises, so that its thread ends."""
    response = refusal("Not sent.")
    try:
        call = ModelCall.recognise(request)
        if call:
            response = send(call)
    finally:
        future.set_result(response)


def _complaint(error: BaseException) -> str:
    """What the model did, in one short line."""
    status = getattr(error, "status_code", None)
    if status:
        complaint = f"answered {status}: {getattr(error, 'body', '')}"
    else:
        complaint = f"answered off format: {error}"
    return " ".join(complaint.split())[:_LONGEST_COMPLAINT]


def _as_our_request(sent: "httpx2.Request") -> Request:
    url = sent.url
    default_port = 443 if url.scheme == "https" else 80
    return Request(
        method=sent.method,
        host=url.host,
        path=url.path,
        query=url.query.decode(),
        headers=dict(sent.headers),
        body=sent.content,
        scheme=url.scheme,
        port=url.port or default_port,
    )
