"""Kills the run, the supervisor, the agent or all three at seeded moments, and looks for what was lost or left."""

import os
import random
import signal
import sqlite3
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import cycle, product
from pathlib import Path

from benchmarks.campaigns.rig import Rig, count, poster, rig
from minutehand.commands.close import close
from minutehand.commands.read import findings, query, runs, trace
from minutehand.model.errors import CannotRun
from minutehand.record.folder import RunFolder
from minutehand.sandbox.linux import call

CALLS = 60
STAGES = ("start-up", "new record", "play", "shut-down")
VICTIMS = ("run", "supervisor", "agent", "all")
PR_SET_CHILD_SUBREAPER = 36


def descendants(pid: int) -> list[int]:
    """Parents first."""
    children: list[int] = []
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            children += map(int, (task / "children").read_text().split())
    return [one for child in children for one in (child, *descendants(child))]


def processes_of(victim: str, run: int, seal: str) -> list[int]:
    if victim in ("run", "all"):
        return [run, *(descendants(run) if victim == "all" else ())]
    found = []
    for pid in descendants(run):
        with suppress(OSError):
            words = Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
            if words[1:2] == [b"-I" if victim == "supervisor" else b"-S"]:
                found.append(pid)
    # Sealed, the supervisor is two processes. A further one is the agent, just before it runs its command.
    return found[: 2 if seal == "on" else 1]


def await_(sign: Callable[[], object], run: subprocess.Popen[str]) -> float:
    """Gives the seconds waited."""
    began = time.monotonic()
    while not sign() and run.poll() is None and time.monotonic() < began + 120:
        time.sleep(0.002)
    return time.monotonic() - began


def orphans() -> list[int]:
    """Whatever a run leaves falls to us, as its subreaper. It gets ten seconds to end."""
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        try:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                time.sleep(0.01)
        except ChildProcessError:
            return []
    return descendants(os.getpid())


