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
from tests.support.agents import ROOT, Program, first_lines

HTTP = first_lines("plain_client")

WORLD = """
runs_for: 3 days
people:
  - {key: sam, name: Sam Okafor, facts: ["The cost centre is CC-4410."], reply_within: {min: 3 hours, max: 4 hours}}
  - {key: owen, reply: silent}
"""


class Bench:
    """Plays agents in one folder. A `source` is a `Program`, or a few lines that follow `HTTP`."""

    def __init__(self, folder):
        self.folder = folder
        self.state = folder / ".minutehand"

    def write(self, name, text):
        (self.folder / name).write_text(dedent(text))
        return self.folder / name

    def options(self, script="agent.py"):
        return Options(command=(sys.executable, script), folder=self.folder)

    def install(self, source, name="agent.py"):
        """Put an agent in the folder, and return the options that start it."""
        if isinstance(source, Program):
            command = source.install(self.folder, name)
            return Options(command=tuple(command), folder=self.folder)
        self.write(name, HTTP + dedent(source))
        return self.options(name)

    def run(self, world, source, agent=None):
        options = self.install(source)
        agent_file = self.write("agent.yaml", agent) if agent else None
        return run(self.write("world.yaml", world), options, agent=agent_file, state=self.state)

    def run_example(self, name, world, script):
        shutil.copytree(ROOT / "examples" / name, self.folder, dirs_exist_ok=True)
        return run(self.folder / world, self.options(script), state=self.state)

    def fork(self, parent, at, changes=None, *, source=None, restart=False, **options):
        if changes:
            changes = self.write("changes.yaml", f"overrides: {changes}")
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
        sql = f"SELECT max(seq) FROM checkpoints WHERE at < '2026-03-{before}'"
        [(seq,)] = self.query(report, sql)
        return seq

    def run_ids(self):
        return [row["run_id"] for row in runs(state=self.state)]

    def _command(self, source):
        """Options that start a changed agent, or else the parent's own command."""
        if source:
            return self.install(source, "changed.py")
        return Options()


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
