"""The proxy alone, with a canned answer: its calls against the floor's, and its start against mitmproxy's import."""

import asyncio
import contextlib
import http.client
import os
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import requests
from slack_sdk import WebClient

from benchmarks.floor import CANNED, floor, serving
from minutehand.model.wire import Request, Response
from minutehand.proxy.authority import Authority
from minutehand.proxy.environment import client_environment
from minutehand.proxy.server import Proxy

CALLS = 500
STARTS = 5


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        authority = Authority(Path(folder))
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            del os.environ[name]
        os.environ.update(client_environment(authority.bundle, None))
        with floor(authority) as floor_url, serving(_serve, authority) as proxy_url:
            tunnel = proxy_url.replace("https", "http")
            _compare_calls("slack_sdk, a new connection each", _slack(floor_url), _slack(proxy_url))
            _compare_calls("the same through CONNECT", _slack(floor_url), _slack(proxy_url, tunnel))
            _compare_calls("requests, one kept connection", _kept(floor_url), _kept(proxy_url))
            _compare_calls("http.client, one kept connection", _bare(floor_url), _bare(proxy_url))
    pairs = [
        (_import_cpu("minutehand.proxy.server"), _import_cpu("mitmproxy.proxy.server"))
        for _ in range(STARTS)
    ]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"import: {ours / bare:.2f} times that of mitmproxy's proxy core ({ours:.2f} s and {bare:.2f} s of CPU)"
    )


def _serve(listener: socket.socket, authority: Authority) -> None:
    async def answer(_: Request) -> Response:
        return Response(200, {"content-type": "application/json"}, CANNED)

    async def run() -> None:
        proxy = Proxy(authority, answer, contextlib.nullcontext, traceback.print_exception, print)
        await proxy.serve(listener)
        await asyncio.Event().wait()

    asyncio.run(run())


def _slack(url: str, proxy: str | None = None) -> Callable[[], object]:
    client = WebClient("xoxb-benchmark", base_url=f"{url}/api/", proxy=proxy)
    return lambda: client.chat_postMessage(channel="C1", text="Hello")


def _kept(url: str) -> Callable[[], object]:
    session = requests.Session()
    message = {"channel": "C1", "text": "Hello"}
    return lambda: session.post(f"{url}/api/chat.postMessage", json=message).json()


def _bare(url: str) -> Callable[[], object]:
    connection = http.client.HTTPSConnection(url.removeprefix("https://"))

    def call() -> bytes:
        connection.request("POST", "/api/chat.postMessage", b'{"channel": "C1", "text": "Hello"}')
        return connection.getresponse().read()

    return call


def _compare_calls(
    label: str, to_floor: Callable[[], object], to_proxy: Callable[[], object]
) -> None:
    """The calls alternate, so that a busy machine slows both alike."""
    pairs = [(_seconds(to_floor), _seconds(to_proxy)) for _ in range(CALLS)]
    base, ours = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    print(f"{label}: {ours / base:.2f} times the floor ({ours:.2f} ms and {base:.2f} ms)")


def _seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def _import_cpu(module: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", f"import {module}"], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    main()
