"""Finds and reads the `.env` files that an agent may load."""

import io
import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

from minutehand.record.redact.sources import words_of

_NAME = re.compile(r"\.env(?:[._-].+)?|.+\.env(?:\.\w+)?|\.envrc|\.flaskenv")
_EXAMPLE = re.compile(r"example|sample|template|\.dist$|\.tmpl$")
_READS_VARIABLES = re.compile(r"-.*env.*|source|\.")
_NOT_THE_AGENTS = ("node_modules", "venv", "site-packages", "__pycache__")
_LARGEST = 256 * 1024
_DEEPEST = 2
_MOST_FOLDERS = 100
_MOST_ENTRIES = 1000


def env_files(folder: Path, command: Sequence[str]) -> list[Path]:
    """Those that the command names, those in the folder and near it, and those beside the files that it names."""
    found = []
    starts = [folder]
    words = [part for word in words_of(command) for part in word.split("=", 1)]
    for before, word in pairwise(["", *words[:200]]):
        if "\0" not in word:
            path = folder / os.path.expanduser(word)
        else:
            path = folder
        if os.path.isfile(path):
            starts.append(path.parent)
            if _NAME.fullmatch(path.name) or _READS_VARIABLES.fullmatch(before):
                found.append(path)
    found += _at_or_below(folder)
    for place in dict.fromkeys([*starts[1:], *folder.parents]):
        if place.name != "bin":
            found += [place / ".env", *_listing(place)[0]]
    return list(dict.fromkeys(found))


def is_example(path: Path) -> bool:
    return bool(_EXAMPLE.search(path.name))


def is_env_file(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def text_of(path: Path) -> str:
    """Nothing, for what is unreadable, huge or not a regular file."""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            return ""
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except (OSError, ValueError):
        return ""


def variables_in(path: Path) -> list[tuple[str, str]]:
    text = text_of(path)
    if not text:
        return []
    from dotenv.main import resolve_variables
    from dotenv.parser import parse_stream

    variables = []
    for binding in parse_stream(io.StringIO(text)):
        if binding.key and binding.value:
            variables.append((binding.key, binding.value))
        elif binding.error:  # A simpler reader, such as Docker's, takes the line as it stands.
            for line in binding.original.string.splitlines():
                name, _, value = line.partition("=")
                variables.append((name.strip(), value.strip("\"' ")))
    expanded = [
        (name, value or "") for name, value in resolve_variables(variables, override=True).items()
    ]
    return list(dict.fromkeys([*expanded, *variables]))


def _at_or_below(folder: Path) -> Iterator[Path]:
    yield folder / ".env"
    waiting = deque([(folder, 0)])
    for _ in range(_MOST_FOLDERS):
        if not waiting:
            return
        place, depth = waiting.popleft()
        files, folders = _listing(place)
        yield from files
        if depth < _DEEPEST:
            waiting.extend((place / name, depth + 1) for name in folders[:_MOST_FOLDERS])


def _listing(folder: Path) -> tuple[list[Path], list[str]]:
    """Its env files, and the names of the folders to look in."""
    files = []
    folders = []
    try:
        with os.scandir(folder) as entries:
            for entry in islice(entries, _MOST_ENTRIES):
                if "env" in entry.name and _NAME.fullmatch(entry.name):
                    files.append(folder / entry.name)
                elif entry.name[0] != "." and entry.name not in _NOT_THE_AGENTS and entry.is_dir():
                    folders.append(entry.name)
    except OSError:
        pass
    return sorted(files), sorted(folders)
