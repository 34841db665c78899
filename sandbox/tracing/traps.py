"""How a system call that touches the outside is looked at, and then let through, answered or sent elsewhere."""

import ctypes
import errno
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..arch import ARCH, ARM, NUMBERS
from .tracee import TO_SYSCALL, Thread


class Detour(NamedTuple):
    """Let the kernel make this call in place of the one that the agent asked for."""

    name: str
    arguments: Sequence[int]
    then: Callable[[int], int] | None = None  # from the kernel's result to the agent's
    comes_first: bool = False  # the agent's own call follows, and stops here again


type Ruling = int | Detour | None
"""A number is the call's result, and None lets it through. To fail it, raise OSError."""
type Handler = Callable[..., Ruling]
"""It takes the thread and the call's six arguments."""


def error(number: int) -> OSError:
    """The exception by which a handler fails a call with an errno."""
    return OSError(number, os.strerror(number))


def as_int(register: int) -> int:
    """An argument of C's type `int`, which leaves the upper half of its register undefined."""
    return ctypes.c_int(register).value


class Traps:
    """Asks the handler of a trapped call for its ruling, and carries that out."""

    def __init__(self, handlers: dict[str, Handler], on_fault: Callable[[str], None]) -> None:
        self.handlers = handlers
        self._on_fault = on_fault
        # Each with the name and the arguments of the agent's own call.
        self._detours: dict[Thread, tuple[str, list[int], Detour]] = {}

    def enter(self, thread: Thread, name: str) -> None:
        """Judge a call at its seccomp stop.

        One that cannot be judged fails, since to let it through could change a real file.
        """
        arguments = thread.arguments()
        try:
            ruling = self.handlers[name](thread, *arguments)
        except OSError as failure:
            ruling = -(failure.errno or errno.EIO)
        except RecursionError:
            ruling = -errno.ENAMETOOLONG
        except Exception as fault:
            self._on_fault(f"The sandbox failed at the agent's call of {name}: {fault!r}.")
            ruling = -errno.EIO
        if ruling is None:
            thread.resume()
        elif isinstance(ruling, int):
            thread.answer(ruling)
        else:
            self._detours[thread] = (name, arguments, ruling)
            thread.set_call(NUMBERS[ruling.name])
            thread.set_arguments(*ruling.arguments)
            thread.store()
            thread.resume(TO_SYSCALL)

    def is_on_a_detour(self, thread: Thread) -> bool:
        return thread in self._detours

    def leave(self, thread: Thread, result: int | None = None) -> None:
        """At the stop on the way out of a detour: put the registers back. `result` replaces the kernel's."""
        name, arguments, detour = self._detours.pop(thread)
        thread.load()
        if result is None:
            result = int(thread.registers[ARCH.result])
        if detour.then:
            try:
                result = detour.then(result)
            except OSError as failure:
                result = -(failure.errno or errno.EIO)
        thread.set_arguments(*arguments)
        thread.set_call(NUMBERS[name])
        if detour.comes_first:
            thread.registers[ARCH.pc] -= len(ARCH.syscall)
            if not ARM:  # where the call's number has a register to itself
                thread.registers[ARCH.number_to_call] = NUMBERS[name]
        else:
            thread.registers[ARCH.result] = result
        thread.store()
        thread.resume()

    def forget(self, thread: Thread) -> None:
        self._detours.pop(thread, None)
