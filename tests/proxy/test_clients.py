"""Real clients, given only the variables that an agent gets."""

import shutil
import sys
from pathlib import Path

import pytest

from minutehand.model.wire import Response

URL = "https://api.example.test/v1/a%2Fb:run?q=a%20b"
AGENTS = Path(__file__).parent / "agents"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def assert_called(served, result):
    assert result.stdout.strip() == "hello", result.stderr
    [request] = served.requests
    assert (request.method, request.scheme) == ("POST", "https")
    assert (request.host, request.port) == ("api.example.test", 443)
    assert (request.path, request.query, request.body) == ("/v1/a%2Fb:run", "q=a%20b", b"hi")
    assert served.troubles.empty()


@pytest.mark.parametrize("client", ["urllib", "requests", "httpx", "aiohttp"])
def test_a_python_client_reaches_the_answer(served, client):
    assert_called(served, served.run(sys.executable, AGENTS / "post.py", client, URL))


@needs("curl")
@pytest.mark.parametrize("version", ["--http1.0", "--http1.1", "--http2"])
@pytest.mark.parametrize("direct", [False, True])
def test_curl_reaches_the_answer(served, version, direct):
    route = ["--noproxy", "*", "--connect-to", f"::127.0.0.1:{served.listen()}"] if direct else []
    assert_called(served, served.run("curl", "-sS", version, *route, "-d", "hi", URL))


@needs("node")
def test_node_reaches_the_answer_by_server_name(served):
    assert_called(served, served.run("node", AGENTS / "post.js", str(served.port)))


@needs("javac")
def test_java_reaches_the_answer(served):
    assert_called(served, served.run("java", "-XX:TieredStopAtLevel=1", AGENTS / "Post.java", URL))


@pytest.mark.parametrize("tls", [True, False])
def test_grpc_gets_messages_and_statuses(served, tls):
    async def answer(request):
        headers = {"content-type": "application/grpc"}
        if request.path.endswith("Echo"):
            return Response(200, headers, request.body, {"grpc-status": "0"})
        return Response(200, headers, trailers={"grpc-status": "5", "grpc-message": "no such task"})

    served.answer = answer
    command = [sys.executable, AGENTS / "grpc_calls.py"]
    if not tls:
        command.append(f"127.0.0.1:{served.port}")
    result = served.run(*command)
    assert result.stdout == "300000\nNOT_FOUND no such task\n", result.stderr


@pytest.mark.parametrize("client", ["python", pytest.param("node", marks=needs("node"))])
def test_a_client_that_does_not_trust_us_is_reported(served, client):
    if client == "node":
        served.run("node", AGENTS / "post.js", str(served.port), NODE_EXTRA_CA_CERTS="")
    else:
        served.run(
            sys.executable,
            "-c",
            f"import requests; requests.get({URL!r}, verify=requests.certs.where())",
        )
    host, sentence = served.troubles.get(timeout=10)
    assert host == "api.example.test"
    assert "accept our certificate" in sentence
