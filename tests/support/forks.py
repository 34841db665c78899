"""Runs, forks and replays in this process, which spares each the time that the command line takes to load."""

import shutil
import sys
from dataclasses import replace
from textwrap import dedent

import pytest

from minutehand.commands.fork import fork, replay
from minutehand.commands.read import query, runs, trace
from minutehand.commands.run import run
from minutehand.engine.options import Options
from tests.support.agents import ROOT

HTTP = """
import json, os, time, urllib.request
def post(url, **body):
    headers = {"content-type": "application/json", "authorization": "Bearer " + os.environ["SLACK_BOT_TOKEN"]}
    return json.load(urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)))
def slack(method, **body):
    return post("https://slack.com/api/" + method, **body)
def dm(key):
    user = slack("users.lookupByEmail", email=key + "@example.com")["user"]["id"]
    return slack("conversations.open", users=user)["channel"]["id"]
def say(key, text):
    return slack("chat.postMessage", channel=dm(key), text=text)
def heard(key):
    return [m["text"] for m in slack("conversations.history", channel=dm(key))["messages"] if "bot_id" not in m]
def think(prompt):
    url = os.environ.get("MODEL_URL", "https://api.openai.com") + "/v1/chat/completions"
    return post(url, model="small", messages=[{"role": "user", "content": prompt}])["choices"][0]["message"]["content"]
HOUR, DAY = 3600, 86400
"""
"""The first lines of an agent that starts quickly."""

WORLD = """
runs_for: 3 days
people:
  - {key: sam, name: Sam Okafor, facts: ["The cost centre is CC-4410."], reply_within: {min: 3 hours, max: 4 hours}}
  - {key: owen, reply: silent}
"""


class Bench:
    def __init__(self, folder):
        self.folder, self.state = folder, folder / ".minutehand"

    def write(self, name, text):
        (self.folder / name).write_text(dedent(text))
        return self.folder / name

    def options(self, script="agent.py"):
        return Options(command=(sys.executable, script), folder=self.folder)

    def run(self, world, source, agent=None):
        self.write("agent.py", HTTP + dedent(source))
        agent = agent and self.write("agent.yaml", agent)
        return run(self.write("world.yaml", world), self.options(), agent=agent, state=self.state)

    def run_example(self, name, world, script):
        shutil.copytree(ROOT / "examples" / name, self.folder, dirs_exist_ok=True)
        return run(self.folder / world, self.options(script), state=self.state)

    def fork(self, parent, at, changes=None, *, source=None, restart=False, **options):
        changes = changes and self.write("changes.yaml", f"overrides: {changes}")
        how = replace(self._command(source), **options)
        return fork(parent.run_id, at, how, changes=changes, restart=restart, state=self.state)

    def replay(self, parent, *, source=None, **how):
        return replay(parent.run_id, self._command(source), state=self.state, **how)

    def query(self, report, sql):
        return query(report.run_id, sql, state=self.state).rows

    def story(self, report):
        return [
            (f"{line.at:%d %H:%M}", line.who, line.text)
            for line in trace(report.run_id, state=self.state)
        ]

    def checkpoint(self, report, before):
        """The last one before a time such as `23T12:00`."""
        return self.query(
            report, f"SELECT max(seq) FROM checkpoints WHERE at < '2026-03-{before}'"
        )[0][0]

    def run_ids(self):
        return [one["run_id"] for one in runs(state=self.state)]

    def _command(self, source):
        return (
            self.options(self.write("changed.py", HTTP + dedent(source)).name)
            if source
            else Options()
        )


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
