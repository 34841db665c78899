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
    def __init__(self, set_idle: Callable[[bool], None]) -> None:
        super().__init__()
        self.set_idle = set_idle
        self.heard: set[int] = set()

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        ready = super().select(0)
        if not ready and (timeout is None or timeout > 0):
            # Send the ACKs that the kernel would delay: the agent's next bytes may be waiting for one.
            while self.heard:
                libc().setsockopt(self.heard.pop(), socket.IPPROTO_TCP, socket.TCP_QUICKACK, _ON, 4)
            self.set_idle(True)
            try:
                ready = super().select(timeout)
            finally:
                self.set_idle(False)
        self.heard.update(key.fd for key, _ in ready)
        return ready


class Loop(asyncio.SelectorEventLoop):
    def __init__(
        self, selector: Selector, hold: Callable[[], AbstractContextManager[None]]
    ) -> None:
        super().__init__(selector)
        self.hold = hold

    def run_in_executor(
        self, executor: Any, func: Callable[..., Any], *args: Any
    ) -> asyncio.Future[Any]:  # pyright: ignore[reportIncompatibleMethodOverride]
        """Work handed to a thread is still work in hand."""
        future = super().run_in_executor(executor, func, *args)
        held = ExitStack()
        held.enter_context(self.hold())
        future.add_done_callback(lambda _: held.close())
        return future
