"""What each `[redacted]` in a record stands for.

A run knows this while it lasts, so its rules are held against what really happened. The record keeps only where each
secret came from, such as the name of a variable, and a fork or a replay takes it from there again. It keeps no hash,
from which a weak password could be guessed.
"""

import json
import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from minutehand.model.events import Event
from minutehand.model.wire import REDACTED
from minutehand.record.chunks import BODY
from minutehand.record.redact import Redactor
from minutehand.record.redact.marks import LOST, Hidden, Span, filled, marked
from minutehand.record.redact.spellings import spellings

type Row = int | str
type Fills = tuple[str | None, ...]
"""For each mark in a text. None is a secret that cannot be had."""


_EXCERPTS = re.compile(r'"(?:message|output)":|"summary":"(?:[^"\\]|\\.){200}')
"""The keys under which we keep the start of a longer text."""


@dataclass(frozen=True, eq=False)
class Column:
    """A column of the record whose text may hold a secret."""

    table: str
    name: str
    row: str = "rowid"
    """The column that tells its table's rows apart."""
    is_json: bool = False

    @property
    def label(self) -> str:
        return f"{self.table}.{self.name}"

    @property
    def text_sql(self) -> str:
        """The SQL for its text."""
        if self.table == "blob":
            return BODY
        return self.name

    def hide(self, redactor: Redactor, text: str, spans: list[Span]) -> Hidden:
        """Hide the secrets in a value of this column, at the `spans` that `redactor` found."""
        if self is EVENT and _EXCERPTS.search(text):
            spans = [*spans, *redactor.known.beginnings_in(text)]
        if not spans:
            return Hidden(text)
        if self.is_json:
            return redactor.hide_in_json(text, spans)
        return marked(text, spans)


META = Column("meta", "value", row="key", is_json=True)
EVENT = Column("event", "data", is_json=True)
KEY = Column("change", "key")
DOC = Column("change", "doc", is_json=True)
BLOB = Column("blob", "body")
LOG = Column("log", "text")
SPAN = Column("span", "data", is_json=True)
COLUMNS = (META, EVENT, KEY, DOC, BLOB, LOG, SPAN)
"""All that may hold a secret."""


