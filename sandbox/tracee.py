"""One traced thread: its registers, its memory, and whether it sleeps."""

import ctypes
import errno
import os
import signal
import struct
from typing import TYPE_CHECKING

from .arch import ARCH, ARM, NUMBERS
from .linux import SECOND, libc, read_text
from .pollers import Habit

if TYPE_CHECKING:
    from .waits import Wait

CONTINUE = 7
TO_SYSCALL = 24
EVENT_MESSAGE = 0x4201
GET_REGISTERS = 0x4204
SET_REGISTERS = 0x4205
SEIZE = 0x4206
INTERRUPT = 0x4207
LISTEN = 0x4208
ALL_CHILDREN = 0x40000000
SYSCALL_STOP = signal.SIGTRAP | 0x80
LONGEST_PATH = 4096
MOST_THREADS = 1000
ROOM = 32_768
"""Each thread has this much of its process's memory in which we can put arguments of our own for a call."""
ALL_ROOMS = ROOM * (MOST_THREADS + 24)

ptrace = libc().ptrace


class Thread:
    def __init__(self, tid: int, pid: int, name: str, shared_habit: Habit) -> None:
        self.tid = tid
        self.pid = pid
        self.name = name  # its line of descent, which is the same in every run
        # Until its first timeout it shares its siblings' habit: a loop that starts `sleep` over and over is one poller.
        self.shared_habit = shared_habit
        self.childrens_habit = Habit()
        self.own_habit: Habit | None = None
        self.keeps_house = self.stands_by = False
        self.answered: set[int] = set()  # lengths of its short waits that an event has ended
        self.children = self.draws = self.waits = 0
        self.wait: Wait | None = None
        self.interrupted: Wait | None = None  # a wait that the kernel is about to start again
        self.rooms = 0  # the address of the first in its process
        self.room_number = (
            0  # unique among all threads, since a child may share its parent's memory
        )
        self.suspended = False  # by job control
        self.blocked_in = b""  # the call and its arguments, as /proc spells them
        self.ran = b""  # its scheduling counters when it was last seen asleep
        self.registers = (ctypes.c_long * ARCH.register_count)()
        self._vector = (ctypes.c_size_t * 2)(
            ctypes.addressof(self.registers), ctypes.sizeof(self.registers)
        )
        self._files: dict[str, int] = {}

    @property
    def habit(self) -> Habit:
        return self.own_habit or self.shared_habit

    @property
    def room(self) -> int:
        return self.rooms + self.room_number * ROOM

    def close(self) -> None:
        while self._files:
            os.close(self._files.popitem()[1])

    def _file(self, name: str, mode: int = os.O_RDONLY) -> int:
        if name not in self._files:
            self._files[name] = os.open(f"/proc/{self.pid}/task/{self.tid}/{name}", mode)
        return self._files[name]

    def status_text(self) -> bytes:
        return os.pread(self._file("status"), 4096, 0)

    def status(self, field: str) -> str:
        return self.status_text().decode(errors="replace").partition(f"\n{field}:")[2].split()[0]

    def title(self) -> str:
        return read_text(f"/proc/{self.tid}/comm")

    def counters(self) -> bytes:
        """Changes whenever the thread gets a processor."""
        return os.pread(self._file("schedstat"), 64, 0)

    def is_blocked(self) -> bool:
        """Off the run queue. The state letter alone also shows S for a thread pre-empted on its way to sleep."""
        try:
            self.blocked_in = os.pread(self._file("syscall"), 48, 0)
        except PermissionError:  # it made itself undumpable
            return True
        return self.blocked_in != b"running\n"

    def is_asleep(self) -> bool:
        """Waiting for an event, and not for the disk or for us. Unlike `is_blocked`, false while it is being woken."""
        state = os.pread(self._file("stat"), 96, 0).rpartition(b") ")[2][:1]
        return state in (b"tZ" if self.suspended else b"SZ")

    def read(self, address: int, size: int) -> bytes:
        return os.pread(self._file("mem", os.O_RDWR), size, address)

    def write(self, address: int, data: bytes) -> None:
        os.pwrite(self._file("mem", os.O_RDWR), data, address)

    def read_path(self, address: int) -> str:
        for size in (256, LONGEST_PATH):
            try:
                text, end, _ = self.read(address, size).partition(b"\0")
            except (OSError, OverflowError):
                raise OSError(errno.EFAULT, "bad address") from None
            if end:
                return os.fsdecode(text)
        raise OSError(errno.ENAMETOOLONG, "path too long")

    def lend(self, data: bytes) -> int:
        """Put an argument for the call in hand into the thread's memory, and give its address."""
        if len(data) > ROOM:
            raise ValueError(f"{len(data):,} bytes of arguments do not fit")
        self.write(self.room, data)
        return self.room

    def lend_path(self, path: str) -> int:
        return self.lend(os.fsencode(path) + b"\0")

    def read_time(self, address: int, unit: int = 1) -> int:
        """A timespec or, with a unit of 1000, a timeval."""
        seconds, fraction = struct.unpack("qq", self.read(address, 16))
        if seconds < 0 or fraction < 0 or (unit == 1 and fraction >= SECOND):
            raise ValueError("not a time")
        return seconds * SECOND + fraction * unit

    def write_times(self, address: int, *times: int, unit: int = 1) -> None:
        if address:
            self.write(
                address,
                b"".join(
                    struct.pack("qq", time // SECOND, time % SECOND // unit) for time in times
                ),
            )

    def load(self) -> None:
        ptrace(GET_REGISTERS, self.tid, 1, self._vector)

    def store(self) -> None:
        ptrace(SET_REGISTERS, self.tid, 1, self._vector)

    def is_native(self) -> bool:
        """The kernel gives a 32-bit program's registers in a shorter form."""
        return self._vector[1] == ctypes.sizeof(self.registers)

    def arguments(self) -> list[int]:
        registers = self.registers
        return [registers[index] for index in ARCH.arguments]

    def set_arguments(self, *values: int) -> None:
        for index, value in zip(ARCH.arguments, values, strict=False):
            self.registers[index] = value

    def set_call(self, number: int) -> None:
        if ARM:
            value = ctypes.c_int(number)
            ptrace(
                SET_REGISTERS, self.tid, 0x404, (ctypes.c_size_t * 2)(ctypes.addressof(value), 4)
            )
        else:
            self.registers[ARCH.number] = number

    def event_message(self) -> int:
        message = ctypes.c_ulong()
        ptrace(EVENT_MESSAGE, self.tid, 0, ctypes.byref(message))
        return message.value

    def resume(self, how: int = CONTINUE, deliver: int = 0) -> None:
        ptrace(how, self.tid, 0, deliver)

    def answer(self, result: int) -> None:
        """At a seccomp stop: skip the call, and let it return `result`."""
        self.set_call(-1)
        self.registers[ARCH.result] = result
        self.store()
        self.resume()

    def run_to_syscall(self) -> None:
        """Run to the next entry to or exit from a call. A signal that comes meanwhile is sent again."""
        postponed = []
        while True:
            self.resume(TO_SYSCALL)
            # WNOWAIT leaves a death for the tree to reap.
            stop = os.waitid(
                os.P_PID, self.tid, os.WEXITED | os.WSTOPPED | os.WNOWAIT | ALL_CHILDREN
            )
            if not stop or stop.si_code != os.CLD_TRAPPED:
                raise ProcessLookupError
            if stop.si_status == SYSCALL_STOP:
                break
            if stop.si_status < signal.NSIG:
                postponed.append(stop.si_status)
        for number in postponed:
            os.kill(self.pid, number)

    def inject(self, instruction: int, name: str, *arguments: int) -> int:
        """Make a call in the thread's name, by the system call instruction at an address. Clobbers its registers."""
        self.registers[ARCH.pc] = instruction
        self.registers[ARCH.number_to_call] = NUMBERS[name]
        self.set_arguments(*arguments)
        self.store()
        self.run_to_syscall()
        self.run_to_syscall()
        self.load()
        return self.registers[ARCH.result]
