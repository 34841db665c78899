"""The agent's randomness, drawn from the seed."""

import hashlib
import os
from contextlib import suppress

from ..linux import bytes_waiting
from .tracee import Thread

BATCH = 16384
LARGEST_DRAW = 1 << 25


class Chance:
    """Gives random bytes that follow from the seed, by `getrandom` and by a pipe in place of the devices."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.starts = 0
        self.batches = 0
        self.device: int | None = None

    def make_device(self, path: str) -> None:
        """Make the pipe that is opened in place of the random devices. A file would repeat itself to each reader."""
        os.mkfifo(path)
        os.chmod(path, 0o666)
        self.device = os.open(path, os.O_RDWR | os.O_NONBLOCK)

    def restart(self) -> None:
        """Begin new streams, for a new start of the agent."""
        self.starts += 1
        self.batches = 0
        if self.device is not None:
            with suppress(BlockingIOError):
                os.read(self.device, 1 << 20)

    def top_up(self) -> bool:
        """Keep the pipe part full, as programs also write to it. True if that may have woken a reader."""
        if self.device is None or bytes_waiting(self.device) > BATCH:
            return False
        self.batches += 1
        os.write(self.device, self._bytes(f"device {self.batches}", BATCH))
        return True

    def draw(self, thread: Thread, size: int) -> bytes:
        """The next bytes of a thread's own stream, so that a race between threads does not change what they get."""
        thread.draws += 1
        return self._bytes(f"{thread.name} {thread.draws}", size)

    def getrandom(self, thread: Thread, buffer: int, size: int, *_: int) -> int:
        data = self.draw(thread, min(size, LARGEST_DRAW))
        thread.write(buffer, data)
        return len(data)

    def _bytes(self, purpose: str, size: int) -> bytes:
        source = f"{self.seed} {self.starts} {purpose}"
        return hashlib.shake_128(source.encode()).digest(size)
