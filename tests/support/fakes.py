"""A fake on loopback, with a clock that the test moves, for trying a vendor's own client against it.

with serve("slack") as world:
    world.perform(Enrol(key="sam", name="Sam", email="sam@example.com"))
    WebClient("xoxb-1", base_url=f"{world.url}/api/").chat_postMessage(channel="#general", text="Hello")
    assert world.take(Said)[0].text == "Hello"
"""

import json
import shutil
import socket
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import uvicorn

from minutehand.fake import Fake
from minutehand.fake.handler import real_ids
from minutehand.fake.server.asgi import app
from minutehand.model.pushes import Attempt, Result
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog

START = datetime(2026, 3, 23, 9, tzinfo=UTC)


@cache
def built_in(name):
    return Catalog(Path(__file__).parents[1]).load(name)


class World:
    """`provider` is a built-in one's name, or a `Provider`. Providers that share a space are given the same `state`."""

    url = None

    def __init__(self, provider, state=None, seed=1, rate_limits=False):
        self.fake = Fake(
            built_in(provider) if isinstance(provider, str) else provider,
            state or State(),
            seed,
            rate_limits,
        )
        self.now = START
        self.pushes = []
        self.outcomes, self.acts, self.changes, self.booked = [], [], [], {}

    @property
    def last(self):
        return self.outcomes[-1]

    def observe(self, outcome):
        self.outcomes.append(outcome)
        self.acts += outcome.acts
        self.pushes += outcome.pushes
        self.changes += self.fake.state.take_changes()
        for key in outcome.cancelled:
            self.booked.pop(key, None)
        self.booked |= {later.key: later for later in outcome.booked}
        return outcome

    def perform(self, *moves):
        """Gives the last move's acts."""
        return [self.observe(self.fake.perform(move, self.now)) for move in moves][-1].acts

    def give_ids(self, *entries):
        """Each is a kind, a name and an id, as in a scenario's `ids`. They come before all else."""
        for entry in entries:
            real_ids.declare(self.fake.state, self.fake.provider, *entry)

    def advance(self, **length):
        """Move the clock on, by `timedelta`'s keywords, and fire what falls due."""
        end = self.now + timedelta(**length)
        while due := [later for later in self.booked.values() if later.at <= end]:
            later = self.booked.pop(min(due, key=lambda later: later.at).key)
            self.now = max(self.now, later.at)
            self.observe(self.fake.fire(later, self.now))
        self.now = end

    def sign(self, push, secret="test-secret"):
        """The attempt as it would be sent, or None."""
        outcome, attempt = self.fake.hear("attempt", Attempt.of(push, secret), self.now)
        self.observe(outcome)
        return attempt

    def end(self, push, outcome="delivered", **answer):
        """Tell the provider how an attempt ended."""
        return self.observe(
            self.fake.hear("result", Result(push=push, outcome=outcome, **answer), self.now)[0]
        )

    def take(self, kind=object):
        """The acts of this kind since the last `take`. Those of other kinds are dropped."""
        acts, self.acts = self.acts, []
        return [act for act in acts if isinstance(act, kind)]

    def call(self, method, target, body=None, headers=None):
        """A request with no server and no client. Gives the status, and the body as JSON if it is."""
        path, _, query = target.partition("?")
        raw = (
            body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        )
        usual = {
            "authorization": "Bearer test-token",
            "content-type": "application/json",
            "user-agent": "test",
        }
        headers = usual | (headers or {})
        host = self.fake.provider.manifest.hosts[0].partition("/")[0].replace("*", "x")
        response = self.observe(
            self.fake.call(Request(method, host, path, query, headers, raw), self.now)
        ).response
        is_json = "json" in response.headers.get("content-type", "")
        return response.status, json.loads(response.body) if is_json else response.body


@contextmanager
def serve(provider, **options):
    """A `World` whose `url` is a base URL."""
    world = World(provider, **options)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        world.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            app(world.fake, lambda: world.now, world.observe),
            log_config=None,
            lifespan="off",
            ws="none",
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener.dup()],), daemon=True)
        thread.start()
        try:
            yield world
        finally:
            server.should_exit = True


def add_shop(folder):
    """Copy a small provider that uses every rule into `folder/providers`, unbuilt. Gives its own folder."""
    return shutil.copytree(Path(__file__).parents[1] / "shop", folder / "providers" / "shop")
