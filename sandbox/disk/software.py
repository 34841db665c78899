"""Tells installed code, and certificates, from data.

Code keeps its real times, since caches such as Python's bytecode are keyed by them, and is read where it lies.
"""

import re
from functools import lru_cache

_SUFFIXES = (".py", ".pyc", ".so", ".jar", ".class", ".jsa", ".node", ".pem", ".crt")
_FOLDERS = re.compile(
    r"^(?:/usr(?:/local)?)?/(?:lib\w*|s?bin|share|include)(?:/|$)"
    r"|/(?:site-packages|dist-packages|node_modules|__pycache__|lib/python3[.\w]*)(?:/|$)"
)


def is_software(path: str) -> bool:
    return path.endswith(_SUFFIXES) or is_in_a_folder_of_software(path)


@lru_cache(4096)
def is_in_a_folder_of_software(path: str) -> bool:
    return bool(_FOLDERS.search(path))
