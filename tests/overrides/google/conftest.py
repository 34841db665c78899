"""Google's own client, over a transport that hands each request to the fake that the router would choose."""

import json
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httplib2
import pytest
from googleapiclient.discovery import build
from googleapiclient.errors import HttpError

from minutehand.fake import Fake
from minutehand.model.acts import Refused
from minutehand.model.moves import Enrol
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog
from tests.support.fakes import World, built_in

CATALOG = Catalog(Path(__file__).parent)


class Google(World):
    token = "test-token"

    def client(self, name, version):
        self.turn_to(name)
        return build(name, version, http=self)

    def turn_to(self, name):
        self.fake = Fake(built_in(name), self.fake.state, 1, rate_limits=False)

    def request(self, uri, method="GET", body=None, headers=None, **_):
        url = urlsplit(uri)
        self.turn_to(CATALOG.for_request(url.hostname, url.path))
        headers = {name.lower(): str(value) for name, value in (headers or {}).items()}
        headers.setdefault("authorization", f"Bearer {self.token}")
        if hasattr(body, "read"):
            body = body.read()
        elif isinstance(body, str):
            body = body.encode()
        request = Request(method, url.hostname, url.path, url.query, headers, body or b"")
        response = self.observe(self.fake.call(request, self.now)).response
        return httplib2.Response({**response.headers, "status": response.status}), response.body

    @contextmanager
    def refuses(self, status, words, why=None):
        with pytest.raises(HttpError) as caught:
            yield
        error = json.loads(caught.value.content)["error"]
        assert (caught.value.status_code, error["code"]) == (status, status)
        assert words in json.dumps(error)
        if why:
            assert [act.why for act in self.last.acts if isinstance(act, Refused)] == [why]


@pytest.fixture
def google():
    world = Google("drive")
    world.perform(
        Enrol(key="sam", name="Sam Okafor", email="sam@example.com", timezone="Europe/London"),
        Enrol(key="ada", name="Ada Müller", email="ada@example.com"),
        Enrol(key="leo", name="Leo Left", email="leo@example.com", account="deactivated"),
    )
    return world