class Blanks:
    """The secret behind each mark in a record, by column and row."""

    def __init__(self) -> None:
        self.unset: set[str] = set()
        """The sources that a record names, and that hold no secret today."""
        self.is_described = True
        """False for a killed run and for one of an older release, which say nothing about their marks."""
        self._fills: dict[Column, dict[Row, Fills]] = {column: {} for column in COLUMNS}
        self._distinct: dict[Fills, Fills] = {}

    def __bool__(self) -> bool:
        return any(self._fills.values())

    @classmethod
    def of(cls, data: dict[str, Any], redactor: Redactor) -> Self:
        """Undo an earlier run's `as_data`, with the secrets that `redactor` knows today."""
        blanks = cls()
        blanks.is_described = bool(data)
        for file in data.get("files", ()):
            redactor.learn_file(Path(file))
        groups_by_column = data.get("columns", {})
        for column in COLUMNS:
            for group in groups_by_column.get(column.label, ()):
                fills = tuple(blanks._fill_from(origin, redactor) for origin in group["marks"])
                blanks._fills[column].update(dict.fromkeys(group["rows"], fills))
        return blanks

    def as_data(self, redactor: Redactor, *, inherits_blanks: bool) -> dict[str, Any]:
        """Where each secret came from. A run that `inherits_blanks` cannot vouch for a mark that it did not make."""
        origins: dict[Fills, str] = {}
        for fills in self._distinct:
            marks = [_origin(fill, redactor, inherits_blanks) for fill in fills]
            origins[fills] = json.dumps(marks)
        columns = {}
        for column, fills_by_row in self._fills.items():
            if fills_by_row:
                columns[column.label] = _grouped_by_origin(fills_by_row, origins)
        return {"files": redactor.files, "columns": columns}

    def spell_out_losses(self) -> None:
        """Fill in `LOST` for each secret that cannot be had, to tell it from a `[redacted]` that the agent wrote."""
        for rows in self._fills.values():
            for row, fills in rows.items():
                rows[row] = tuple(LOST if fill is None else fill for fill in fills)

    def holds_losses(self) -> bool:
        """Whether any mark stands for a secret that the run inherited and could not have back."""
        return any(LOST in fills for fills in self._distinct)

    def note(self, column: Column, row: Row, fills: Fills) -> None:
        """Remember what the marks in a row stand for. Equal fills share one tuple."""
        if fills:
            self._fills[column][row] = self._distinct.setdefault(fills, fills)
        else:
            self._fills[column].pop(row, None)

    def note_more(self, column: Column, row: Row, fills: Iterable[str]) -> None:
        """`note`, for a row that was hidden a second time, so that `fills` hold its earlier marks."""
        earlier = iter(self._fills[column].get(row, ()))
        merged: list[str | None] = []
        for fill in fills:
            if fill == REDACTED:
                merged.append(next(earlier))
            else:
                inside = [next(earlier) for _ in range(fill.count(REDACTED))]
                merged.append(filled(fill, inside))
        self.note(column, row, tuple(merged))

    def fill(self, column: Column, row: Row, text: str) -> str:
        """A row's text with its secrets put back."""
        return filled(text, self._fills[column].get(row, ()))

    def fill_body(self, blob: int | None, body: bytes) -> bytes:
        """A blob's body with its secrets put back."""
        text = self.fill(BLOB, blob or 0, as_text(body))
        return text.encode(errors="surrogateescape")

    def fill_event(self, event: Event) -> dict[str, Any]:
        """An event's data with its secrets put back."""
        if event.seq not in self._fills[EVENT]:
            return event.data
        text = json.dumps(event.data, ensure_ascii=False)
        return json.loads(self.fill(EVENT, event.seq, text))

    def is_lost(self, column: Column, row: Row, text: str) -> bool:
        """Whether a row held a secret that cannot be had."""
        if REDACTED not in text:
            return False
        fills = self._fills[column].get(row)
        return fills is None or None in fills

    def fill_database(self, copy: sqlite3.Connection) -> None:
        """Put the secrets back into a copy of the record that lives in memory."""
        for column, rows in self._fills.items():
            assignments = f"{column.name} = ?"
            if column is BLOB:
                assignments += ", parts = NULL"
            select = f"SELECT {column.text_sql} FROM {column.table} WHERE {column.row} = ?"
            update = f"UPDATE {column.table} SET {assignments} WHERE {column.row} = ?"
            for row in rows:
                stored = copy.execute(select, [row]).fetchone()
                if stored:
                    text = self.fill(column, row, as_text(stored[0]))
                    copy.execute(update, [text_or_bytes(text), row])
        copy.commit()

    def _fill_from(self, origin: dict[str, str] | None, redactor: Redactor) -> str | None:
        """Undo `_origin`."""
        if origin is None:
            return None
        if "text" in origin:
            return origin["text"]
        if "minted" in origin:
            secret = bytes.fromhex(origin["minted"]).decode()
            redactor.minted.add(secret)
            redactor.learn([secret])
        else:
            secret = redactor.known.by_source.get(origin["source"])
        if secret is None:
            self.unset.add(origin["source"])
            return None
        return spellings(secret).get(origin["spelling"])


def as_text(stored: str | bytes) -> str:
    """Any stored value as text, with no byte lost."""
    if isinstance(stored, str):
        return stored
    return stored.decode(errors="surrogateescape")


def text_or_bytes(text: str) -> str | bytes:
    """Undo `as_text`."""
    if storable(text) == text:
        return text
    return text.encode(errors="surrogateescape")


def storable(text: str) -> str:
    """The text with `?` for each half of a surrogate pair, which JSON can spell and SQLite cannot."""
    if text.isascii():
        return text
    return text.encode(errors="replace").decode()


def _grouped_by_origin(
    fills_by_row: dict[Row, Fills], origins: dict[Fills, str]
) -> list[dict[str, Any]]:
    """One entry for all the rows whose marks have the same origins. `origins` holds their JSON."""
    groups: dict[str, list[Row]] = {}
    for row, fills in fills_by_row.items():
        groups.setdefault(origins[fills], []).append(row)
    return [{"marks": json.loads(marks), "rows": rows} for marks, rows in groups.items()]


def _origin(fill: str | None, redactor: Redactor, inherits_blanks: bool) -> dict[str, str] | None:
    """What the record may say about a fill, for a later run to find it again. None if nothing."""
    if fill == REDACTED:
        if inherits_blanks:
            return None
        return {"text": REDACTED}
    meaning = redactor.known.meaning(fill or "")
    if not meaning:
        return None
    secret, spelling = meaning
    if secret in redactor.minted:
        # It opens nothing, but in the open it would set off a secret scanner.
        return {"minted": secret.encode().hex(), "spelling": spelling}
    source = redactor.known.source(secret)
    if not source or any(redactor.known.spans_in(source)):
        return None
    return {"source": source, "spelling": spelling}
