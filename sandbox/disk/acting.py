"""Lets the supervisor change a file in the name of one of the agent's threads."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..linux import libc
from ..tracing.tracee import Thread

_CREDENTIALS = re.compile(
    rb"\nUmask:\t(?P<umask>\d+).*?\nUid:(?:\t(?P<user>\d+)){4}\nGid:(?:\t(?P<group>\d+)){4}",
    re.DOTALL,
)
"""The last of the four ids is the one for files."""


@contextmanager
def acting_as(thread: Thread) -> Iterator[int]:
    """Take on a thread's umask and, where it has dropped root, its user and group. Gives the user."""
    found = _CREDENTIALS.search(thread.status_text())
    assert found
    user = int(found["user"])
    our_mask = os.umask(int(found["umask"], 8))
    our_group = libc().setfsgid(int(found["group"]))
    our_user = libc().setfsuid(user)
    try:
        yield user
    finally:
        libc().setfsuid(our_user)
        libc().setfsgid(our_group)
        os.umask(our_mask)
