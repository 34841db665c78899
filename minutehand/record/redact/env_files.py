"""Finds and reads the `.env` files that an agent may load."""

import io
import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from minutehand.record.redact.sources import words_of

_NAME = re.compile(r"\.env(?:[._-].+)?|.+\.env(?:\.\w+)?|\.envrc|\.flaskenv")
_EXAMPLE = re.compile(r"example|sample|template|\.dist$|\.tmpl$")
_READS_VARIABLES = re.compile(r"-.*env.*|source|\.")
_NOT_THE_AGENTS = ("node_modules", "venv", "site-packages", "__pycache__")
_LARGEST = 256 * 1024
_DEEPEST = 2
_MOST_FOLDERS = 100
_MOST_ENTRIES = 1000
_MOST_WORDS = 200


class _Listing(NamedTuple):
    env_files: list[Path]
    folder_names: list[str]
    """Of those that are worth a look."""


def env_files(folder: Path, command: Sequence[str]) -> list[Path]:
    """The env files that an agent may load.

    They are those that its command names, those in its folder and near it, and those beside any
    file that the command names.
    """
    found = []
    nearby_folders = []
    for previous_word, path in _files_named_by(command, folder):
        nearby_folders.append(path.parent)
        if is_env_file(path) or _READS_VARIABLES.fullmatch(previous_word):
            found.append(path)
    found += _at_or_below(folder)
    nearby_folders += folder.parents
    for nearby in dict.fromkeys(nearby_folders):
        if nearby.name != "bin":
            found.append(nearby / ".env")
            found += _listing(nearby).env_files
    return list(dict.fromkeys(found))


def is_example(path: Path) -> bool:
    """Whether a file is a template, as `.env.example` is."""
    return bool(_EXAMPLE.search(path.name))


def is_env_file(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def text_of(path: Path) -> str:
    """A file's text. Nothing, for what is unreadable, huge or not a regular file."""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            return ""
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except (OSError, ValueError):
        return ""


def variables_in(path: Path) -> list[tuple[str, str]]:
    """The names and values in an env file, both with `${NAME}` expanded and as they are written."""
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
    resolved = resolve_variables(variables, override=True)
    expanded = [(name, value or "") for name, value in resolved.items()]
    return list(dict.fromkeys(expanded + variables))


def _files_named_by(command: Sequence[str], folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file that a command names, after the word before it."""
    words = []
    for word in words_of(command):
        words += word.split("=", 1)
    for previous_word, word in pairwise(["", *words[:_MOST_WORDS]]):
        if "\0" in word:
            continue
        path = folder / os.path.expanduser(word)
        if os.path.isfile(path):
            yield previous_word, path


def _at_or_below(folder: Path) -> Iterator[Path]:
    """The env files in a folder and in those below it, the nearest first."""
    yield folder / ".env"
    waiting = deque([(folder, 0)])
    for _ in range(_MOST_FOLDERS):
        if not waiting:
            return
        parent, depth = waiting.popleft()
        listing = _listing(parent)
        yield from listing.env_files
        if depth < _DEEPEST:
            for name in listing.folder_names[:_MOST_FOLDERS]:
                waiting.append((parent / name, depth + 1))


def _listing(folder: Path) -> _Listing:
    files = []
    folder_names = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in islice(entries, _MOST_ENTRIES):
            name = entry.name
            if "env" in name and _NAME.fullmatch(name):
                files.append(folder / name)
            elif not name.startswith(".") and name not in _NOT_THE_AGENTS and entry.is_dir():
                folder_names.append(name)
    return _Listing(sorted(files), sorted(folder_names))
