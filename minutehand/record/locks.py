"""Files and folders that a process claims with a lock. The kernel lets go when it dies, so another can clear them."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_SCRATCH = "minutehand-scratch-"


@contextmanager
def claim(path: Path) -> Iterator[bool]:
    """Lock a file or a folder for the block. It gives False if that is in use, or has gone."""
    with ExitStack() as stack:
        try:
            handle = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            held = os.path.samestat(os.fstat(handle), path.stat())
        except (BlockingIOError, FileNotFoundError):
            held = False
        yield held


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder. Those of killed runs are cleared first."""
    _clear_abandoned_folders()
    while True:
        path = Path(tempfile.mkdtemp(prefix=_SCRATCH))
        with claim(path) as held:
            if not held:
                continue  # another run took it for abandoned, and is clearing it
            try:
                yield path
            finally:
                _remove(path)
            return


def _clear_abandoned_folders() -> None:
    for path in Path(tempfile.gettempdir()).glob(f"{_SCRATCH}*"):
        with suppress(OSError), claim(path) as abandoned:
            if abandoned and path.stat().st_uid == os.getuid():
                _remove(path)


def _remove(folder: Path) -> None:
    for parent, folders, _ in folder.walk():
        for name in folders:
            with suppress(OSError):
                (parent / name).chmod(0o700)  # an overlay's work folder has no rights at all
    shutil.rmtree(folder, ignore_errors=True)
