"""Our own questions to a model. The library words each request; the caller sends it, and so can record or replay it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from queue import SimpleQueue
from typing import Any

from minutehand.llm.calls import ModelCall, refusal
from minutehand.model.errors import CannotRun
from minutehand.model.wire import Request, Response

_KINDS = {
    "openai": ("openai", "OpenAIResponsesModel", "OpenAIProvider"),
    "openai-chat": ("openai", "OpenAIChatModel", "OpenAIProvider"),
    "anthropic": ("anthropic", "AnthropicModel", "AnthropicProvider"),
    "google": ("google", "GoogleModel", "GoogleProvider"),
}
_MOST_TOKENS = 4096
"""With room for a model that thinks first."""

type Send = Callable[[ModelCall], Response]


class NoAnswer(Exception):
    """The model is down, slow or off format."""


class Client:
    def __init__(self, name: str, timeout: float) -> None:
        kind, _, self._model_name = name.strip().partition(":")
        if kind.lower() not in _KINDS or not self._model_name:
            kinds = ", ".join(f"`{one}:NAME`" for one in _KINDS)
            raise CannotRun(f"MINUTEHAND_MODEL cannot be `{name}`. Write one of {kinds}.")
        module, model, provider = _KINDS[kind.lower()]
        try:
            self._model_class = getattr(import_module(f"pydantic_ai.models.{module}"), model)
            self._provider_class = getattr(
                import_module(f"pydantic_ai.providers.{module}"), provider
            )
        except ImportError:
            install = f'pip install "pydantic-ai-slim[{module}]"'
            raise CannotRun(
                f"MINUTEHAND_MODEL needs Minutehand's `models` extra. Or: {install}"
            ) from None
        from pydantic_ai.exceptions import UserError

        self._timeout = timeout
        self.no_key: str | None = None
        """What to set, if the key is missing. Recorded answers need none."""
        try:
            self._provider_class()
        except UserError as error:
            self.no_key = f"has no key. {str(error).partition(' or pass it')[0]}"

    def ask(self, instructions: str, data: str, send: Send) -> str:
        """The library is asynchronous and the world is not, so it gets a thread. `send` is called on this one."""
        asked: SimpleQueue[tuple[Request, Future[Response]] | None] = SimpleQueue()

        def carry(request: Request) -> Response:
            asked.put((request, answer := Future()))
            return answer.result()

        with ThreadPoolExecutor(1) as pool:
            done = pool.submit(asyncio.run, self._ask(instructions, data, carry))
            done.add_done_callback(lambda _: asked.put(None))
            while item := asked.get():
                request, answer = item
                response = refusal("Not sent.")  # so that the thread ends, whatever `send` raises
                try:
                    call = ModelCall.recognise(request)
                    if call:
                        response = send(call)
                finally:
                    answer.set_result(response)
        error = done.exception()
        if error:
            status = getattr(error, "status_code", None)
            if status:
                how = f"answered {status}: {getattr(error, 'body', '')}"
            else:
                how = f"answered off format: {error}"
            raise NoAnswer(" ".join(how.split())[:200])
        return done.result()

    def send_out(self, request: Request) -> Response:
        import httpx2

        if self.no_key:
            raise NoAnswer(self.no_key)
        url = httpx2.URL(
            scheme=request.scheme, host=request.host, port=request.port, path=request.path
        )
        try:
            got = httpx2.post(
                url,
                params=request.query,
                headers=request.headers,
                content=request.body,
                timeout=self._timeout,
            )
        except httpx2.TimeoutException:
            raise NoAnswer(
                f"gave no answer in {self._timeout:g} s (MINUTEHAND_MODEL_TIMEOUT)"
            ) from None
        except httpx2.HTTPError as error:
            raise NoAnswer(f"cannot be reached at {request.host}:{request.port}: {error}") from None
        return Response(
            got.status_code,
            {k: v for k, v in got.headers.items() if k != "content-encoding"},
            got.content,
        )

    async def _ask(self, instructions: str, data: str, carry: Callable[[Request], Response]) -> str:
        import httpx2
        from pydantic_ai.direct import model_request
        from pydantic_ai.messages import ModelRequest

        def handle(sent: Any) -> httpx2.Response:
            url = sent.url
            port = sent.url.port or (443 if sent.url.scheme == "https" else 80)
            query = url.query.decode()
            headers = dict(sent.headers)
            response = carry(
                Request(
                    sent.method, url.host, url.path, query, headers, sent.content, url.scheme, port
                )
            )
            return httpx2.Response(
                response.status, headers=dict(response.headers), content=response.body
            )

        async with httpx2.AsyncClient(transport=httpx2.MockTransport(handle), timeout=600) as http:
            provider = self._provider_class(
                http_client=http, api_key="unused" if self.no_key else None
            )
            model = self._model_class(self._model_name, provider=provider)
            prompt = ModelRequest.user_text_prompt(data, instructions=instructions)
            return (
                await model_request(model, [prompt], model_settings={"max_tokens": _MOST_TOKENS})
            ).text or ""
