"""The supervisor's side of its link to the process that owns the sandbox."""

import marshal
import os
import select
import socket
from collections import deque
from typing import Any

from .page import Page


class Owner:
    def __init__(self, page: Page, events: socket.socket) -> None:
        self.page = page
        self.events = events
        self.unsent: deque[bytes] = deque()
        self.told = self.must_take = 0
        self.loop = os.eventfd(0)  # readable while the owner's event loop has something to wake for
        self.watcher = select.poll()
        self.watcher.register(self.loop, select.POLLIN)
        events.setblocking(False)

    def watch_loop(self, epoll: int) -> None:
        os.dup2(epoll, self.loop, inheritable=False)
        os.close(epoll)

    def tell(self, kind: str, *fields: Any) -> None:
        self.unsent.append(marshal.dumps((kind, self.page.now, *fields)))
        self.told += 1
        if kind not in ("Output", "Logged"):  # it may want another horizon
            self.must_take = self.told
        self.send()

    def send(self) -> None:
        while self.unsent:
            try:
                self.events.send(self.unsent[0])
            except BlockingIOError:
                return
            self.unsent.popleft()

    def idle_turn(self) -> int | None:
        """The turn of its loop at which it sleeps with nothing to wake for, or None if it has work in hand."""
        page = self.page
        turn = page.turn
        if turn & 1 or page.holds or page.events_taken < self.must_take or self.watcher.poll(0):
            return None
        return turn
