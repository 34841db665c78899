"""Splits the bytes that pass between Redis and its client into whole commands or replies."""

import re
from typing import NamedTuple

_HEAD = re.compile(rb"(.)([^\r]*)\r\n", re.DOTALL)
_LINE_END = b"\r\n"
_BULK_KINDS = (b"$", b"=", b"!")
_PARTS_IN_EACH = {b"*": 1, b"~": 1, b">": 1, b"%": 2}
"""For each member of an array, a set, a push and a map."""


class Value(NamedTuple):
    """One whole command or reply."""

    head: bytes
    """Its first line, such as `+OK` or `*3`."""
    strings: list[bytes]
    """All the bulk strings in it, at any depth."""


class _Part(NamedTuple):
    """One line, with the bulk string that it announces."""

    head: bytes
    string: bytes | None
    inner_parts: int
    """How many of the parts that follow are its own members."""


class RespReader:
    """Reads one direction of a connection."""

    def __init__(self) -> None:
        self._unread = bytearray()
        self._parts_due = 0
        self._value = Value(b"", [])

    def read(self, data: bytes) -> list[Value]:
        """The values that these bytes finish."""
        self._unread += data
        finished = []
        while part := self._take_part():
            if self._parts_due:
                self._parts_due -= 1
            else:
                self._value = Value(part.head, [])
            if part.string is not None:
                self._value.strings.append(part.string)
            self._parts_due += part.inner_parts
            if not self._parts_due:
                finished.append(self._value)
        return finished

    def _take_part(self) -> _Part | None:
        """Consume the next part, if all of it has arrived."""
        head = _HEAD.match(self._unread)
        if not head:
            return None
        kind = bytes(head[1])
        rest = bytes(head[2])
        end = head.end()
        string = None
        inner_parts = 0
        if rest.isdigit() and kind in _BULK_KINDS:
            string_end = end + int(rest)
            if string_end + len(_LINE_END) > len(self._unread):
                return None
            string = bytes(self._unread[end:string_end])
            end = string_end + len(_LINE_END)
        elif rest.isdigit():
            inner_parts = int(rest) * _PARTS_IN_EACH.get(kind, 0)
        del self._unread[:end]
        return _Part(kind + rest, string, inner_parts)
