import gzip

import pytest
from mitmproxy import http
from mitmproxy.io import FlowWriter
from mitmproxy.test import tflow

from minutehand.model.errors import CannotRun
from minutehand.proxy.flows import is_flow_file, read_flows


@pytest.fixture
def flow_file(tmp_path):
    request = http.Request.make("POST", "https://api.example.test/a%2Fb?q=1", b"hi", {"X-Id": "7"})
    response = http.Response.make(201)
    response.headers["Content-Encoding"] = "gzip"
    response.raw_content = gzip.compress(b"hello")
    answered = tflow.tflow(req=request, resp=response)
    unanswered = tflow.tflow(err=True)

    path = tmp_path / "calls.flows"
    with path.open("wb") as file:
        writer = FlowWriter(file)
        for flow in (tflow.ttcpflow(), unanswered, tflow.twebsocketflow(), answered):
            writer.add(flow)
    return path


def test_a_flow_file_gives_its_answered_http_calls_decoded(flow_file):
    [(request, response)] = read_flows(flow_file)
    assert (request.method, request.scheme, request.port) == ("POST", "https", 443)
    assert (request.host, request.path, request.query) == ("api.example.test", "/a%2Fb", "q=1")
    assert (request.headers["x-id"], request.body) == ("7", b"hi")
    assert (response.status, response.body) == (201, b"hello")
    assert response.headers == {"content-length": "5"}


def test_a_flow_file_is_told_from_a_har_file(flow_file, tmp_path):
    har = tmp_path / "calls.har"
    har.write_text('{"log": {"entries": []}}')
    assert is_flow_file(flow_file)
    assert not is_flow_file(har)
    assert not is_flow_file(tmp_path / "missing")


def test_a_damaged_or_missing_flow_file_is_named(flow_file):
    flow_file.write_bytes(flow_file.read_bytes()[:-20])
    with pytest.raises(CannotRun, match=r"calls\.flows cannot be read as a mitmproxy flow file"):
        read_flows(flow_file)
    flow_file.unlink()
    with pytest.raises(CannotRun, match=r"Cannot read .*calls\.flows: No such file"):
        read_flows(flow_file)
