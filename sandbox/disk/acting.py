"""Lets the supervisor change a file in the name of one of the agent's threads."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..linux import libc
from ..tracee import Thread

_CREDENTIALS = re.compile(rb"\nUmask:\t(\d+).*?\nUid:(?:\t(\d+)){4}\nGid:(?:\t(\d+)){4}", re.DOTALL)
"""The last of the four ids is the one for files."""


@contextmanager
def acting_as(thread: Thread) -> Iterator[int]:
    """With its umask and, where it has dropped root, its user and group. Gives the user."""
    found = _CREDENTIALS.search(thread.status_text())
    assert found
    user = int(found[2])
    our_mask = os.umask(int(found[1], 8))
    our_group = libc().setfsgid(int(found[3]))
    our_user = libc().setfsuid(user)
    try:
        yield user
    finally:
        libc().setfsuid(our_user)
        libc().setfsgid(our_group)
        os.umask(our_mask)
