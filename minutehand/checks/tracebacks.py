"""Picks the errors that an agent has logged out of its output: tracebacks, and lines that say "error"."""

import re
from dataclasses import dataclass
from datetime import datetime

_PYTHON = "Traceback (most recent call last)"
_FRAME = re.compile(r"\s+at \S.*(?:\)|:\d+)(?: \{| ~?\[.*\]|\".*)?$")
_GOROUTINE = re.compile(r"goroutine \d+ \[running\]:")
_IN_ONE_LINE = re.compile(r"Traceback \(most recent call last\):\\n|\\n(?: {4}|\\t)at ")
"""A log in JSON spells its line ends."""
_UNCAUGHT = re.compile(r"Exception in thread|Task exception was never retrieved")
_WARNING = re.compile(
    r"""\b(?:WARN(?:ING)?|INFO|DEBUG)\b|level\w*"?[:=] ?"?(?:warn|info|debug|[234]0\b)"""
)
_ERROR_LINE = re.compile(
    r"""\b(?:ERROR|CRITICAL|FATAL)\b|(?:level|severity)\w*"?[:=] ?"?(?:error|critical|fatal|[56]0\b)|\[error\b"""
    r"|^(?:[\w./-]+: )?(?:parse )?(?:error|fatal)\b ?[:(]|^curl: \(\d+\)"
    r"|\b\w*(?:Error|Exception)(?:: |\()|\b[Ff]ailed(?:: | to )|\b(?:[Cc]ould not|[Uu]nable to) "
    r"|\b(?:crashed|panic)\b|\b[Ee]rror: (?!None|null|nil)|\bexit(?:ed with)? (?:code|status) [1-9]"
    r"|: (?:command )?not found$|: No such file or directory$"
)
_IN_A_LIBRARY = re.compile(r"-packages/|/lib/python3")
_BOX = "│╭╰ \t"
"""What a traceback's lines start with, even where a library draws a frame around them."""
_MOST_LINES = 400
_LONGEST_LINE = 1000
_FRAMES_SHOWN = 4


@dataclass(frozen=True)
class Thrown:
    at: datetime
    kind: str
    """The same for each time that one place throws one error."""
    lines: tuple[str, ...]
    ended_its_thread: bool = False
    is_a_warning: bool = False
    """The agent logged it below the level of an error, and so says that it can do without."""
    escaped: bool = False
    """A library caught it, as a scheduler does what a job throws, and not the agent's own code."""
    has_stack: bool = True


class TracebackReader:
    """Reads one stream, a line at a time. It knows the tracebacks of Python, Node, Java and Go."""

    def __init__(self) -> None:
        self._previous = ""
        self._python: list[str] = []
        self._is_uncaught = False
        self._is_a_warning = False
        self._in_frames = False

    def read(self, at: datetime, line: str) -> list[Thrown]:
        if _IN_ONE_LINE.search(line):
            pieces = line.replace("\\t", "\t").split("\\n")
        else:
            pieces = [line]
        found = [self._read(at, piece) for piece in pieces]
        return [thrown for thrown in found if thrown]

    def _read(self, at: datetime, line: str) -> Thrown | None:
        if not line.strip():
            return None
        previous = self._previous
        self._previous = line = line[:_LONGEST_LINE]
        if self._python:
            return self._read_python(at, line)
        if _PYTHON in line:
            self._python = [f"{_PYTHON}:"]
            self._is_uncaught = bool(
                _UNCAUGHT.search(previous) or previous.startswith("future: <Task finished")
            )
            self._is_a_warning = bool(_WARNING.search(previous) or _WARNING.search(line))
            return None
        is_frame = bool(_FRAME.match(line) or _GOROUTINE.match(line))
        is_first = is_frame and not self._in_frames and not previous.startswith("Caused by")
        self._in_frames = is_frame or (self._in_frames and line[0] in " \t")
        if not is_first:
            is_an_error = (
                not self._in_frames and _ERROR_LINE.search(line) and not _WARNING.search(line)
            )
            if not is_an_error:
                return None
            return Thrown(at, _without_numbers(line)[-80:], (line,), has_stack=False)
        if _GOROUTINE.match(line):
            kind = _without_numbers(previous[-80:])
        else:
            kind = line.strip()
        return Thrown(
            at,
            kind,
            (previous, line),
            bool(_UNCAUGHT.search(previous)),
            bool(_WARNING.search(previous)),
        )

    def _read_python(self, at: datetime, line: str) -> Thrown | None:
        lines = self._python
        if line[0] in _BOX or line.startswith("> "):
            lines.append(line)
            del lines[1:-_MOST_LINES]
            return None
        self._python = []
        files = [place for place, text in enumerate(lines) if 'File "' in text.replace('\\"', '"')]
        if files:
            thrower = lines[files[-1]].strip()
        else:
            thrower = ""
        if files:
            first_shown = files[-_FRAMES_SHOWN:][0]
        else:
            first_shown = max(1, len(lines) - 2 * _FRAMES_SHOWN)
        escaped = bool(files and _IN_A_LIBRARY.search(lines[files[0]]))
        kind = f"{thrower} {_without_numbers(line.partition(':')[0])}"
        return Thrown(
            at,
            kind,
            (lines[0], *lines[first_shown:], line),
            self._is_uncaught,
            self._is_a_warning,
            escaped,
        )


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text)
