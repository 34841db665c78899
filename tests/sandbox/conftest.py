import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest

from minutehand.sandbox.box import Sandbox
from minutehand.sandbox.events import Exited, Output, Reached, Stuck

SECOND = 10**9
MINUTE = 60 * SECOND
START = int(datetime(2026, 3, 23, 8, tzinfo=UTC).timestamp()) * SECOND
AGENTS = Path(__file__).parent / "agents"


class Stage:
    """A sandbox with an owner that keeps its events. Times are minutes from the start, 08:00 on a Monday."""

    def __init__(self, folder, scratch, seed=1, **options):
        self.folder = folder
        self.box = Sandbox(folder, scratch, START, seed, **options)
        self.loop = self.box.loop()
        self.events = []
        self.arrived = asyncio.Event()
        self.loop.add_reader(self.box.fileno(), self._take)
        self.env = {"PATH": os.environ["PATH"], "TZ": "UTC", "HOME": str(Path.home())}

    def _take(self):
        self.events += self.box.events()
        self.arrived.set()

    def close(self):
        self.box.close()
        self.loop.close()

    def start(self, *command, fresh_disk=False):
        self.box.start(command, self.env, fresh_disk)
        return self

    def python(self, code, **options):
        return self.start(sys.executable, "-c", textwrap.dedent(code), **options)

    def script(self, name, *arguments):
        """Start a Python program of agents/."""
        return self.start(sys.executable, AGENTS / name, *map(str, arguments))

    def shell(self, code, **options):
        return self.start("sh", "-c", code, **options)

    async def until(self, minute):
        """Let the clock run to a minute. Returns the event that ended the wait."""
        seen = len(self.events)
        self.box.run_until(START + round(minute * MINUTE))
        while True:
            for event in self.events[seen:]:
                if isinstance(event, Reached | Exited | Stuck):
                    return event
            self.arrived.clear()
            await self.arrived.wait()

    def play(self, minute=30 * 24 * 60):
        self.end = self.loop.run_until_complete(self.until(minute))
        return self

    def serve(self, handle, listener=None):
        """Answer connections on a port of the agent's loopback, which it finds in PORT."""
        listener = listener or self.box.listen(0, local=True)
        self.env["PORT"] = str(listener.getsockname()[1])

        async def answer(reader, writer):
            await handle(reader, writer)
            writer.close()

        self.loop.run_until_complete(asyncio.start_server(answer, sock=listener))
        return self

    def take_calls(self):
        async def note(reader, writer):
            self.box.called()

        return self.serve(note)

    @property
    def minute(self):
        return (self.box.now - START) // MINUTE

    @property
    def said(self):
        return [
            ((event.at - START) // MINUTE, event.text)
            for event in self.events
            if isinstance(event, Output)
        ]

    @property
    def lines(self):
        return [text for _, text in self.said]


@contextmanager
def sandbox_in(folder):
    with tempfile.TemporaryDirectory() as scratch:
        played = Stage(folder, Path(scratch))
        try:
            yield played
        finally:
            played.close()


@pytest.fixture
def stage(tmp_path):
    """Makes stages in one working folder, which holds their scratch folder as a user's does."""
    stages = []
    folder = tmp_path / "work, in: progress"
    folder.mkdir()

    def make(**options):
        stages.append(Stage(folder, folder / ".scratch", **options))
        return stages[-1]

    make.folder = folder
    yield make
    for played in stages:
        played.close()


@pytest.fixture
def sealed(stage):
    played = stage()
    if not played.box.isolation.sealed:
        missing("A sealed network")
    return played


def missing(what):
    """Skip the test, but fail it in CI, which must have everything."""
    reason = f"{what} is not available here"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def commands_for(source, binary):
    """The command that builds a source file, if it needs one, and the command that runs it."""
    match source.suffix:
        case ".c":
            return ["cc", "-pthread", "-o", binary, source, "-lrt"], [binary]
        case ".go":
            return ["go", "build", "-o", f"{binary}.bin", source], [f"{binary}.bin"]
        case ".java":
            return ["javac", "-d", binary, source], ["java", "-cp", binary, source.stem]
        case ".js":
            return None, ["node", source]
    raise ValueError(f"No way to run {source.name} is known.")


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """The command that runs a source file of agents/, built if need be."""
    built = tmp_path_factory.mktemp("built")

    def command(name):
        build, run = commands_for(AGENTS / name, built / name)
        tool = build[0] if build else run[0]
        if not shutil.which(tool):
            missing(tool)
        if build and not any(built.glob(f"{name}*")):
            subprocess.run(build, check=True, env={**os.environ, "CGO_ENABLED": "0"})
        return run

    return command
