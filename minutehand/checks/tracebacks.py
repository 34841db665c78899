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
_KIND_LENGTH = 80


@dataclass(frozen=True)
class Thrown:
    """One error in the agent's output."""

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

    @property
    def is_grave(self) -> bool:
        """Whether it is a traceback that the agent did not play down."""
        return self.has_stack and not self.is_a_warning


class TracebackReader:
    """Reads one stream, a line at a time. It knows the tracebacks of Python, Node, Java and Go."""

    def __init__(self) -> None:
        self._previous = ""
        self._python: list[str] = []
        """The lines so far of the Python traceback that is being read."""
        self._is_uncaught = False
        self._is_a_warning = False
        self._in_frames = False

    def read(self, at: datetime, line: str) -> list[Thrown]:
        """The errors that this line completes."""
        if _IN_ONE_LINE.search(line):
            pieces = line.replace("\\t", "\t").split("\\n")
        else:
            pieces = [line]
        found = [self._read_line(at, piece) for piece in pieces]
        return [thrown for thrown in found if thrown]

    def _read_line(self, at: datetime, line: str) -> Thrown | None:
        if not line.strip():
            return None
        line = line[:_LONGEST_LINE]
        previous = self._previous
        self._previous = line
        if self._python:
            return self._read_python(at, line)
        if _PYTHON in line:
            self._begin_python(previous, line)
            return None

        is_frame = bool(_FRAME.match(line) or _GOROUTINE.match(line))
        was_in_frames = self._in_frames
        self._in_frames = is_frame or (was_in_frames and line[0] in " \t")
        if is_frame and not was_in_frames and not previous.startswith("Caused by"):
            return _from_first_frame(at, previous, line)
        if not self._in_frames and _ERROR_LINE.search(line) and not _WARNING.search(line):
            kind = _without_numbers(line)[-_KIND_LENGTH:]
            return Thrown(at, kind, (line,), has_stack=False)
        return None

    def _begin_python(self, previous: str, line: str) -> None:
        self._python = [f"{_PYTHON}:"]
        is_of_a_task = previous.startswith("future: <Task finished")
        self._is_uncaught = is_of_a_task or bool(_UNCAUGHT.search(previous))
        self._is_a_warning = bool(_WARNING.search(previous) or _WARNING.search(line))

    def _read_python(self, at: datetime, line: str) -> Thrown | None:
        """Read on in a Python traceback. The first line that is not indented names the error."""
        lines = self._python
        if line[0] in _BOX or line.startswith("> "):
            lines.append(line)
            del lines[1:-_MOST_LINES]
            return None
        self._python = []
        frames = [index for index, text in enumerate(lines) if _names_a_file(text)]
        if frames:
            thrower = lines[frames[-1]].strip()
            first_shown = frames[-_FRAMES_SHOWN:][0]
            escaped = bool(_IN_A_LIBRARY.search(lines[frames[0]]))
        else:
            thrower = ""
            first_shown = max(1, len(lines) - 2 * _FRAMES_SHOWN)
            escaped = False
        error_type, _, _ = line.partition(":")
        return Thrown(
            at,
            kind=f"{thrower} {_without_numbers(error_type)}",
            lines=(lines[0], *lines[first_shown:], line),
            ended_its_thread=self._is_uncaught,
            is_a_warning=self._is_a_warning,
            escaped=escaped,
        )


def _from_first_frame(at: datetime, heading: str, frame: str) -> Thrown:
    """The error of a Node, Java or Go program, which names it in the line before its frames."""
    if _GOROUTINE.match(frame):
        kind = _without_numbers(heading[-_KIND_LENGTH:])
    else:
        kind = frame.strip()
    return Thrown(
        at,
        kind,
        lines=(heading, frame),
        ended_its_thread=bool(_UNCAUGHT.search(heading)),
        is_a_warning=bool(_WARNING.search(heading)),
    )


def _names_a_file(line: str) -> bool:
    return 'File "' in line.replace('\\"', '"')


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text)
