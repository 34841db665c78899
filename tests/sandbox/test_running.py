import os
import subprocess
from types import SimpleNamespace

import pytest

from minutehand.sandbox.disk.running import _read_pointers


@pytest.mark.timeout(10)
def test_the_arguments_of_a_process_that_was_killed_are_not_read_for_ever():
    with subprocess.Popen(["sleep", "60"]) as process:
        memory = os.open(f"/proc/{process.pid}/mem", os.O_RDONLY)
        process.kill()
    thread = SimpleNamespace(read=lambda address, size: os.pread(memory, size, address))
    try:
        with pytest.raises(OSError, match="bad address"):
            _read_pointers(thread, 0x10000)
    finally:
        os.close(memory)