class Kills:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.run_folder = RunFolder(rig.state)
        self._screen, terminal = os.openpty()
        os.set_blocking(self._screen, False)
        self._terminal = os.ttyname(terminal)
        self._shown = b""
        self.calls = 0
        rig.do("run", *poster(1))
        run = self._start()
        self.start_up = await_(self._answers, run)
        await_(lambda: len(self._answers()) == CALLS, run)
        self.shut_down = await_(lambda: False, run)
        rig.claim(rig.finish(run).returncode == 0, "the run does not pass when it is left alone")

    def trial(self, stage: str, victim: str, chance: random.Random) -> bool:
        """Whether the signal found its victim."""
        earlier = set(self.run_folder.ids())
        files = set(self.rig.state.glob("runs/*.sqlite"))
        seal = chance.choice(("on", "on", "on", "off"))
        if victim == "run":
            number = chance.choice((signal.SIGKILL, signal.SIGKILL, signal.SIGTERM))
        else:
            number = signal.SIGKILL
        if stage == "play":
            calls = chance.randrange(1, CALLS)
        else:
            calls = CALLS
        sign, longest = {
            "start-up": (lambda: True, self.start_up),
            "new record": (
                lambda: set(self.rig.state.glob("runs/*.sqlite")) - files,
                self.start_up / 10,
            ),
            "play": (lambda: len(self._answers()) >= calls, 0.002),
            "shut-down": (lambda: len(self._answers()) >= calls, self.shut_down),
        }[stage]
        run = self._start(seal)
        await_(sign, run)
        time.sleep(longest * chance.random() ** (1 if stage == "start-up" else 3))
        await_(lambda: processes_of(victim, run.pid, seal), run)
        if run.poll() is None:
            pids = processes_of(victim, run.pid, seal)
        else:
            pids = []
        for pid in pids if victim == "all" or not pids else [chance.choice(pids)]:
            with suppress(ProcessLookupError):
                os.kill(pid, number)
        done = self.rig.finish(run, 60)
        what = f"{number.name} to {victim} at {stage}, seal {seal}, exit {done.returncode}"
        self.rig.claim(
            "Traceback" not in done.stderr + done.stdout,
            f"{what}: {(done.stdout + done.stderr)[-600:]}",
        )
        self.rig.claim(
            done.returncode or len(self._answers()) == CALLS, f"{what}: it passed, unfinished"
        )
        self.rig.claim(
            done.returncode != 1 or victim in ("agent", "all"), f"{what}: the agent was blamed"
        )
        self._check_machine(what, run.pid)
        try:
            self._check_record(what, earlier)
        except (CannotRun, sqlite3.Error) as error:
            self.rig.claim(False, f"{what}: {error}")
        return bool(pids)

    def _start(self, seal: str = "on") -> subprocess.Popen[str]:
        self._answers()
        self._shown = b""
        return self.rig.start("run", *poster(CALLS, self._terminal), env={"MINUTEHAND_SEAL": seal})

    def _answers(self) -> list[str]:
        with suppress(BlockingIOError):
            while True:
                self._shown += os.read(self._screen, 1 << 16)
        return self._shown.decode().splitlines()

    def _check_machine(self, what: str, run: int) -> None:
        self.rig.claim(not (left := orphans()), f"{what}: processes {left} are left")
        for pid in left:
            os.kill(pid, signal.SIGKILL)
        self.rig.claim(
            str(self.rig.root) not in Path("/proc/self/mountinfo").read_text(),
            f"{what}: a mount is left",
        )
        makers = [line.split()[4] for line in Path("/proc/sysvipc/shm").read_text().splitlines()]
        self.rig.claim(str(run) not in makers, f"{what}: shared memory is left")

    def _check_record(self, what: str, earlier: set[str]) -> None:
        state = self.rig.state
        kept = set()
        for row in runs(state=state):
            run_id = row["run_id"]
            if run_id in earlier:
                continue
            self.rig.claim(row["status"] in ("finished", "killed"), f"{what}: {row}")
            report = findings(run_id, state=state)
            self.rig.claim(
                report.verdict != "passed" or not report.stopped,
                f"{what}: its record says that it passed",
            )
            trace(run_id, state=state)
            kept |= {
                text for (text,) in query(run_id, "SELECT text FROM messages", state=state).rows
            }
            close(run_id, state=state)
            with closing(sqlite3.connect(self.run_folder.path(run_id))) as db:
                self.rig.claim(
                    db.execute("PRAGMA integrity_check").fetchall() == [("ok",)],
                    f"{what}: it is corrupt",
                )
        self.calls += len(answers := self._answers())
        self.rig.claim(set(answers) <= kept, f"{what}: lost {set(answers) - kept}")


def main() -> None:
    call("prctl", PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # The agent's /tmp is its own, so it notes its answers elsewhere.
    with rig() as made:
        kills = Kills(made)
        landed = Counter[tuple[str, str]]()
        wanted = count(100)
        for seed, (stage, victim) in zip(range(3 * wanted), cycle(product(STAGES, VICTIMS))):
            if landed.total() < wanted:
                landed[stage, victim] += kills.trial(stage, victim, random.Random(seed))
        made.claim(landed.total() == wanted, f"only {landed.total()} signals found their victim")
        made.claim(made.do("run", *poster(1)).returncode == 0, "a later run does not pass")
        left = [
            *made.temporary.iterdir(),
            *(it for it in made.state.glob("runs/*") if it.suffix != ".sqlite"),
        ]
        made.claim(not left, f"after a later run, these are left: {[path.name for path in left]}")
        for stage in STAGES:
            print(
                f"{stage}: " + ", ".join(f"{victim} {landed[stage, victim]}" for victim in VICTIMS)
            )
        print(
            f"{landed.total()} kills, {kills.calls} answered calls checked, {len(made.broken)} claims broken"
        )


if __name__ == "__main__":
    main()
