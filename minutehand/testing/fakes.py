"""A client of `minutehand serve`."""

import http.client
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from minutehand.engine.options import MAX_MODEL_CALLS
from minutehand.model.errors import CannotRun
from minutehand.model.events import Finding
from minutehand.model.report import ModelUse
from minutehand.record.folder import RunFolder
from minutehand.testing.runs import File, Run, as_path


class Fakes:
    """One served world. What it refuses raises `CannotRun`."""

    def __init__(self, url: str, state: Path | None = None) -> None:
        self.url = url.rstrip("/")
        self._state = state

    def base_url(self, provider: str) -> str:
        """It stands for the vendor's `https://HOST`."""
        return f"{self.url}/{provider}"

    @property
    def environment(self) -> dict[str, str]:
        """The variables with which a client reaches the fakes at the vendors' own addresses."""
        return self._call("GET", "world")["environment"]

    @property
    def now(self) -> datetime:
        return datetime.fromisoformat(self._call("GET", "world")["now"])

    @property
    def model_use(self) -> ModelUse:
        """Of all its runs so far, and of the worlds that were opened from it."""
        return ModelUse.from_data(self._call("GET", "world"))

    def reset(self, world: File | None = None, *, speed: float | None = None) -> None:
        self._call("POST", "reset", _seed(world, speed))

    def advance(self, by: str | None = None, *, to: datetime | str | None = None) -> None:
        self._call("POST", "advance", {"by": by, "to": to})

    def say(self, person: str, text: str, *, channel: str | None = None) -> None:
        """With no channel, directly to the agent."""
        self.act("posts", person, text=text, channel=channel)

    def act(self, kind: str, person: str, **details: Any) -> None:
        """Any of a scenario's `happenings`."""
        self._call("POST", "act", {"kind": kind, "person": person, **details})

    def add_record(self, provider: str, resource: str, values: Mapping[str, Any]) -> None:
        self._call(
            "POST", "records", {"provider": provider, "resource": resource, "values": values}
        )

    def inject(self, fault: str, operation: str | None = None, **details: Any) -> None:
        """Any of a scenario's `faults`, counted from now."""
        self._call("POST", "faults", {"fault": fault, "operation": operation, **details})

    def calls(self) -> list[dict[str, Any]]:
        return self._call("GET", "calls")

    def messages(self) -> list[dict[str, Any]]:
        return self._call("GET", "messages")

    def query(self, sql: str) -> list[dict[str, Any]]:
        return self._call("POST", "query", {"sql": sql})

    def judge(self) -> Run:
        """The run so far."""
        return self._run(self._call("GET", "findings"))

    def finish(self) -> Run:
        """Play on to the scenario's end, and judge the whole run. A new run then begins."""
        return self._run(self._call("POST", "finish"))

    @contextmanager
    def another(
        self, world: File | None = None, *, speed: float | None = None
    ) -> Iterator["Fakes"]:
        """A separate world on the same server."""
        other = Fakes(self._call("POST", "worlds", _seed(world, speed))["url"], self._state)
        try:
            yield other
        finally:
            other._call("DELETE", "world")

    def _run(self, report: dict[str, Any]) -> Run:
        findings = list(map(Finding.from_data, report["findings"]))
        return Run(
            report["run_id"], report["verdict"], findings, self._state, ModelUse.from_data(report)
        )

    def _call(self, method: str, operation: str, body: Mapping[str, Any] | None = None) -> Any:
        url = urlsplit(self.url)
        try:
            with closing(http.client.HTTPConnection(url.netloc)) as connection:
                connection.request(
                    method,
                    f"{url.path}/_minutehand/{operation}",
                    json.dumps(body or {}, default=str),
                )
                response = connection.getresponse()
                answer = response.read().decode()
        except OSError as error:
            raise CannotRun(
                f"No world is served at {url.netloc}: {error.strerror or error}."
            ) from None
        if response.status != 200:
            raise CannotRun(json.loads(answer)["error"] if answer.startswith("{") else answer)
        return json.loads(answer)


@contextmanager
def serve(
    world: File | None = None,
    *,
    agent: File | None = None,
    speed: float = 1,
    folder: Path | None = None,
    state: Path | None = None,
    max_model_calls: int = MAX_MODEL_CALLS,
) -> Iterator[Fakes]:
    """Keep `minutehand serve` going on a free port. `folder` is where added providers are looked for."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as complaints:
        command = [
            sys.executable,
            "-P",
            "-m",
            "minutehand",
            "serve",
            "--json",
            "--port",
            "0",
            "--speed",
            str(speed),
        ]
        command += [as_path(world, Path(scratch, "world.json")).absolute()] if world else []
        command += (
            ["--agent", as_path(agent, Path(scratch, "agent.json")).absolute()] if agent else []
        )
        command += ["--max-model-calls", str(max_model_calls)]
        command += ["--state", state := RunFolder(state).folder]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=complaints, text=True
        ) as server:
            try:
                assert server.stdout
                greeting = server.stdout.readline()
                if not greeting.startswith('{"run_id"'):
                    server.wait()
                    complaints.seek(0)
                    raise CannotRun(complaints.read().strip())
                yield Fakes(json.loads(greeting)["url"], state)
            finally:
                server.terminate()


def _seed(world: File | None, speed: float | None) -> dict[str, Any]:
    if world is None or isinstance(world, Mapping):
        return {"scenario": world, "speed": speed}
    from minutehand.files.yaml import read_text

    return {"scenario": read_text(Path(world)), "speed": speed}
