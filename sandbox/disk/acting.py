"""Lets the supervisor change a file in the name of one of the agent's threads."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ..linux import libc, read_text
from ..tracee import Thread


@contextmanager
def acting_as(thread: Thread) -> Iterator[int]:
    """With its umask and, where it has dropped root, its user and group. Gives the user."""
    lines = read_text(f"/proc/{thread.tid}/status").splitlines()
    fields = {line.partition(":")[0]: line.split()[-1] for line in lines if line.startswith(("Umask", "Uid", "Gid"))}
    user = int(fields["Uid"])
    our_mask = os.umask(int(fields["Umask"], 8))
    our_group = libc().setfsgid(int(fields["Gid"]))
    our_user = libc().setfsuid(user)
    try:
        yield user
    finally:
        libc().setfsuid(our_user)
        libc().setfsgid(our_group)
        os.umask(our_mask)
