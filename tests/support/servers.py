"""Real servers on loopback, for the agent to reach."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from glob import glob
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("content-length") or 0))
        self.server.seen.append((self.command, self.path, dict(self.headers), body))
        if "slow" in self.path:
            time.sleep(0.3)
        document = self.server.answers.pop(0) if self.server.answers else {"path": self.path}
        answer = json.dumps(document).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def web():
    """Gives its `answers` in turn, and then each request's path. `seen` holds the requests."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.seen = []
        server.answers = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def program(name):
    """Find a program. CI has them all, so only elsewhere may a test be skipped for want of one."""
    on_path = shutil.which(name)
    if on_path:
        return on_path
    with_postgres = glob(f"/usr/lib/postgresql/*/bin/{name}")
    if with_postgres:
        return with_postgres[0]
    reason = f"{name} is not installed: see .ci/install-runtimes"
    if os.environ.get("CI"):
        pytest.fail(reason)
    return pytest.skip(reason)


@contextmanager
def _running(command, ready, **how):
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **how
    ) as server:
        try:
            assert any(ready in line for line in server.stdout)
            yield
        finally:
            server.terminate()
            server.communicate()


@pytest.fixture
def redis(tmp_path):
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with _running([*command, "--enable-debug-command", "yes"], "Ready to accept", cwd=tmp_path):
        yield port


@pytest.fixture
def postgres():
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        user = None
        if os.getuid() == 0:
            user = "nobody"  # it refuses to run as root
            shutil.chown(folder, user)
        setup = [program("initdb"), "-D", "data", "-U", "agent", "-A", "trust"]
        setup += ["--no-sync", "--no-locale", "-E", "UTF8"]
        subprocess.run(setup, check=True, capture_output=True, cwd=folder, user=user)
        address = ["-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command = [program("postgres"), "-D", "data", "-F", *address]
        with _running(command, "ready to accept", cwd=folder, user=user):
            yield port
