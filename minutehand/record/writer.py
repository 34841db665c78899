"""Writes one run's record. What `commit` has returned from survives the process being killed."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import NullPool, create_engine, insert
from sqlalchemy.exc import DBAPIError

from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moments import stamp
from minutehand.model.state import Change
from minutehand.model.wire import REDACTED
from minutehand.record import FORMAT, SOURCES, scrub, tables
from minutehand.record.blanks import (
    BLOB,
    DOC,
    EVENT,
    KEY,
    LOG,
    META,
    SPAN,
    Blanks,
    Column,
    Row,
    as_text,
    storable,
    text_or_bytes,
)
from minutehand.record.chunks import Piece, Pieces, columns_of
from minutehand.record.reader import Reader, Rows
from minutehand.record.redact import Redactor
from minutehand.record.redact.marks import LOST
from minutehand.record.redact.spellings import occurrences
from minutehand.record.views import VIEWS
from minutehand.telemetry.spans import TraceSpan

_REMEMBERED_BODIES = 4096
"""Most bodies never come again, and to remember all would grow with the run."""
_FREE_SEARCH = 4_000_000
"""How many characters may be searched for a new secret, beyond one for each that is written."""
_encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=str, check_circular=False
).encode


class _Text(NamedTuple):
    """A value of a row that has yet to lose its secrets."""

    column: Column
    row: Row
    text: str
    cells: list[Any]
    place: int
    """Of the value, among the row's `cells`."""
    secrets: Sequence[str] = ()
    """Those that only its row's key gives away. They are hidden where they are a whole value, however short."""


