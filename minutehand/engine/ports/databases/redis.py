"""Redis's commands. To set an expiry is harmless, until the agent meets a key on which the two clocks disagree."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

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


class _Unit(NamedTuple):
    seconds: float
    counts_from_the_epoch: bool


_UNITS = {
    b"EX": _Unit(1, counts_from_the_epoch=False),
    b"PX": _Unit(0.001, counts_from_the_epoch=False),
    b"EXAT": _Unit(1, counts_from_the_epoch=True),
    b"PXAT": _Unit(0.001, counts_from_the_epoch=True),
}
_EXPIRING = {
    b"EXPIRE": b"EX",
    b"SETEX": b"EX",
    b"HEXPIRE": b"EX",
    b"PEXPIRE": b"PX",
    b"PSETEX": b"PX",
    b"HPEXPIRE": b"PX",
    b"EXPIREAT": b"EXAT",
    b"HEXPIREAT": b"EXAT",
    b"PEXPIREAT": b"PXAT",
    b"HPEXPIREAT": b"PXAT",
}
"""The commands whose second argument is an expiry, with its unit."""
_LISTING = (b"KEYS", b"SCAN", b"RANDOMKEY")
_READS = (b"GET", b"GETEX", b"GETDEL", b"EXISTS", b"HGETALL", b"SMEMBERS", b"EXPIRE", b"PEXPIRE")
_TIMEOUT_LAST = (b"BLPOP", b"BRPOP", b"BRPOPLPUSH", b"BLMOVE", b"BZPOPMIN", b"BZPOPMAX")
_TIMEOUT_FIRST = (b"BLMPOP", b"BZMPOP")
_PUSH = b">"
_ERROR = b"-"
_NOTHING = (b"$-1", b"*-1", b"_", b":0", b"*0", b"%0", b"~0")
_SLACK_SECONDS = 60
_OUTLIVED = ClockUsed("still held a key that had expired on the simulated clock")
_EXPIRED_EARLY = ClockUsed("let a key expire that had time left on the simulated clock")


@dataclass(frozen=True)
class Expiry:
    """When a key expires, in seconds since the epoch on each clock."""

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
        first = 2 if self.name == b"SET" else 1
        return [word.upper() for word in self.arguments[first:]]


class RedisWatcher(Watcher):
    """Looks for questions about the time, and follows the expiry of each key on both clocks."""

    def __init__(self, expiries: dict[bytes, Expiry]) -> None:
        """All the connections to one server share its `expiries`."""
        self._expiries = expiries
        self._commands = RespReader()
        self._replies = RespReader()
        self._unanswered: deque[_Command] = deque()

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        for value in self._commands.read(data):
            if value.strings:
                name, *arguments = value.strings
                command = _Command(name.upper(), arguments, clocks)
                self._unanswered.append(command)
                yield from _questions(command)

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        yield from self.overdue(clocks)
        for reply in self._replies.read(data):
            if reply.head.startswith(_PUSH) or not self._unanswered:
                continue
            command = self._unanswered.popleft()
            if reply.head.startswith(_ERROR):
                continue
            keys = reply.strings if command.name in _LISTING else command.arguments
            yield from self._disagreements(command, keys, reply.head, clocks)
            self._follow(command, reply.head)

    def overdue(self, clocks: Clocks) -> Iterator[Sign]:
        if not self._unanswered:
            return
        command = self._unanswered[0]
        timeout = _timeout(command)
        waited = (clocks.simulated - command.sent.simulated).total_seconds()
        if 0 < timeout < waited - _SLACK_SECONDS:
            name = command.name.decode()
            yield ClockUsed(f"kept a `{name}` waiting past its timeout on the simulated clock")

    def _disagreements(
        self, command: _Command, keys: list[bytes], reply: bytes, clocks: Clocks
    ) -> Iterator[Sign]:
        """Report each of the keys that has expired on one clock and not on the other."""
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
    """Report how a command uses the server's clock, whatever its answer."""
    name = command.name
    arguments = command.arguments
    if name in _QUESTIONS:
        yield asked_with(name.decode())
    if not arguments:
        return
    if name == b"OBJECT" and arguments[0].upper() == b"IDLETIME":
        yield asked_with("OBJECT IDLETIME")
    elif name in (b"EVAL", b"EVAL_RO"):
        yield from _questions_in_script(arguments[0])
    elif name in (b"SCRIPT", b"FUNCTION"):
        yield from _questions_in_script(arguments[-1])
    elif name.endswith(b"SUBSCRIBE"):
        if any(channel.endswith(b"__:expired") for channel in arguments):
            yield ClockUsed("was asked to tell when keys expire")


def _questions_in_script(script: bytes) -> Iterator[Sign]:
    for command_name, set_option in _IN_A_SCRIPT.findall(script):
        word = command_name or set_option
        yield ClockUsed(f"was given a script that uses `{word.upper().decode()}`")


def _ignores_the_old_value(command: _Command) -> bool:
    if command.name == b"SET":
        return {b"NX", b"XX", b"GET", b"KEEPTTL"}.isdisjoint(command.options)
    return command.name in (b"SETEX", b"PSETEX", b"DEL", b"UNLINK", b"WATCH")


def _found_nothing(command: _Command, reply: bytes) -> bool:
    """Whether a reply shows that the key was not there.

    A script may have deleted it, as when a lock is released and then taken again.
    """
    if command.name == b"SET" and b"NX" in command.options and b"GET" not in command.options:
        return reply == b"+OK"
    if command.name == b"SETNX":
        return reply == b":1"
    return command.name in _READS and reply in _NOTHING


def _expiry(command: _Command) -> Expiry | None:
    """The expiry that a command sets."""
    if command.name in _EXPIRING:
        words = [_EXPIRING[command.name], *command.arguments[1:2]]
    elif command.name in (b"SET", b"GETEX"):
        words = command.options
    else:
        return None
    for word, amount in pairwise(words):
        if word not in _UNITS:
            continue
        unit = _UNITS[word]
        seconds = _number(amount) * unit.seconds
        if unit.counts_from_the_epoch:
            return Expiry(simulated=seconds, real=seconds)
        return Expiry(
            simulated=command.sent.simulated.timestamp() + seconds,
            real=command.sent.real.timestamp() + seconds,
        )
    return None


def _timeout(command: _Command) -> float:
    """How many seconds a command waits. 0 for one that waits for ever, or not at all."""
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
