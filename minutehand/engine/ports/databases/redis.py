"""Redis's commands. To set an expiry is harmless, until the agent meets a key on which the two clocks disagree."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from minutehand.engine.ports.databases.watcher import Clocks, ClockUsed, Sign, Watcher, asked_with
from minutehand.engine.ports.resp import RespReader

_QUESTIONS = {
    b"TIME",
    b"TTL",
    b"PTTL",
    b"EXPIRETIME",
    b"PEXPIRETIME",
    b"HTTL",
    b"HPTTL",
    b"XAUTOCLAIM",
}
_IN_A_SCRIPT = re.compile(
    rb"""call\s*\(\s*["'](TIME|P?TTL|P?EXPIRE(?:AT)?|P?SETEX)["']"""
    rb"""|call\s*\(\s*["']SET["'][^\n]*?["']([EP]X(?:AT)?)["']""",
    re.IGNORECASE,
)
_UNITS = {b"EX": (1, False), b"PX": (0.001, False), b"EXAT": (1, True), b"PXAT": (0.001, True)}
"""The seconds in one, and whether it counts from the epoch."""
_EXPIRING = {
    **dict.fromkeys((b"EXPIRE", b"SETEX", b"HEXPIRE"), b"EX"),
    **dict.fromkeys((b"PEXPIRE", b"PSETEX", b"HPEXPIRE"), b"PX"),
    **dict.fromkeys((b"EXPIREAT", b"HEXPIREAT"), b"EXAT"),
    **dict.fromkeys((b"PEXPIREAT", b"HPEXPIREAT"), b"PXAT"),
}
_LISTING = (b"KEYS", b"SCAN", b"RANDOMKEY")
_TIMEOUT_LAST = (b"BLPOP", b"BRPOP", b"BRPOPLPUSH", b"BLMOVE", b"BZPOPMIN", b"BZPOPMAX")
_TIMEOUT_FIRST = (b"BLMPOP", b"BZMPOP")
_NOTHING = (b"$-1", b"*-1", b"_", b":0", b"*0", b"%0", b"~0")
_SLACK = 60
_OUTLIVED = ClockUsed("still held a key that had expired on the simulated clock")
_EXPIRED_EARLY = ClockUsed("let a key expire that had time left on the simulated clock")


@dataclass(frozen=True)
class Expiry:
    """In seconds since the epoch, on each clock."""

    simulated: float
    real: float


@dataclass(frozen=True)
class _Command:
    name: bytes
    arguments: list[bytes]
    sent: Clocks

    @property
    def options(self) -> list[bytes]:
        """The words after a key and, for SET, its value."""
        return [word.upper() for word in self.arguments[2 if self.name == b"SET" else 1 :]]


class RedisWatcher(Watcher):
    def __init__(self, expiries: dict[bytes, Expiry]) -> None:
        """All the connections to one server share its `expiries`."""
        self._expiries = expiries
        self._commands = RespReader()
        self._replies = RespReader()
        self._unanswered: deque[_Command] = deque()

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        for value in self._commands.read(data):
            if value.strings:
                command = _Command(value.strings[0].upper(), value.strings[1:], clocks)
                self._unanswered.append(command)
                yield from _questions(command)

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        yield from self.overdue(clocks)
        for reply in self._replies.read(data):
            if reply.head.startswith(b">") or not self._unanswered:
                continue
            command = self._unanswered.popleft()
            if not reply.head.startswith(b"-"):
                if command.name in _LISTING:
                    keys = reply.strings
                else:
                    keys = command.arguments
                yield from self._disagreements(command, keys, reply.head, clocks)
                self._follow(command, reply.head)

    def overdue(self, clocks: Clocks) -> Iterator[Sign]:
        if self._unanswered:
            command = self._unanswered[0]
            waited = (clocks.simulated - command.sent.simulated).total_seconds()
            if 0 < _timeout(command) < waited - _SLACK:
                yield ClockUsed(
                    f"kept a `{command.name.decode()}` waiting past its timeout on the simulated clock"
                )

    def _disagreements(
        self, command: _Command, keys: list[bytes], reply: bytes, clocks: Clocks
    ) -> Iterator[Sign]:
        if _ignores_the_old_value(command):
            return
        for key in keys:
            expiry = self._expiries.get(key)
            if not expiry:
                continue
            should_be_gone = clocks.simulated.timestamp() >= expiry.simulated
            is_gone = clocks.real.timestamp() >= expiry.real
            if should_be_gone and (is_gone or _found_nothing(command, reply)):
                del self._expiries[key]
            elif should_be_gone:
                yield _OUTLIVED
            elif is_gone:
                yield _EXPIRED_EARLY

    def _follow(self, command: _Command, reply: bytes) -> None:
        """Keep track of what the command did to expiries."""
        name = command.name
        if name in (b"FLUSHDB", b"FLUSHALL"):
            self._expiries.clear()
        if not command.arguments or reply == b":0":
            return
        if name == b"SET" and reply in _NOTHING and b"GET" not in command.options:
            return
        key = command.arguments[0]
        expiry = _expiry(command)
        if expiry:
            self._expiries[key] = expiry
        elif name in (b"RENAME", b"RENAMENX") and key in self._expiries:
            self._expiries[command.arguments[-1]] = self._expiries.pop(key)
        elif name in (b"DEL", b"UNLINK", b"PERSIST", b"GETDEL"):
            for key in command.arguments:
                self._expiries.pop(key, None)
        elif name in (b"SET", b"GETSET") and b"KEEPTTL" not in command.options:
            self._expiries.pop(key, None)


def _questions(command: _Command) -> Iterator[Sign]:
    if command.name in _QUESTIONS:
        yield asked_with(command.name.decode())
    elif command.name == b"OBJECT" and b"IDLETIME" in map(bytes.upper, command.arguments[:1]):
        yield asked_with("OBJECT IDLETIME")
    elif command.name in (b"EVAL", b"EVAL_RO", b"SCRIPT", b"FUNCTION"):
        if command.name.startswith(b"EVAL"):
            script = command.arguments[:1]
        else:
            script = command.arguments[-1:]
        for found in _IN_A_SCRIPT.finditer(b"".join(script)):
            yield ClockUsed(
                f"was given a script that uses `{(found[1] or found[2]).upper().decode()}`"
            )
    elif command.name.endswith(b"SUBSCRIBE") and any(
        word.endswith(b"__:expired") for word in command.arguments
    ):
        yield ClockUsed("was asked to tell when keys expire")


def _ignores_the_old_value(command: _Command) -> bool:
    if command.name == b"SET":
        return {b"NX", b"XX", b"GET", b"KEEPTTL"}.isdisjoint(command.options)
    return command.name in (b"SETEX", b"PSETEX", b"DEL", b"UNLINK", b"WATCH")


def _found_nothing(command: _Command, reply: bytes) -> bool:
    """As when a script has deleted the key: a lock that was released, and is taken again."""
    if command.name == b"SET" and b"NX" in command.options and b"GET" not in command.options:
        return reply == b"+OK"
    if command.name == b"SETNX":
        return reply == b":1"
    reads = (b"GET", b"GETEX", b"GETDEL", b"EXISTS", b"HGETALL", b"SMEMBERS", b"EXPIRE", b"PEXPIRE")
    return command.name in reads and reply in _NOTHING


def _expiry(command: _Command) -> Expiry | None:
    if command.name in _EXPIRING:
        words = [_EXPIRING[command.name], *command.arguments[1:2]]
    elif command.name in (b"SET", b"GETEX"):
        words = command.options
    else:
        return None
    for unit, amount in pairwise(words):
        if unit in _UNITS:
            seconds, is_absolute = _UNITS[unit]
            length = _number(amount) * seconds
            if is_absolute:
                return Expiry(length, length)
            return Expiry(
                command.sent.simulated.timestamp() + length, command.sent.real.timestamp() + length
            )
    return None


def _timeout(command: _Command) -> float:
    """In seconds. 0 for a command that waits for ever, or not at all."""
    if not command.arguments:
        return 0
    if command.name in _TIMEOUT_LAST:
        return _number(command.arguments[-1])
    if command.name in _TIMEOUT_FIRST:
        return _number(command.arguments[0])
    if command.name in (b"XREAD", b"XREADGROUP"):
        for word, amount in pairwise(command.arguments):
            if word.upper() == b"BLOCK":
                return _number(amount) / 1000
    return 0


def _number(word: bytes) -> float:
    try:
        return float(word)
    except ValueError:
        return 0
