import httpx
import pytest
from notion_client import Client

from minutehand.model.moves import Enrol, OpenTicket
from minutehand.model.wire import Request
from tests.support.fakes import World


class Workspace(World):
    """Notion's own client, over a transport that hands each request to the fake."""

    def client(self, **options):
        return Client(
            auth="ntn_test",
            client=httpx.Client(transport=httpx.MockTransport(self.answer)),
            retry=False,
            **options,
        )

    def answer(self, sent):
        request = Request(
            sent.method,
            sent.url.host,
            sent.url.path,
            sent.url.query.decode(),
            dict(sent.headers),
            sent.content,
        )
        response = self.observe(self.fake.call(request, self.now)).response
        return httpx.Response(response.status, headers=response.headers, content=response.body)

    def id(self, name):
        return self.fake.provider.manifest.environment[f"NOTION_{name.upper()}_ID"]


@pytest.fixture
def world():
    world = Workspace("notion")
    world.perform(
        Enrol(key="sam", name="Sam Okafor", email="sam@example.com"),
        Enrol(key="ana", name="Ana Ruiz", email="ana@example.com", account="guest"),
        OpenTicket(
            by="ana",
            project="Operations",
            title="Renew the lease",
            assignee="sam",
            labels=("legal",),
        ),
    )
    world.take()
    return world


@pytest.fixture
def notion(world):
    return world.client()
