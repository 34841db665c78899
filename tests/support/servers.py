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
        answer = json.dumps(
            self.server.answers.pop(0) if self.server.answers else {"path": self.path}
        ).encode()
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
        server.seen, server.answers = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def program(name):
    """CI has every program, so only elsewhere may a test be skipped for want of one."""
    found = shutil.which(name) or next(iter(glob(f"/usr/lib/postgresql/*/bin/{name}")), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed: see .ci/install-runtimes"
        )
    return found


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
        how = {
            "cwd": folder,
            "user": "nobody" if os.getuid() == 0 else None,
        }  # it refuses to run as root
        if how["user"]:
            shutil.chown(folder, how["user"])
        setup = [
            program("initdb"),
            "-D",
            "data",
            "-U",
            "agent",
            "-A",
            "trust",
            "--no-sync",
            "--no-locale",
            "-E",
            "UTF8",
        ]
        subprocess.run(setup, check=True, capture_output=True, **how)
        command = [
            program("postgres"),
            "-D",
            "data",
            "-F",
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-k",
            "",
        ]
        with _running(command, "ready to accept", **how):
            yield port
