"""What the readers of all protocols share."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Clocks:
    """One moment, on both clocks."""

    simulated: datetime
    real: datetime


@dataclass(frozen=True)
class ClockUsed:
    """The server's own clock had a part in an answer."""

    how: str
    """Such as "was asked the time, with `now()`". It follows the server's name, and quotes none of the agent's data."""


@dataclass(frozen=True)
class Unreadable:
    """We cannot tell what is said on a connection."""

    why: str
    """Such as "under TLS"."""
    remedy: str


type Sign = ClockUsed | Unreadable


class Watcher:
    """Is shown both sides of one connection. This one stands for a protocol that we do not know."""

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        yield from ()

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        yield from ()

    def overdue(self, clocks: Clocks) -> Iterator[Sign]:
        """Report an answer that would have come by now, had the server kept the simulated time."""
        yield from ()


def asked_with(spelling: str) -> ClockUsed:
    """The sign for a question about the time, such as `now()`."""
    return ClockUsed(f"was asked the time, with `{spelling}`")
