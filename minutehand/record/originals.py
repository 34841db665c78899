"""The files that a run was played with. The record keeps their text, but none of their secrets."""

from pathlib import Path

from minutehand.files.yaml import read_text
from minutehand.model.errors import CannotRun
from minutehand.model.wire import REDACTED
from minutehand.record.reader import Reader
from minutehand.record.redact import fills_in


def original_text(record: Reader, file: str, stored: str, *, remedy: str = "") -> str:
    """The text of a file as the run read it. One that held a secret is read again.

    `remedy` adds to the advice for when it has changed.
    """
    if REDACTED not in stored:
        return stored
    for path in (Path(record.meta["folder"], file), Path(file)):
        if path.is_file():
            text = read_text(path)
            if fills_in(stored, text):
                return text
    raise CannotRun(
        f"{file} held a secret, which the record leaves out, and has since changed or gone. "
        f"Put it back as it was{remedy}."
    )
