"""Graph, the Bot Framework and sign-in over one state, with each answer held to its document."""

import json
from dataclasses import replace
from functools import cache, partial
from urllib.parse import urlsplit

import pytest

from minutehand.contract.judge import Judge
from minutehand.fake import Call, Fake
from minutehand.files.scenario.inbound import Inbound
from minutehand.model.acts import Refused
from minutehand.model.moves import Enrol, OpenChannel
from minutehand.model.pushes import INBOUND, Result
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.overrides.microsoft import store
from tests.support.fakes import START, World, built_in

_NEW = Call(built_in("graph"), State(), 1, START)
"""A tenant that is given no real ids."""
TEAM = store.team(_NEW)["id"]
channel_id = partial(store.channel_id, _NEW)
judge_of = cache(lambda name: Judge(built_in(name)))


class Tenant(World):
    token = "test-token"

    def to(self, name, rate_limits=False):
        self.fake = Fake(built_in(name), self.fake.state, 1, rate_limits)
        return self

    def listen(self, *events):
        inbound = Inbound(provider="teams", url="http://localhost:3978/", events=events or None)
        self.fake.state.put(INBOUND, "teams", inbound.as_data())

    def send(self, provider, method, target, body=None, echo=None, **headers):
        """`echo` answers a validation request."""
        url = urlsplit(target)
        fake = self.to(provider).fake
        headers = {
            "authorization": f"Bearer {self.token}",
            "content-type": "application/json",
        } | headers
        data = b"" if body is None else json.dumps(body).encode()
        request = Request(
            method, fake.provider.manifest.hosts[0], url.path, url.query, headers, data
        )
        outcome = fake.call(request, self.now)
        push = outcome.handshake
        if push:
            result = Result(
                push=push,
                outcome="delivered",
                status=200,
                body=(echo or push.data["token"]).encode(),
            )
            outcome = fake.call(replace(request, handshake=result), self.now)
        assert not judge_of(provider).fault(self.observe(outcome))
        self.status = outcome.response.status
        return json.loads(outcome.response.body or "null")

    def graph(self, method, target, body=None, **more):
        if "://" not in target:
            target = f"/v1.0{target}"
        return self.send("graph", method, target, body, **more)

    def bot(self, method, target, body=None):
        return self.send("teams", method, f"/teams/v3{target}", body)

    def listed(self, target, field, **more):
        answer = self.graph("GET", target, **more)
        assert "value" in answer, answer
        return [entry[field] for entry in answer["value"]]

    @property
    def refusal(self):
        [refused] = [act for act in self.last.acts if isinstance(act, Refused)]
        return self.status, refused.code, refused.why


@pytest.fixture
def tenant():
    world = Tenant("graph")
    world.perform(
        Enrol(
            key="sam",
            name="Sam Okafor",
            email="sam@example.com",
            title="Buyer",
            timezone="Europe/London",
        ),
        Enrol(key="ana", name="Ana O'Neil", email="ana@example.com", account="guest"),
        Enrol(key="lee", name="Lee Gone", email="lee@example.com", account="deactivated"),
        OpenChannel(name="finance", members=("sam", "ana", "agent")),
        OpenChannel(name="board", members=("sam",), private=True),
    )
    return world
