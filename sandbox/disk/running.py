"""Answers `execveat`. The kernel would look for a script's interpreter among the real files, so we do that for it."""

import errno
import os
import re
import stat
import struct

from ..tracing.tracee import Thread
from ..tracing.traps import Detour, Ruling, as_int, error
from .status import CURRENT_FOLDER, EMPTY_PATH, NO_FOLLOW
from .store import Store
from .view import Entry

FIRST_LINE = re.compile(rb"#![ \t]*([^ \t\n\0]+)[ \t]*([^\n\0]*?)[ \t]*(?:\n|$)")
LONGEST_FIRST_LINE = 256
MOST_INTERPRETERS = 4
POINTER_SIZE = 8
NULL = bytes(POINTER_SIZE)


class Running:
    """Has the kernel run the program, or the script's interpreter, that the agent's view holds."""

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
        script_name = path if as_int(folder) == CURRENT_FOLDER else program.path
        leading = [os.fsencode(script_name)]  # the words that replace the command's first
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
        if len(leading) == 1:  # it is no script
            location = thread.lend_path(program.location)
        else:
            location, words = _lend_command(thread, program.location, leading, words)
        return Detour("execve", (location, words, variables))

    def _interpreter_of(self, program: Entry) -> list[bytes]:
        """The interpreter and its argument, or nothing if this is no script."""
        if not program.kind:
            raise error(errno.ENOENT)
        if program.kind != stat.S_IFREG or not os.access(program.location, os.X_OK):
            raise error(errno.EACCES)
        try:
            with open(program.content, "rb", buffering=0) as file:
                found = FIRST_LINE.match(file.read(LONGEST_FIRST_LINE))
        except PermissionError:
            return []
        if found:
            return [word for word in found.groups() if word]
        return []


def _lend_command(
    thread: Thread, location: str, leading: list[bytes], words: int
) -> tuple[int, int]:
    """Put a new command into the thread's memory: `leading`, and then the agent's words but for its first.

    Returns the addresses of the program's location and of the list of words.
    """
    agents_pointers = _read_pointers(thread, words)
    texts = os.fsencode(location) + b"\0"
    pointers = b""
    for word in leading:
        pointers += struct.pack("Q", thread.room + len(texts))
        texts += word + b"\0"
    pointers += b"".join(agents_pointers[1:]) + NULL
    padding = -len(texts) % POINTER_SIZE
    texts += bytes(padding)
    start = thread.lend(texts + pointers)
    return start, start + len(texts)


def _read_pointers(thread: Thread, address: int) -> list[bytes]:
    """Read a list that ends with a null. The list itself may be null."""
    pointers: list[bytes] = []
    if not address:
        return pointers
    while True:
        pointer = thread.read(address + POINTER_SIZE * len(pointers), POINTER_SIZE)
        if pointer == NULL:
            return pointers
        if len(pointer) < POINTER_SIZE:  # The memory of a process that was killed reads as empty.
            raise OSError(errno.EFAULT, "bad address")
        pointers.append(pointer)
