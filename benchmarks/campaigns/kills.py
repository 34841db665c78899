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

from benchmarks.campaigns.rig import Rig, new_rig, poster, trial_count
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
    """Every process below this one, parents first."""
    children: list[int] = []
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            children += map(int, (task / "children").read_text().split())
    found = []
    for child in children:
        found += [child, *descendants(child)]
    return found


def processes_of(victim: str, run: int, seal: str) -> list[int]:
    if victim == "run":
        return [run]
    if victim == "all":
        return [run, *descendants(run)]
    first_flag = b"-I" if victim == "supervisor" else b"-S"
    found = []
    for pid in descendants(run):
        with suppress(OSError):
            words = Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
            if words[1:2] == [first_flag]:
                found.append(pid)
    # Sealed, the supervisor is two processes. A further one is the agent, just before it runs its command.
    return found[: 2 if seal == "on" else 1]


def wait_for(sign: Callable[[], object], run: subprocess.Popen[str]) -> float:
    """Wait for a sign or for the run's end, and return the seconds waited."""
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
        rig.run("run", *poster(1))
        run = self._start()
        self.start_up = wait_for(self._answers, run)
        wait_for(lambda: len(self._answers()) == CALLS, run)
        self.shut_down = wait_for(lambda: False, run)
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
        wait_for(sign, run)
        time.sleep(longest * chance.random() ** (1 if stage == "start-up" else 3))
        wait_for(lambda: processes_of(victim, run.pid, seal), run)
        if run.poll() is None:
            pids = processes_of(victim, run.pid, seal)
        else:
            pids = []
        if pids and victim != "all":
            pids = [chance.choice(pids)]
        for pid in pids:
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
        left = orphans()
        self.rig.claim(not left, f"{what}: processes {left} are left")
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
            messages = query(run_id, "SELECT text FROM messages", state=state).rows
            kept |= {text for (text,) in messages}
            close(run_id, state=state)
            with closing(sqlite3.connect(self.run_folder.path(run_id))) as db:
                integrity = db.execute("PRAGMA integrity_check").fetchall()
            self.rig.claim(integrity == [("ok",)], f"{what}: it is corrupt")
        answers = self._answers()
        self.calls += len(answers)
        self.rig.claim(set(answers) <= kept, f"{what}: lost {set(answers) - kept}")


def main() -> None:
    call("prctl", PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # The agent's /tmp is its own, so it notes its answers elsewhere.
    with new_rig() as rig:
        kills = Kills(rig)
        landed = Counter[tuple[str, str]]()
        wanted = trial_count(100)
        for seed, (stage, victim) in zip(range(3 * wanted), cycle(product(STAGES, VICTIMS))):
            if landed.total() == wanted:
                break
            if kills.trial(stage, victim, random.Random(seed)):
                landed[stage, victim] += 1
        rig.claim(landed.total() == wanted, f"only {landed.total()} signals found their victim")
        rig.claim(rig.run("run", *poster(1)).returncode == 0, "a later run does not pass")
        left = list(rig.temporary.iterdir())
        left += [path for path in rig.state.glob("runs/*") if path.suffix != ".sqlite"]
        rig.claim(not left, f"after a later run, these are left: {[path.name for path in left]}")
        for stage in STAGES:
            print(
                f"{stage}: " + ", ".join(f"{victim} {landed[stage, victim]}" for victim in VICTIMS)
            )
        print(
            f"{landed.total()} kills, {kills.calls} answered calls checked, {len(rig.broken)} claims broken"
        )


if __name__ == "__main__":
    main()
