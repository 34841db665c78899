"""The real engine, fakes and checks, driven by a function in place of a process. A fortnight takes milliseconds."""

import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from textwrap import dedent

from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.model.wire import Request, Response
from minutehand.record.writer import Writer
from minutehand.router.catalog import Catalog
from minutehand.world.world import World

CATALOG = Catalog(Path(__file__).parents[1])

OFFICE = """
people:
  - key: sam
    name: Sam Okafor
    facts: ["The cost centre for new-starter equipment is CC-4410.", "The travel budget for April is £12,500."]
    reply_within: {min: 2 hours, max: 5 hours}
    working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:30"}
  - {key: owen, name: Owen Hart, reply: silent}
  - {key: ana, name: Ana Silva, reply: silent}
channels: [{name: team}]
"""


class TimeIsUp(Exception):
    pass


class Bot:
    """What a scripted agent can do."""

    def __init__(self, world):
        self.world = world
        self._reason = "start"

    @property
    def now(self):
        return self.world.now

    def request(self, method, url, body=None):
        """Gives the JSON answer, or None if the response was lost."""
        host, _, rest = url.partition("/")
        path, _, query = f"/{rest}".partition("?")
        headers = {"authorization": "Bearer xoxb-test-token", "content-type": "application/json"}
        request = Request(
            method, host, path, query, headers, b"" if body is None else json.dumps(body).encode()
        )
        self.world.journal.begin_wake(self._reason)
        response = self.world.call(CATALOG.for_request(host, path), request)
        return json.loads(response.body or b"{}") if isinstance(response, Response) else None

    def slack(self, method, **arguments):
        return self.request("POST", f"slack.com/api/{method}", arguments)

    def user(self, key):
        return self.slack("users.lookupByEmail", email=f"{key}@example.com")["user"]["id"]

    def place(self, to):
        """The id of `#channel`, or of the direct conversation with a person."""
        if to.startswith("#"):
            return next(
                one["id"]
                for one in self.slack("conversations.list")["channels"]
                if one["name"] == to[1:]
            )
        return self.slack("conversations.open", users=self.user(to))["channel"]["id"]

    def say(self, to, text, **more):
        return self.slack("chat.postMessage", channel=self.place(to), text=text, **more)

    def book(self, to, text, **later):
        due = int((self.now + timedelta(**later)).timestamp())
        return self.slack("chat.scheduleMessage", channel=self.place(to), text=text, post_at=due)

    def read(self, to, **more):
        """What people have said there, oldest first."""
        messages = self.slack("conversations.history", channel=self.place(to), **more)["messages"]
        return [message["text"] for message in reversed(messages) if "bot_id" not in message]

    def sleep(self, **length):
        self.world.journal.end_wake()
        self._reason = "timer"
        until, end = self.now + timedelta(**length), self.world.setting.scenario.ends_at
        self.world.advance(min(until, end))
        if until >= end:
            raise TimeIsUp

    def wait_for(self, to, count=1):
        """Look each hour until that many messages have come, and give the last."""
        while len(heard := self.read(to)) < count:
            self.sleep(hours=1)
        return heard[-1]

    def restart(self):
        self.world.journal.add("exit", {"code": -9, "killed": True, "output": []}, actor="agent")
        self.world.journal.add("launch", {"reason": "restart"}, actor="agent")


@dataclass
class Days:
    world: World
    verdict: str

    @property
    def findings(self):
        """Each as `severity check`, without the notes."""
        return [
            f"{one.severity} {one.check}"
            for one in self.world.journal.findings
            if one.severity != "note"
        ]

    def finding(self, check):
        return next(one for one in self.world.journal.findings if one.check == check)

    def said(self, by):
        """Each as the time, such as `Mon 09:00`, and the text."""
        messages = self.world.history.messages.values()
        return [(f"{one.at:%a %H:%M}", one.said.text) for one in messages if one.said.by == by]

    @property
    def labels(self):
        """For each of the agent's messages: `ask`, `follow_up` or None."""
        own = (
            one.event.data for one in self.world.history.messages.values() if one.said.by == "agent"
        )
        return [
            "ask" if one.get("is_ask") else "follow_up" if one.get("is_follow_up") else None
            for one in own
        ]


def live(agent, scenario=OFFICE, more="", seed=None):
    """Play `agent(bot)` in a scenario, with `more` keys added to it."""
    text = dedent(scenario) + "\n" + dedent(more)
    loaded, source = parse_file(Scenario, "world.yaml", text, CATALOG.spellings())
    setting = Setting(loaded, source)
    if seed is not None:
        setting = setting.with_seed(seed)
    with tempfile.TemporaryDirectory() as folder:
        record = Writer(Path(folder) / "test.sqlite")
        try:
            world = World(setting, CATALOG, record)
            world.begin()
            bot = Bot(world)
            with suppress(TimeIsUp):
                agent(bot)
                bot.sleep(days=4000)
            return Days(world, world.end())
        finally:
            record.close()
