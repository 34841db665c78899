"""Splits the bytes that pass between Redis and its client into whole commands or replies."""

import re
from typing import NamedTuple

_HEAD = re.compile(rb"(.)([^\r]*)\r\n", re.DOTALL)
_PARTS_IN_EACH = {b"*": 1, b"~": 1, b">": 1, b"%": 2}


class Value(NamedTuple):
    head: bytes
    """Its first line, such as `+OK` or `*3`."""
    strings: list[bytes]
    """All the bulk strings in it, at any depth."""


class RespReader:
    def __init__(self) -> None:
        self._unread = bytearray()
        self._parts_due = 0
        self._value = Value(b"", [])

    def read(self, data: bytes) -> list[Value]:
        """The values that these bytes finish."""
        self._unread += data
        finished = []
        while head := _HEAD.match(self._unread):
            kind = bytes(head[1])
            if head[2].isdigit():
                size = int(head[2])
            else:
                size = None
            is_bulk = size is not None and kind in b"$=!"
            if is_bulk:
                end = head.end() + (size or 0) + 2
            else:
                end = head.end()
            if end > len(self._unread):
                break
            if not self._parts_due:
                self._value = Value(kind + head[2], [])
            if is_bulk:
                self._value.strings.append(bytes(self._unread[head.end() : end - 2]))
            del self._unread[:end]
            self._parts_due = max(self._parts_due - 1, 0) + (size or 0) * _PARTS_IN_EACH.get(
                kind, 0
            )
            if not self._parts_due:
                finished.append(self._value)
        return finished
