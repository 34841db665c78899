"""An event loop of which the supervisor can tell, with no message, that it is idle."""

import asyncio
import ctypes
import selectors
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from .linux import libc

_ON = ctypes.byref(ctypes.c_int(1))


class Selector(selectors.EpollSelector):
    """Tells `set_idle` when the loop goes to sleep with nothing to do, and when it wakes."""

    def __init__(self, set_idle: Callable[[bool], None]) -> None:
        super().__init__()
        self.set_idle = set_idle
        self.heard: set[int] = set()  # the descriptors that have been ready since the last sleep

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        ready = super().select(0)
        if not ready and (timeout is None or timeout > 0):
            self._acknowledge()
            self.set_idle(True)
            try:
                ready = super().select(timeout)
            finally:
                self.set_idle(False)
        self.heard.update(key.fd for key, _ in ready)
        return ready

    def _acknowledge(self) -> None:
        """Send the ACKs that the kernel would delay: the agent's next bytes may be waiting for one."""
        while self.heard:
            fd = self.heard.pop()
            libc().setsockopt(fd, socket.IPPROTO_TCP, socket.TCP_QUICKACK, _ON, 4)


class Loop(asyncio.SelectorEventLoop):
    """An event loop that also stops the clock while its executor works."""

    def __init__(
        self, selector: Selector, hold: Callable[[], AbstractContextManager[None]]
    ) -> None:
        super().__init__(selector)
        self.hold = hold

    def run_in_executor(
        self, executor: Any, func: Callable[..., Any], *args: Any
    ) -> asyncio.Future[Any]:  # pyright: ignore[reportIncompatibleMethodOverride]
        """Run a function in a thread, and hold the clock meanwhile: it is still work in hand."""
        future = super().run_in_executor(executor, func, *args)
        held = ExitStack()
        held.enter_context(self.hold())
        future.add_done_callback(lambda _: held.close())
        return future
