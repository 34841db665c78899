"""The agent's processes and threads, and what to do at each of their stops."""

import errno
import os
import signal
from collections.abc import Callable
from contextlib import suppress

from . import alarms
from .arch import ARCH, NAMES
from .chance import Chance
from .clock import Clock
from .errors import SandboxError
from .linux import SECOND
from .page import TICK
from .pollers import Habit, Pollers
from .socket_timeouts import SocketTimeouts
from .tracee import ALL_CHILDREN, LISTEN, MOST_THREADS, SYSCALL_STOP, Thread
from .traps import Traps
from .vdso import Vdso
from .waits import SHAPES, SLEEPS, Wait

BIRTHS, EXEC, SECCOMP, PAUSE = (1, 2, 3), 4, 7, 128  # ptrace's events


class Tree:
    def __init__(
        self, clock: Clock, pollers: Pollers, chance: Chance, vdso: Vdso, traps: Traps
    ) -> None:
        self.clock = clock
        self.pollers = pollers
        self.chance = chance
        self.vdso = vdso
        self.traps = traps
        self.on_exit: list[Callable[[int], None]] = []  # told each id that is given up
        self.has_started = False  # the first process has become the agent's command
        self.at_files = (
            False  # the latest stop was at a file or a socket, and such stops come in bursts
        )
        self._free_rooms = list(range(MOST_THREADS + 1, -1, -1))
        self.threads: dict[int, Thread] = {}
        self.main = self.code = 0
        self.unannounced: dict[
            int, int
        ] = {}  # the statuses of newborns that were quicker than their parents
        self.latest: Thread | None = None  # the last to stop, and so the likeliest to be awake
        self.dozing: Wait | None = None  # a sleep that we may be able to skip, without parking it
        self.alarms = alarms.Alarms(clock)
        self.sockets = SocketTimeouts(clock)
        self.answers: dict[str, Callable[..., int]] = {
            **{name: getattr(self.alarms, name) for name in alarms.CALLS},
            "clock_gettime": self._clock_gettime,
            "getrandom": chance.getrandom,
            "gettimeofday": self._gettimeofday,
            "setsockopt": self.sockets.setsockopt,
            "time": self._time,
        }

    def adopt(self, pid: int, rooms: int) -> None:
        """Follow a new process until it has become the agent's command, or has ended."""
        self.main = pid
        self.has_started = False
        self._add(Thread(pid, pid, "0", Habit())).rooms = rooms
        while self.threads and not self.has_started:
            self._handle(*os.waitpid(-1, ALL_CHILDREN))

    def reap(self) -> bool:
        """Deal with one stop or death. False if there was none."""
        try:
            tid, status = os.waitpid(-1, os.WNOHANG | ALL_CHILDREN)
        except ChildProcessError:
            return False
        if tid:
            self.park()
            self._handle(tid, status)
        return bool(tid)

    def park(self) -> None:
        if self.dozing and not self.dozing.fired:
            self.dozing.park()
        self.dozing = None

    def kill(self) -> None:
        self.dozing = None
        for tid in (*self.threads, *self.unannounced):
            with suppress(ProcessLookupError):
                os.kill(tid, signal.SIGKILL)
        with suppress(ChildProcessError):
            while True:
                tid, status = os.waitpid(-1, ALL_CHILDREN)
                if os.WIFSTOPPED(status):
                    os.kill(tid, signal.SIGKILL)
                else:
                    self._bury(tid, status)
        for thread in list(self.threads.values()):
            self._drop(thread)
        self.unannounced.clear()

    def is_asleep(self) -> bool:
        """Every thread is blocked, and none ran while we looked."""
        held = self.dozing and self.dozing.thread
        threads = [thread for thread in self.threads.values() if thread is not held]
        try:
            if self.latest in threads and not self._seen_asleep(self.latest):
                return False
            while all(thread.is_asleep() for thread in threads):
                stirred = [thread for thread in threads if thread.counters() != thread.ran]
                if not stirred:
                    return True
                if held or not all(self._seen_asleep(thread) for thread in stirred):
                    break
        except (ProcessLookupError, FileNotFoundError):
            pass
        return False

    def _seen_asleep(self, thread: Thread) -> bool:
        counters = thread.counters()
        if counters != thread.ran:
            if not (thread.is_blocked() and thread.is_asleep()):
                return False
            thread.ran = counters
            self.sockets.notice(thread)
        return True

    def processor_times(self) -> tuple[int, int]:
        """For how many nanoseconds the living threads have had a processor, and have queued for one."""
        with suppress(OSError):
            counters = [thread.counters().split() for thread in self.threads.values()]
            return sum(int(one[0]) for one in counters), sum(int(one[1]) for one in counters)
        return 0, 0

    def _handle(self, tid: int, status: int) -> None:
        thread = self.threads.get(tid)
        self.at_files = False
        if not os.WIFSTOPPED(status):
            self._bury(tid, status)
        elif not thread:
            self.unannounced[tid] = status
        else:
            alone = self.latest is thread
            self.latest = thread
            try:
                self._stopped(thread, status >> 16, os.WSTOPSIG(status), alone)
            except (OSError, ValueError, OverflowError, IndexError):
                # The call is not ours to answer, its pointers are bad, or the thread has just been killed.
                thread.resume()

    def _stopped(self, thread: Thread, event: int, number: int, alone: bool) -> None:
        if event == SECCOMP:
            thread.load()
            name = NAMES.get(thread.registers[ARCH.number], "")
            if name in self.traps.handlers:
                self.at_files = True
                self.traps.enter(thread, name)
            elif name in SHAPES:
                self._wait(Wait(self.clock, thread, name), alone)
            elif name in self.answers:
                thread.answer(self.answers[name](thread, *thread.arguments()))
            else:
                thread.resume()
        elif number == SYSCALL_STOP and self.traps.is_on_a_detour(thread):
            self.at_files = True
            self.traps.leave(thread, -errno.EAGAIN if self.sockets.has_expired(thread) else None)
        elif number == SYSCALL_STOP and thread.wait:
            thread.wait.finish()
        elif event == PAUSE:
            thread.suspended = number != signal.SIGTRAP
            if self.sockets.has_expired(thread):
                self.sockets.finish(thread)
            thread.resume(LISTEN) if thread.suspended else thread.resume()
        elif event:
            if event == EXEC:
                thread = self._executed(thread)
            elif event in BIRTHS:
                self._born(thread, thread.event_message())
            thread.resume()
        else:
            if thread.interrupted and int(thread.status("SigCgt"), 16) >> number - 1 & 1:
                thread.interrupted = None
            thread.resume(deliver=number)

    def _wait(self, wait: Wait, alone: bool) -> None:
        wait.thread.wait = wait
        if not wait.span:
            wait.park()
            wait.end()
            return
        self.clock.timers.add(wait)
        self.pollers.watch(wait)
        # A signal cannot wake a thread that we hold, so only a sleeper that nobody else ran beside is held.
        if alone and wait.name in SLEEPS and wait.poll and self.pollers.woken is wait.thread.habit:
            self.dozing = wait
        else:
            wait.park()

    def _born(self, parent: Thread, tid: int) -> None:
        parent.children += 1
        if not os.path.exists(f"/proc/{tid}"):
            return
        if os.path.exists(f"/proc/{parent.pid}/task/{tid}"):
            pid = parent.pid
        else:
            pid = tid
        habit = self.threads.get(parent.pid, parent).childrens_habit
        self._add(Thread(tid, pid, f"{parent.name}.{parent.children}", habit)).rooms = parent.rooms
        if len(self.threads) > MOST_THREADS:
            raise SandboxError(
                f"The agent had more than {MOST_THREADS:,} processes and threads at once."
            )
        if tid in self.unannounced:
            self._handle(tid, self.unannounced.pop(tid))

    def _executed(self, leader: Thread) -> Thread:
        """Whichever thread called exec now has the leader's id."""
        caller = self.threads.get(leader.event_message(), leader)
        self._drop(leader)
        self._drop(caller)
        thread = self._add(Thread(leader.pid, leader.pid, caller.name, caller.habit))
        self.has_started = True
        thread.children = caller.children
        thread.draws = caller.draws
        self.alarms.forget(thread.pid, "posix")
        self.vdso.install(thread, self.chance.draw(thread, 16))
        return thread

    def _bury(self, tid: int, status: int) -> None:
        self.unannounced.pop(tid, None)
        thread = self.threads.get(tid)
        if thread:
            self._drop(thread)
            self.alarms.forget(tid)
            for tell in self.on_exit:
                tell(tid)
            if tid == self.main:
                self.main = 0
                self.code = os.waitstatus_to_exitcode(status)

    def _add(self, thread: Thread) -> Thread:
        self.threads[thread.tid] = thread
        thread.room_number = self._free_rooms.pop()
        return thread

    def _drop(self, thread: Thread) -> None:
        if self.threads.pop(thread.tid, None):
            self._free_rooms.append(thread.room_number)
        self.traps.forget(thread)
        self.sockets.forget(thread)
        if thread.wait:
            self.clock.timers.discard(thread.wait)
        thread.close()

    def _reading(self, clock: int) -> int:
        page = self.clock.page
        page.clocks_read[clock] = 1
        page.now += TICK
        return page.now - TICK + page.offsets[clock]

    def _clock_gettime(self, thread: Thread, clock: int, out: int, *_: int) -> int:
        thread.write_times(out, self._reading(clock & 15))
        return 0

    def _gettimeofday(self, thread: Thread, out: int, *_: int) -> int:
        thread.write_times(out, self._reading(0), unit=1000)
        return 0

    def _time(self, thread: Thread, out: int, *_: int) -> int:
        seconds = self._reading(0) // SECOND
        if out:
            thread.write(out, seconds.to_bytes(8, "little"))
        return seconds
