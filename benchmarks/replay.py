"""A frozen replay and a fork, against the run that they come from. Each is a whole command, timed side by side."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

ROUNDS = 3
WORLD = "runs_for: 2 weeks\npeople: [{key: sam, reply: silent}]"
AGENT = Path(__file__).parent / "agents" / "hourly_poller.py"


class Timed(NamedTuple):
    """A command's real seconds, its seconds of CPU, and its report."""

    wall: float
    cpu: float
    report: dict[str, Any]


class _Model(BaseHTTPRequestHandler):
    """Answers in 0.2 s, which is quick for a model."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        time.sleep(0.2)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"choices": [{"message": {"role": "assistant", "content": "OK"}}]}')

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), _Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1/chat/completions"
        with_model = f"model: real\nreach: {server.server_port}\nenv: {{MODEL: '{url}'}}"
        for name, agent in (("no model", "name: polls"), ("one model call a day", with_model)):
            rounds = [_round(agent) for _ in range(ROUNDS)]
            for what in list(rounds[0])[1:]:
                wall = median(times[what].wall / times["run"].wall for times in rounds)
                cpu = median(times[what].cpu / times["run"].cpu for times in rounds)
                print(f"{name}: a {what} takes {wall:.2f} of the run's time, {cpu:.2f} of its CPU")
        server.shutdown()


def _round(agent_file: str) -> dict[str, Timed]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.yaml").write_text(WORLD)
        Path(folder, "agent.yaml").write_text(agent_file)
        shutil.copy(AGENT, Path(folder, "agent.py"))
        run = _timed(folder, "run", "world.yaml", "--agent", "agent.yaml")
        run_id = run.report["run_id"]
        last = str(run.report["checkpoints"][-1]["seq"])
        return {
            "run": run,
            "frozen replay": _timed(folder, "replay", run_id, "--frozen"),
            "fork at the last checkpoint": _timed(folder, "fork", run_id, "--at", last),
        }


def _timed(folder: str, *arguments: str) -> Timed:
    agent = [sys.executable, "agent.py"]
    command = [sys.executable, "-m", "minutehand", *arguments, "--json", "--", *agent]
    variables = os.environ | {"MINUTEHAND_STATE": ""}
    began = time.perf_counter()
    used = _cpu_of_children()
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, check=True)
    return Timed(time.perf_counter() - began, _cpu_of_children() - used, json.loads(done.stdout))


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


if __name__ == "__main__":
    main()
