"""Plays real agents through the real command line, in a folder of the test's own."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest

from minutehand.commands.read import query

ROOT = Path(__file__).parents[2]
MINUTEHAND = [sys.executable, "-m", "minutehand"]

SLACK = """
import os, time
from slack_sdk import WebClient
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])
def dm(key):
    user = slack.users_lookupByEmail(email=f"{key}@example.com")["user"]
    return slack.conversations_open(users=user["id"])["channel"]["id"]
def say(key, text, **more):
    return slack.chat_postMessage(channel=dm(key), text=text, **more)
def heard(key):
    return [m["text"] for m in slack.conversations_history(channel=dm(key))["messages"] if "bot_id" not in m]
HOUR, DAY = 3600, 86400
"""
"""The first lines of a small agent."""


def minutehand(folder, *arguments, env=None):
    variables = {**os.environ, "MINUTEHAND_STATE": "", **(env or {})}
    command = [*MINUTEHAND, *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, text=True, timeout=170
    )


@dataclass
class Played:
    folder: Path
    code: int
    report: dict
    stderr: str

    @property
    def run_id(self):
        return self.report["run_id"]

    @property
    def verdict(self):
        assert "verdict" in self.report, self.stderr
        return self.report["verdict"]

    @property
    def findings(self):
        """Each as `severity check`, without the notes."""
        assert "findings" in self.report, self.stderr
        return [
            f"{one['severity']} {one['check']}"
            for one in self.report["findings"]
            if one["severity"] != "note"
        ]

    def finding(self, check):
        return next(one for one in self.report["findings"] if one["check"] == check)

    def query(self, sql):
        return query(self.run_id, sql, state=self.folder / ".minutehand").rows

    @property
    def output(self):
        return [text for (text,) in self.query("SELECT text FROM logs")]

    @property
    def messages(self):
        """Each as `MM-DDTHH:MM`, the speaker and the text."""
        return self.query(
            "SELECT substr(at, 6, 11), coalesce(from_person, 'agent'), text FROM messages"
        )


@pytest.fixture
def play(tmp_path):
    """`play(world, source)` runs Python source as the agent. `agent` is an agent file's text."""

    def play(world, source=None, *flags, agent=None, command=None, env=None):
        for name, text in (("world.yaml", world), ("agent.py", source), ("agent.yaml", agent)):
            if text is not None:
                (tmp_path / name).write_text(dedent(text))
        flags = (*flags, "--agent", "agent.yaml") if agent else flags
        command = command or [sys.executable, "agent.py"]
        done = minutehand(tmp_path, "run", "world.yaml", "--json", *flags, "--", *command, env=env)
        assert done.stdout, done.stderr
        return Played(tmp_path, done.returncode, json.loads(done.stdout), done.stderr)

    return play
