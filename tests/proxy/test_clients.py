"""Real clients, given only the variables that an agent gets."""

import shutil
import sys

import pytest

from minutehand.model.wire import Response

URL = "https://api.example.test/v1/a%2Fb:run?q=a%20b"

PYTHON = {
    "urllib": "import urllib.request as u; print(u.urlopen(URL, b'hi').read().decode())",
    "requests": "import requests; print(requests.post(URL, data=iter([b'h', b'i'])).text)",
    "httpx": "import httpx; r = httpx.Client(http2=True).post(URL, content='hi'); assert '2' in r.http_version\n"
    "print(r.text)",
    "aiohttp": """
import aiohttp, asyncio
async def main():
    async with aiohttp.ClientSession(trust_env=True) as session:
        print(await (await session.post(URL, data=b"hi", compress="deflate", expect100=True)).text())
asyncio.run(main())
""",
}
NODE = """
const options = {host: "127.0.0.1", port: process.argv[1], servername: "api.example.test", method: "POST",
                 path: "/v1/a%2Fb:run?q=a%20b", headers: {host: "api.example.test"}};
require("https").request(options, response => response.pipe(process.stdout)).end("hi");
"""
JAVA = """
import java.net.http.*;
class Call {
    public static void main(String[] arguments) throws Exception {
        var body = HttpRequest.BodyPublishers.ofString("hi");
        var request = HttpRequest.newBuilder(java.net.URI.create(arguments[0])).POST(body).build();
        System.out.print(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
    }
}
"""
GRPC = """
import grpc, sys
if sys.argv[1:]:
    channel = grpc.insecure_channel(sys.argv[1])
else:
    channel = grpc.secure_channel("api.example.test", grpc.ssl_channel_credentials())
print(len(channel.unary_unary("/tasks.Tasks/Echo")(b"x" * 300_000, timeout=30)))
try:
    channel.unary_unary("/tasks.Tasks/Missing")(b"", timeout=30)
except grpc.RpcError as error:
    print(error.code().name, error.details())
"""


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def assert_called(served, result):
    assert result.stdout.strip() == "hello", result.stderr
    [r] = served.requests
    assert (r.method, r.scheme, r.host, r.port) == ("POST", "https", "api.example.test", 443)
    assert (r.path, r.query, r.body) == ("/v1/a%2Fb:run", "q=a%20b", b"hi")
    assert served.troubles.empty()


@pytest.mark.parametrize("client", PYTHON)
def test_a_python_client_reaches_the_answer(served, client):
    assert_called(served, served.run(sys.executable, "-c", f"URL = {URL!r}\n{PYTHON[client]}"))


@needs("curl")
@pytest.mark.parametrize("version", ["--http1.0", "--http1.1", "--http2"])
@pytest.mark.parametrize("direct", [False, True])
def test_curl_reaches_the_answer(served, version, direct):
    route = ["--noproxy", "*", "--connect-to", f"::127.0.0.1:{served.listen()}"] if direct else []
    assert_called(served, served.run("curl", "-sS", version, *route, "-d", "hi", URL))


@needs("node")
def test_node_reaches_the_answer_by_server_name(served):
    assert_called(served, served.run("node", "-e", NODE, str(served.port)))


@needs("javac")
def test_java_reaches_the_answer(served, tmp_path):
    (tmp_path / "Call.java").write_text(JAVA)
    assert_called(
        served, served.run("java", "-XX:TieredStopAtLevel=1", tmp_path / "Call.java", URL)
    )


@pytest.mark.parametrize("tls", [True, False])
def test_grpc_gets_messages_and_statuses(served, tls):
    async def answer(request):
        headers = {"content-type": "application/grpc"}
        if request.path.endswith("Echo"):
            return Response(200, headers, request.body, {"grpc-status": "0"})
        return Response(200, headers, trailers={"grpc-status": "5", "grpc-message": "no such task"})

    served.answer = answer
    result = served.run(sys.executable, "-c", GRPC, *([] if tls else [f"127.0.0.1:{served.port}"]))
    assert result.stdout == "300000\nNOT_FOUND no such task\n", result.stderr


@pytest.mark.parametrize("client", ["python", pytest.param("node", marks=needs("node"))])
def test_a_client_that_does_not_trust_us_is_reported(served, client):
    if client == "node":
        served.run("node", "-e", NODE, str(served.port), NODE_EXTRA_CA_CERTS="")
    else:
        served.run(
            sys.executable,
            "-c",
            f"import requests; requests.get({URL!r}, verify=requests.certs.where())",
        )
    host, sentence = served.troubles.get(timeout=10)
    assert host == "api.example.test"
    assert "accept our certificate" in sentence
