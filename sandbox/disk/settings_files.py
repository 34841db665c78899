"""Tells the owner of each real file that may hold secrets, before the agent reads it."""

import os
import re
from collections.abc import Callable

from .software import is_in_a_folder_of_software
from .store import KERNEL_FOLDERS
from .view import Entry

SUFFIXES = (
    ".json",
    ".yaml",
    ".yml",
    ".toml",
    ".ini",
    ".cfg",
    ".conf",
    ".properties",
    ".xml",
    "rc",
    ".pgpass",
)
TELLING_PATH = re.compile(
    r"secret|token|passw|credential|[./_]env(?:[._-][^/]*)?$|(?:key|config|settings)[^/]*$|/(?:conf|config|settings)/[^/]*$",
    re.IGNORECASE,
)
BYTECODE = re.compile(r"__pycache__/([^/.]+)\.[^/]+\.pyc$")
LARGEST = 256 * 1024
MOST_FILES = 500


class SettingsFiles:
    """Picks out, by its name, each small real file that looks like settings, and tells of it once."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._told: set[str] = set()

    def opened(self, entry: Entry) -> None:
        if entry.is_own and not entry.origin:
            return
        if entry.origin:
            real = entry.origin.path
        else:
            real = entry.location
        if "-packages/" in real or real.startswith(KERNEL_FOLDERS):
            return
        real = BYTECODE.sub(r"\1.py", real)  # Python does not open a module whose bytecode it has
        if real in self._told or len(self._told) >= MOST_FILES or is_in_a_folder_of_software(real):
            return
        looks_like_settings = real.endswith(SUFFIXES) or TELLING_PATH.search(real)
        if looks_like_settings and _is_small(real):
            self._told.add(real)
            self._tell(real)


def _is_small(path: str) -> bool:
    try:
        return os.path.getsize(path) <= LARGEST
    except OSError:
        return False
