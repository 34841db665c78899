"""Plays real agents through the real command line, in a folder of the test's own.

An agent is a file in the `agents` folder beside its test:

    program = programs_beside(__file__)
    run = play(WORLD, program("chaser", "--careful"))

It can import the other modules of that folder, and those of `tests/support/clients`. An agent of a
line or two may be given as source text.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest

from minutehand.commands.read import query

ROOT = Path(__file__).parents[2]
MINUTEHAND = [sys.executable, "-m", "minutehand"]
CLIENTS = Path(__file__).parent / "clients"


def first_lines(client):
    """The source of a module in `clients`, to put before an agent that is given as text."""
    return (CLIENTS / f"{client}.py").read_text() + "import time\n"


SLACK = first_lines("sdk_client")


@dataclass(frozen=True)
class Program:
    """An agent's file, and the arguments to start it with."""

    path: Path
    arguments: tuple[str, ...] = ()

    def install(self, folder, name="agent.py"):
        """Copy it into a folder with the modules that it can import, and return its command."""
        for module in [*CLIENTS.glob("*.py"), *self.path.parent.glob("*.py")]:
            shutil.copy(module, folder)
        shutil.copy(self.path, folder / name)
        return [sys.executable, name, *self.arguments]


def programs_beside(test_file):
    """Return `program(name, *arguments)`, which names an agent in the test's `agents` folder."""
    folder = Path(test_file).parent / "agents"

    def program(name, *arguments):
        return Program(folder / f"{name}.py", tuple(map(str, arguments)))

    return program


def minutehand(folder, *arguments, env=None):
    """Run the command line in a folder, which also holds its runs."""
    variables = {**os.environ, "MINUTEHAND_STATE": "", **(env or {})}
    command = [*MINUTEHAND, *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, text=True, timeout=170
    )


@dataclass
class Played:
    """What `minutehand run --json` gave, and the record that it left."""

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
            f"{finding['severity']} {finding['check']}"
            for finding in self.report["findings"]
            if finding["severity"] != "note"
        ]

    def finding(self, check):
        """The first finding of a check."""
        return next(finding for finding in self.report["findings"] if finding["check"] == check)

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
    """`play(world, source)` runs a `Program`, or source text. `agent` is an agent file's text."""

    def play(world, source=None, *flags, agent=None, command=None, env=None):
        (tmp_path / "world.yaml").write_text(dedent(world))
        if agent:
            (tmp_path / "agent.yaml").write_text(dedent(agent))
            flags = (*flags, "--agent", "agent.yaml")
        usual_command = [sys.executable, "agent.py"]
        if isinstance(source, Program):
            usual_command = source.install(tmp_path)
        elif source is not None:
            (tmp_path / "agent.py").write_text(dedent(source))
        command = command or usual_command
        done = minutehand(tmp_path, "run", "world.yaml", "--json", *flags, "--", *command, env=env)
        assert done.stdout, done.stderr
        return Played(tmp_path, done.returncode, json.loads(done.stdout), done.stderr)

    return play
