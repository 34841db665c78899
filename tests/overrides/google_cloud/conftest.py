"""Google's clients over transports that hand each request to a fake. Nothing is sent."""

import asyncio
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import grpc
import pytest
import requests
from urllib3 import HTTPResponse

from minutehand.model.acts import Refused
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog
from minutehand.router.grpc import transcode
from tests.support.fakes import World

CATALOG = Catalog(Path(__file__).parent)


class Failed(grpc.RpcError, grpc.Call):
    def __init__(self, trailers):
        self.trailers = trailers

    def code(self):
        return next(
            code for code in grpc.StatusCode if str(code.value[0]) == self.trailers["grpc-status"]
        )

    def details(self):
        return requests.utils.unquote(self.trailers["grpc-message"])

    def result(self):
        raise self

    def trailing_metadata(self):
        return None

    initial_metadata = is_active = time_remaining = cancel = add_callback = trailing_metadata


class Cloud(World, grpc.Channel):
    """A world that is also a gRPC channel."""

    subscribe = unsubscribe = unary_stream = stream_unary = stream_stream = close = None

    def ask(self, request):
        return self.observe(self.fake.call(request, self.now)).response

    def grpc(self, path, body):
        async def answer(request):
            return self.ask(request)

        provider = self.fake.provider
        request = Request(
            "POST", provider.manifest.hosts[0], path, "", {"authorization": "Bearer test"}, body
        )
        return asyncio.run(transcode(CATALOG.entry(provider.name), request, answer))

    def unary_unary(self, path, request_serializer, response_deserializer, *_, **__):
        class Method:
            @staticmethod
            def with_call(message, **_):
                data = request_serializer(message)
                response = self.grpc(path, b"\0" + len(data).to_bytes(4) + data)
                if response.trailers["grpc-status"] != "0":
                    raise Failed(response.trailers)
                return response_deserializer(response.body[5:]), Failed(response.trailers)

        return Method()

    @contextmanager
    def refuses(self, kind, words, why):
        with pytest.raises(kind, match=words):
            yield
        assert [act.why for act in self.last.acts if isinstance(act, Refused)] == [why]


@pytest.fixture
def cloud(monkeypatch):
    """`cloud(name)` gives a world, which also answers all that is sent through `requests`."""

    def make(name):
        world = Cloud(name)

        def send(adapter, sent, **_):
            url = urlsplit(sent.url)
            assert CATALOG.for_request(url.hostname, url.path) == name
            headers = {key.lower(): value for key, value in sent.headers.items()}
            body = sent.body.encode() if isinstance(sent.body, str) else sent.body or b""
            answer = world.ask(
                Request(sent.method, url.hostname, url.path, url.query, headers, body)
            )
            raw = HTTPResponse(
                BytesIO(answer.body), answer.headers, answer.status, preload_content=False
            )
            return adapter.build_response(sent, raw)

        monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
        return world

    monkeypatch.setenv("NO_GCE_CHECK", "true")
    return make
