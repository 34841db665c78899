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
    table: str
    name: str
    row: str = "rowid"
    is_json: bool = False

    @property
    def label(self) -> str:
        return f"{self.table}.{self.name}"

    @property
    def whole(self) -> str:
        """The SQL for its text."""
        if self.table == "blob":
            return BODY
        return self.name

    def hide(self, redactor: Redactor, text: str, spans: list[Span]) -> Hidden:
        """`spans` are those that `redactor` found in the text."""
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
        """From what `as_data` gave in an earlier run, with the secrets that `redactor` knows today."""
        blanks = cls()
        blanks.is_described = bool(data)
        for file in data.get("files", ()):
            redactor.learn_file(Path(file))
        for column in COLUMNS:
            for group in data.get("columns", {}).get(column.label, ()):
                fills = tuple(blanks._fill_from(origin, redactor) for origin in group["marks"])
                blanks._fills[column].update(dict.fromkeys(group["rows"], fills))
        return blanks

    def as_data(self, redactor: Redactor, *, inherits_blanks: bool) -> dict[str, Any]:
        """Where each secret came from. A run that `inherits_blanks` cannot vouch for a mark that it did not make."""
        origins = {
            fills: json.dumps([_origin(fill, redactor, inherits_blanks) for fill in fills])
            for fills in self._distinct
        }
        columns = {}
        for column, rows in self._fills.items():
            groups: dict[str, list[Row]] = {}
            for row, fills in rows.items():
                groups.setdefault(origins[fills], []).append(row)
            if groups:
                columns[column.label] = [
                    {"marks": json.loads(marks), "rows": rows} for marks, rows in groups.items()
                ]
        return {"files": redactor.files, "columns": columns}

    def spell_out_losses(self) -> None:
        """Fill in `LOST` for each secret that cannot be had, to tell it from a `[redacted]` that the agent wrote."""
        for rows in self._fills.values():
            for row, fills in rows.items():
                rows[row] = tuple(LOST if fill is None else fill for fill in fills)

    def holds_losses(self) -> bool:
        return any(LOST in fills for fills in self._distinct)

    def note(self, column: Column, row: Row, fills: Fills) -> None:
        if fills:
            self._fills[column][row] = self._distinct.setdefault(fills, fills)
        else:
            self._fills[column].pop(row, None)

    def note_more(self, column: Column, row: Row, fills: Iterable[str]) -> None:
        """For a row that was hidden a second time, so that `fills` hold its earlier marks."""
        earlier = iter(self._fills[column].get(row, ()))
        merged = []
        for fill in fills:
            inside = [next(earlier) for _ in range(fill.count(REDACTED))]
            merged.append(inside[0] if fill == REDACTED else filled(fill, inside))
        self.note(column, row, tuple(merged))

    def fill(self, column: Column, row: Row, text: str) -> str:
        return filled(text, self._fills[column].get(row, ()))

    def fill_body(self, blob: int | None, body: bytes) -> bytes:
        return self.fill(BLOB, blob or 0, as_text(body)).encode(errors="surrogateescape")

    def fill_event(self, event: Event) -> dict[str, Any]:
        """Its data."""
        if event.seq not in self._fills[EVENT]:
            return event.data
        return json.loads(self.fill(EVENT, event.seq, json.dumps(event.data, ensure_ascii=False)))

    def is_lost(self, column: Column, row: Row, text: str) -> bool:
        """Whether it held a secret that cannot be had."""
        return REDACTED in text and None in self._fills[column].get(row, (None,))

    def fill_database(self, copy: sqlite3.Connection) -> None:
        """Put the secrets back into a copy of the record that lives in memory."""
        for column, rows in self._fills.items():
            where = f"WHERE {column.row} = ?"
            alone = ", parts = NULL" if column is BLOB else ""
            for row in rows:
                for (stored,) in copy.execute(
                    f"SELECT {column.whole} FROM {column.table} {where}", [row]
                ).fetchall():
                    text = text_or_bytes(self.fill(column, row, as_text(stored)))
                    copy.execute(
                        f"UPDATE {column.table} SET {column.name} = ?{alone} {where}", [text, row]
                    )
        copy.commit()

    def _fill_from(self, origin: dict[str, str] | None, redactor: Redactor) -> str | None:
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
    if isinstance(stored, str):
        return stored
    return stored.decode(errors="surrogateescape")


def text_or_bytes(text: str) -> str | bytes:
    """Undo `as_text`."""
    if storable(text) == text:
        return text
    return text.encode(errors="surrogateescape")


def storable(text: str) -> str:
    """JSON may spell half of a surrogate pair, which SQLite cannot hold."""
    if text.isascii():
        return text
    return text.encode(errors="replace").decode()


def _origin(fill: str | None, redactor: Redactor, inherits_blanks: bool) -> dict[str, str] | None:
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
