import asyncio
import contextlib
import os
import queue
import socket
import ssl
import subprocess
import threading

import pytest

from minutehand.model.wire import Response
from minutehand.proxy.authority import Authority
from minutehand.proxy.environment import client_environment
from minutehand.proxy.server import Proxy


class Served:
    """A proxy on loopback, on a loop of its own. It says hello until a test sets `answer`."""

    def __init__(self, authority):
        self.authority = authority
        self.requests = []
        self.errors = []
        self.troubles = queue.Queue()
        self.holds = 0
        self.loop = asyncio.new_event_loop()
        self.loop.set_exception_handler(lambda _, context: self.errors.append(context))
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.proxy = Proxy(
            authority, self._answer, self._hold, self.errors.append, lambda *t: self.troubles.put(t)
        )
        self.port = self.listen()
        self.url = f"http://127.0.0.1:{self.port}"
        self.trust = ssl.create_default_context(cafile=authority.bundle)

    async def answer(self, request):
        return Response(200, {"Content-Type": "text/plain"}, b"hello")

    def listen(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.wait_for(self.proxy.serve(listener))
        return listener.getsockname()[1]

    def wait_for(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def connect(self, tls_name=None):
        plain = socket.create_connection(("127.0.0.1", self.port), 30)
        return self.trust.wrap_socket(plain, server_hostname=tls_name) if tls_name else plain

    def exchange(self, data):
        with self.connect() as client:
            client.sendall(data)
            client.shutdown(socket.SHUT_WR)
            return client.makefile("rb").read()

    def run(self, *command, **variables):
        """Run a client with the variables that an agent gets."""
        env = os.environ | client_environment(self.authority.bundle, self.url) | variables
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    async def _answer(self, request):
        self.requests.append(request)
        return await self.answer(request)

    @contextlib.contextmanager
    def _hold(self):
        self.holds += 1
        try:
            yield
        finally:
            self.holds -= 1


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("NO_GCE_CHECK", "true")


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority") / "with a space")


@pytest.fixture
def served(authority):
    served = Served(authority)
    yield served
    served.wait_for(served.proxy.close())
    served.loop.call_soon_threadsafe(served.loop.stop)
    served.thread.join()
    assert not asyncio.all_tasks(served.loop)
    served.loop.close()
    assert served.errors == []
