"""A model server on loopback, in every wire format, that answers as a test tells it."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from minutehand.llm.calls import ModelCall
from minutehand.llm.talk import Reply
from minutehand.model.wire import Request, Response


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = []
        self.answer = lambda call: "OK"
        """From a call to text, a `Reply` or a `Response`."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        path, _, query = self.path.partition("?")
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers["content-length"]))
        call = ModelCall.recognise(Request("POST", "127.0.0.1", path, query, headers, body))
        self.server.calls.append(call)
        answer = self.server.answer(call)
        if isinstance(answer, str):
            answer = Reply(
                text=answer, input_tokens=11, output_tokens=7, id="1", model=call.model, created=1
            )
        response = answer if isinstance(answer, Response) else call.answer(answer)
        self.send_response(response.status)
        for name, value in {**response.headers, "content-length": len(response.body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def model_server():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
