"""Whether packets are still on their way, while both ends look idle."""

import os
from functools import cache

BACKLOG_COLUMN = slice(99, 107)  # the twelfth


@cache
def _backlogs() -> int:
    return os.open("/proc/net/softnet_stat", os.O_RDONLY)


def packets_wait() -> bool:
    """Whether the kernel has put off delivering a packet, as it does under load. The file has a line a processor."""
    lines = os.pread(_backlogs(), 1 << 16, 0).splitlines()
    return any(line[BACKLOG_COLUMN].strip(b"0") for line in lines)