class Writer:
    def __init__(self, path: Path, redactor: Redactor | None = None) -> None:
        self.path = path
        self.redactor = redactor or Redactor()
        self.inherits_blanks = False
        """A `[redacted]` that reaches this record may stand for a secret that another record left out."""
        self._blanks = Blanks()
        self._revealed: tuple[int, Reader] | None = None
        self._texts: list[_Text] = []
        self._size = 0
        self._searched = 0
        self._secrets_searched_for = 0
        self._blobs: dict[bytes, int] = {}
        self._prompts: dict[bytes, int] = {}
        self._new_prompts: set[Row] = set()
        self._blob_ids = count(1)
        self._row_ids = {table: count(1) for table in ("change", "log", "span")}
        self._pieces = Pieces(self._keep)
        self._rows: dict[str, list[list[Any]]] = {name: [] for name in tables.TABLES.tables}
        engine = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(path), poolclass=NullPool
        )
        self._inserts = {
            name: str(insert(table).compile(engine)) for name, table in tables.TABLES.tables.items()
        }
        self._inserts["meta"] = str(insert(tables.meta).prefix_with("OR REPLACE").compile(engine))
        try:
            self._db = engine.connect()
            # A kill in the middle of a switch from or to DELETE would leave a journal that no reader may roll back.
            for setting in ("synchronous = OFF", "journal_mode = OFF", "journal_mode = WAL"):
                self._db.exec_driver_sql(f"PRAGMA {setting}")
            self._db.exec_driver_sql("BEGIN")
            self._db.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
            tables.TABLES.create_all(self._db, checkfirst=False)
            for name, select in VIEWS.items():
                self._db.exec_driver_sql(f"CREATE VIEW {name} AS {select}")
            self._db.commit()
            self._driver: Any = self._db.connection.driver_connection
        except DBAPIError as error:
            path.unlink(missing_ok=True)
            raise self._cannot_write(error.orig) from None

    def describe(self, facts: Mapping[str, Any]) -> None:
        for key, value in facts.items():
            self._add(META, key, [key, _json(value)], 1)

    def blob(self, body: bytes, *, shared: bool = False) -> int | None:
        """Store a body, unless it came lately, and give its id. `shared` ones, and their overlaps, are stored once."""
        if not body:
            return None
        digest = blake2b(body, digest_size=16).digest()
        remembered = self._prompts if shared else self._blobs
        if digest not in remembered:
            if len(self._blobs) == _REMEMBERED_BODIES:
                self._blobs.clear()
            number = next(self._blob_ids)
            remembered[digest] = number
            self._add(BLOB, number, [number, as_text(body), None], 1)
            if shared:
                self._new_prompts.add(number)
        return remembered[digest]

    def log(self, at: datetime, stream: str, text: str) -> None:
        self.redactor.learn_output(text)
        self._add(LOG, next(self._row_ids["log"]), [stamp(at), stream, storable(text)], 2)

    def span(self, span: TraceSpan) -> None:
        data = {
            name: value
            for name, value in asdict(span).items()
            if name not in ("start_ns", "end_ns")
        }
        self._add(SPAN, next(self._row_ids["span"]), [span.start_ns, span.end_ns, _json(data)], 2)

    def event(self, event: Event) -> None:
        data = event.data
        secrets = []
        if event.kind == "memory":
            secrets = self.redactor.learn_row(data["collection"], data["key"], data.get("value"))
        cells = [
            event.seq,
            stamp(event.at),
            event.wake,
            event.kind,
            event.actor,
            event.cause,
            _json(data),
        ]
        self._add(EVENT, event.seq, [*cells, event.at.microsecond % 1000], 6, secrets)

    def changes(self, seq: int, changes: Iterable[Change]) -> None:
        for space, key, doc in changes:
            row = next(self._row_ids["change"])
            cells = [space, storable(key), seq, None if doc is None else _json(doc)]
            self._add(KEY, row, cells, 1)
            if doc is None:
                continue
            secrets = []
            if space.startswith("memory/"):
                secrets = self.redactor.learn_row(
                    space.removeprefix("memory/"), key, doc.get("value")
                )
            self._texts.append(_Text(DOC, row, cells[3], cells, 3, secrets))

    def commit(self) -> None:
        """Every call waits for this, so it goes straight to the driver."""
        earlier = self._size
        self._hide_secrets()
        try:
            self._insert()
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._driver.rollback()
            raise self._cannot_write(error) from None
        # An agent that gets a new token every minute must not have a long record searched each time.
        if self._searched + earlier <= _FREE_SEARCH + self._size:
            self._scrub(earlier)

    def revealed(self) -> Reader:
        """What has been committed, as it was before its secrets were taken out."""
        return Reader(self.path, self._blanks)

    def query(self, sql: str) -> Rows:
        """Ask what has been committed, secrets and all."""
        if self._revealed and self._revealed[0] != self._size:
            self._forget_revealed()
        if not self._revealed:
            self._revealed = (self._size, self.revealed())
        record = self._revealed[1]
        column = None
        if self.inherits_blanks:
            column = record.column_holding(REDACTED, sql)
        if self._blanks.holds_losses():
            column = column or record.column_holding(LOST, sql)
        if column:
            raise CannotRun(
                f"It reads `{column}`, where the parent's record leaves out a secret. Use `minutehand run` to judge it."
            )
        return record.query(sql)

    def close(self) -> None:
        """Wait for the disk, and leave one file, with no write-ahead log beside it, unless somebody is reading."""
        if self._db.closed:
            return
        for rows in self._rows.values():
            rows.clear()
        self._scrub(self._size)
        if self._blanks:
            sources = self._blanks.as_data(self.redactor, inherits_blanks=self.inherits_blanks)
            with suppress(sqlite3.Error), self._driver:
                self._driver.execute(self._inserts["meta"], [SOURCES, _json(sources)])
        self._disconnect()

    def discard(self) -> None:
        self._disconnect()
        self.path.unlink(missing_ok=True)

    def _add(
        self, column: Column, row: Row, cells: list[Any], place: int, secrets: Sequence[str] = ()
    ) -> None:
        self._rows[column.table].append(cells)
        self._texts.append(_Text(column, row, cells[place], cells, place, secrets))

    def _hide_secrets(self) -> None:
        texts = self._texts
        if not texts:
            return
        found = self.redactor.find([text.text for text in texts])
        self._texts = []
        for text, spans in zip(texts, found, strict=True):
            for secret in text.secrets:
                spans += [
                    (start + 2, end - 1)
                    for start, end in occurrences(":" + _json(secret), text.text)
                ]
            hidden = text.column.hide(self.redactor, text.text, spans)
            self._size += len(hidden.text)
            self._blanks.note(text.column, text.row, hidden.fills)
            if text.column is BLOB:
                text.cells[1:] = self._blob_columns(text.row, hidden.text)
            else:
                text.cells[text.place] = hidden.text
        self._new_prompts.clear()

    def _blob_columns(self, row: Row, text: str) -> tuple[str | bytes | None, str | None]:
        body = text_or_bytes(text)
        if row in self._new_prompts and isinstance(body, str):
            return columns_of(self._pieces.top(body))
        return columns_of(body)

    def _insert(self) -> None:
        for table, rows in self._rows.items():
            if rows:
                self._driver.executemany(self._inserts[table], rows)
        self._driver.commit()
        for rows in self._rows.values():
            rows.clear()

    def _scrub(self, size: int) -> None:
        """Take the secrets that have been learnt lately out of the `size` characters that were written before."""
        secrets = self.redactor.known.texts
        if len(secrets) == self._secrets_searched_for:
            return
        late = [
            secret
            for secret in secrets[self._secrets_searched_for :]
            if not self.redactor.is_minted(secret)
        ]
        self._secrets_searched_for = len(secrets)
        if not late or not size:
            return
        self._searched += size
        try:
            if scrub.holds_any(self._driver, late):
                self._searched += size
                old = self._pieces
                self._pieces = Pieces(self._keep)
                scrub.hide_again(self._driver, self.redactor, self._blanks, old, self._pieces)
                self._insert()
                scrub.wipe(self._driver)
        except sqlite3.Error as error:
            self.discard()  # rather than keep a secret
            raise self._cannot_write(error) from None

    def _keep(self, piece: Piece) -> int:
        number = next(self._blob_ids)
        self._rows["blob"].append([number, *columns_of(piece)])
        return number

    def _forget_revealed(self) -> None:
        if self._revealed:
            self._revealed[1].close()
            self._revealed = None

    def _disconnect(self) -> None:
        self._forget_revealed()
        if self._db.closed:
            return
        with suppress(DBAPIError):
            for setting in ("synchronous = NORMAL", "busy_timeout = 0", "journal_mode = OFF"):
                self._db.exec_driver_sql(f"PRAGMA {setting}")
        self._db.close()

    def _cannot_write(self, error: BaseException | None) -> CannotRun:
        if "I/O error" in str(error):
            cause = " Its disk may be full."
        else:
            cause = ""
        return CannotRun(f"Cannot write the record {self.path}: {error}.{cause}")


def _json(value: Any) -> str:
    return storable(_encode(value))
