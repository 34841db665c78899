"""boto3, with a hook that hands each request to the fake that the router would choose. Nothing is sent."""

from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import boto3
import pytest
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ClientError
from urllib3 import HTTPResponse

from minutehand.fake import Fake
from minutehand.model.acts import Refused
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog
from tests.support.fakes import World, built_in

CATALOG = Catalog(Path(__file__).parent)


@cache
def session():
    return boto3.Session("test-key", "test-secret")


class Aws(World):
    def client(self, name, region="eu-west-1"):
        client = session().client(
            name, region, endpoint_url=f"https://{name}.{region}.amazonaws.com"
        )
        client.meta.events.register("before-send", self._send)
        return client

    def turn_to(self, name):
        self.fake = Fake(built_in(name), self.fake.state, 1)

    def advance(self, **length):
        self.turn_to("scheduler")
        super().advance(**length)

    def _send(self, request, **_):
        url = urlsplit(request.url)
        self.turn_to(CATALOG.for_request(url.hostname, url.path))
        headers = {}
        for name, value in request.headers.items():
            headers[name.lower()] = value.decode() if isinstance(value, bytes) else value
        asked = Request(
            request.method, url.hostname, url.path, url.query, headers, request.body or b""
        )
        response = self.observe(self.fake.call(asked, self.now)).response
        raw = HTTPResponse(BytesIO(response.body), preload_content=False)
        return AWSResponse(request.url, response.status, response.headers, raw)

    @contextmanager
    def refuses(self, code, why):
        with pytest.raises(ClientError) as caught:
            yield
        assert caught.value.response["Error"]["Code"] == code
        assert [act.why for act in self.last.acts if isinstance(act, Refused)] == [why]


@pytest.fixture
def aws(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    return Aws("sqs")
