"""Answers `execveat`. The kernel would look for a script's interpreter among the real files, so we do that for it."""

import errno
import os
import re
import stat
import struct

from ..tracee import Thread
from ..traps import Detour, Ruling, as_int, error
from .status import CURRENT_FOLDER, EMPTY_PATH, NO_FOLLOW
from .store import Store
from .view import Entry

FIRST_LINE = re.compile(rb"#![ \t]*([^ \t\n\0]+)[ \t]*([^\n\0]*?)[ \t]*(?:\n|$)")
MOST_INTERPRETERS = 4


class Running:
    def __init__(self, store: Store) -> None:
        self._store = store

    def execveat(
        self,
        thread: Thread,
        folder: int,
        address: int,
        words: int,
        variables: int,
        flags: int,
        *_: int,
    ) -> Ruling:
        path = thread.read_path(address)
        if not path and flags & EMPTY_PATH:
            return None
        view = self._store.view
        program = view.find(thread, folder, path, follow=not flags & NO_FOLLOW)
        is_untouched = program.is_untouched
        leading = [os.fsencode(path if as_int(folder) == CURRENT_FOLDER else program.path)]
        for _attempt in range(MOST_INTERPRETERS + 1):
            interpreter = self._interpreter_of(program)
            if not interpreter:
                break
            leading = interpreter + leading
            program = view.find(thread, CURRENT_FOLDER, os.fsdecode(interpreter[0]))
            is_untouched = is_untouched and program.is_untouched
        else:
            return -errno.ELOOP
        if is_untouched:
            return None
        if program.is_own:
            self._store.claim_content(program)
        if len(leading) == 1:
            return Detour("execve", (thread.lend_path(program.location), words, variables))
        return Detour(
            "execve", (*_lend_command(thread, program.location, leading, words), variables)
        )

    def _interpreter_of(self, program: Entry) -> list[bytes]:
        """The interpreter and its argument, or nothing if this is no script."""
        if not program.kind:
            raise error(errno.ENOENT)
        if program.kind != stat.S_IFREG or not os.access(program.location, os.X_OK):
            raise error(errno.EACCES)
        try:
            with open(program.content, "rb", buffering=0) as file:
                found = FIRST_LINE.match(file.read(256))
        except PermissionError:
            return []
        if found:
            return [word for word in found.groups() if word]
        return []


def _lend_command(
    thread: Thread, location: str, leading: list[bytes], words: int
) -> tuple[int, int]:
    """The addresses of the program's name, and of a list of `leading` and then the agent's words but for its first."""
    given = []
    while words and (word := thread.read(words + 8 * len(given), 8)) != bytes(8):
        given.append(word)
    texts = b""
    addresses = []
    for text in (os.fsencode(location), *leading):
        addresses.append(thread.room + len(texts))
        texts += text + b"\0"
    texts = texts.ljust((len(texts) + 7) // 8 * 8, b"\0")
    pointers = struct.pack(f"{len(leading)}Q", *addresses[1:]) + b"".join(given[1:]) + bytes(8)
    start = thread.lend(texts + pointers)
    return start, start + len(texts)
