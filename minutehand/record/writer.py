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

from minutehand.model.errors import CannotRun
from minutehand.model.events import Event, MemoryEvent
from minutehand.model.moments import stamp
from minutehand.model.state import SCORES, Change
from minutehand.model.wire import REDACTED
from minutehand.record import SOURCES, database, scrub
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
from minutehand.record.redact.marks import LOST, Span
from minutehand.record.redact.spellings import occurrences
from minutehand.record.statements import INSERT
from minutehand.telemetry.spans import TraceSpan

_REMEMBERED_BODIES = 4096
"""Most bodies never come again, and to remember all would grow with the run."""
_FREE_SEARCH = 4_000_000
"""How many characters may be searched for a new secret, beyond one for each that is written."""
_encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=str, check_circular=False
).encode


_MEMORY_SPACE = "memory/"

type _Cells = dict[str, Any]
"""A row's values, by column, in the table's order."""


class _Text(NamedTuple):
    """A value of a row that has yet to lose its secrets."""

    column: Column
    row: Row
    text: str
    cells: _Cells
    secrets: Sequence[str]
    """Those that only its row's key gives away.

    They are hidden where they are a whole value, however short.
    """


class Writer:
    """A new record. Rows wait in memory until `commit` takes out their secrets and stores them."""

    def __init__(self, path: Path, redactor: Redactor | None = None) -> None:
        self.path = path
        self.redactor = redactor or Redactor()
        self._inherits_blanks = False

        self._waiting_rows: dict[str, list[_Cells]] = {table: [] for table in INSERT}
        self._waiting_texts: list[_Text] = []
        self._change_ids = count(1)
        self._log_ids = count(1)
        self._span_ids = count(1)

        self._blob_ids = count(1)
        self._recent_bodies: dict[bytes, int] = {}
        self._prompts: dict[bytes, int] = {}
        self._new_prompts: set[Row] = set()
        self._pieces = Pieces(self._add_piece)

        self._blanks = Blanks()
        self._characters_written = 0
        self._characters_searched = 0
        self._secrets_searched_for = 0
        self._revealed: Reader | None = None
        self._characters_revealed = 0

        try:
            self._db = database.create(path)
        except sqlite3.Error as error:
            path.unlink(missing_ok=True)
            raise self._cannot_write(error) from None
        self._is_closed = False

    def describe(self, facts: Mapping[str, Any]) -> None:
        """Store facts about the run, in place of any with the same keys."""
        for key, value in facts.items():
            self._add_row(META, key, {"key": key, "value": _json(value)})

    def expect_inherited_blanks(self) -> None:
        """From now on, a `[redacted]` that reaches this record may stand for a secret that another left out."""
        self._inherits_blanks = True

    def blob(self, body: bytes, *, shared: bool = False) -> int | None:
        """Store a body, unless it came lately, and return its id.

        Bodies that are `shared`, as prompts are, are stored once, and so are their overlaps.
        """
        if not body:
            return None
        digest = blake2b(body, digest_size=16).digest()
        remembered = self._prompts if shared else self._recent_bodies
        if digest in remembered:
            return remembered[digest]
        if len(self._recent_bodies) == _REMEMBERED_BODIES:
            self._recent_bodies.clear()
        blob_id = next(self._blob_ids)
        remembered[digest] = blob_id
        self._add_row(BLOB, blob_id, {"id": blob_id, "body": as_text(body), "parts": None})
        if shared:
            self._new_prompts.add(blob_id)
        return blob_id

    def log(self, at: datetime, stream: str, text: str) -> None:
        """Store a line of the agent's output."""
        self.redactor.learn_output(text)
        cells = {"at": stamp(at), "stream": stream, "text": storable(text)}
        self._add_row(LOG, next(self._log_ids), cells)

    def span(self, span: TraceSpan) -> None:
        data = asdict(span)
        del data["start_ns"], data["end_ns"]
        cells = {"start_ns": span.start_ns, "end_ns": span.end_ns, "data": _json(data)}
        self._add_row(SPAN, next(self._span_ids), cells)

    def event(self, event: Event) -> None:
        secrets = []
        if isinstance(event, MemoryEvent):
            data = event.data
            secrets = self.redactor.learn_row(data["collection"], data["key"], data.get("value"))
        cells = {
            "seq": event.seq,
            "at": stamp(event.at),
            "wake": event.wake,
            "kind": event.kind,
            "actor": event.actor,
            "cause": event.cause,
            "data": _json(event.data),
            "micros": event.at.microsecond % 1000,
        }
        self._add_row(EVENT, event.seq, cells, secrets)

    def scores(self, seq: int, scores: Mapping[str, bytes]) -> None:
        """Store the reader's scores, by the hash of what was scored."""
        if scores:
            self.changes(
                seq, [Change(SCORES, key, {"scores": list(scores[key])}) for key in scores]
            )

    def changes(self, seq: int, changes: Iterable[Change]) -> None:
        """Store the changes to the state that came with an event."""
        for space, key, doc in changes:
            row = next(self._change_ids)
            cells = {"space": space, "key": storable(key), "seq": seq, "doc": None}
            self._add_row(KEY, row, cells)
            if doc is None:
                continue
            secrets = []
            if space.startswith(_MEMORY_SPACE):
                collection = space.removeprefix(_MEMORY_SPACE)
                secrets = self.redactor.learn_row(collection, key, doc.get("value"))
            cells["doc"] = _json(doc)
            self._waiting_texts.append(_Text(DOC, row, cells["doc"], cells, secrets))

    def commit(self) -> None:
        """Store the rows that wait, without their secrets. Every call waits for this."""
        written_before = self._characters_written
        self._hide_secrets()
        try:
            self._insert()
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            raise self._cannot_write(error) from None
        # An agent that gets a new token every minute must not have a long record searched each time.
        allowance = _FREE_SEARCH + self._characters_written
        if self._characters_searched + written_before <= allowance:
            self._scrub(written_before)

    def revealed(self) -> Reader:
        """What has been committed, as it was before its secrets were taken out."""
        return Reader(self.path, self._blanks)

    def query(self, sql: str) -> Rows:
        """Ask what has been committed, secrets and all."""
        if self._characters_revealed != self._characters_written:
            self._forget_revealed()
        if not self._revealed:
            self._revealed = self.revealed()
            self._characters_revealed = self._characters_written
        column = self._column_without_its_secret(self._revealed, sql)
        if column:
            raise CannotRun(
                f"It reads `{column}`, where the parent's record leaves out a secret. "
                "Use `minutehand run` to judge it."
            )
        return self._revealed.query(sql)

    def close(self) -> None:
        """Finish the record, and wait for the disk. What was not committed is dropped.

        It leaves one file, with no write-ahead log beside it, unless somebody is reading.
        """
        if self._is_closed:
            return
        self._drop_waiting_rows()
        self._scrub(self._characters_written)
        if self._blanks:
            sources = self._blanks.as_data(self.redactor, inherits_blanks=self._inherits_blanks)
            with suppress(sqlite3.Error), self._db:
                self._db.execute(INSERT["meta"], [SOURCES, _json(sources)])
        self._disconnect()

    def discard(self) -> None:
        """Delete the record."""
        self._disconnect()
        self.path.unlink(missing_ok=True)

    def _add_row(
        self, column: Column, row: Row, cells: _Cells, secrets: Sequence[str] = ()
    ) -> None:
        """Queue a row, whose value in `column` may hold secrets."""
        self._waiting_rows[column.table].append(cells)
        self._waiting_texts.append(_Text(column, row, cells[column.name], cells, secrets))

    def _add_piece(self, piece: Piece) -> int:
        blob_id = next(self._blob_ids)
        body, parts = columns_of(piece)
        self._waiting_rows["blob"].append({"id": blob_id, "body": body, "parts": parts})
        return blob_id

    def _hide_secrets(self) -> None:
        texts = self._waiting_texts
        if not texts:
            return
        found = self.redactor.find([text.text for text in texts])
        self._waiting_texts = []
        for text, spans in zip(texts, found, strict=True):
            for secret in text.secrets:
                spans += _spans_as_a_value(secret, text.text)
            hidden = text.column.hide(self.redactor, text.text, spans)
            self._characters_written += len(hidden.text)
            self._blanks.note(text.column, text.row, hidden.fills)
            if text.column is BLOB:
                text.cells["body"], text.cells["parts"] = self._blob_columns(text.row, hidden.text)
            else:
                text.cells[text.column.name] = hidden.text
        self._new_prompts.clear()

    def _blob_columns(self, row: Row, text: str) -> tuple[str | bytes | None, str | None]:
        body = text_or_bytes(text)
        if row in self._new_prompts and isinstance(body, str):
            return columns_of(self._pieces.top(body))
        return columns_of(body)

    def _insert(self) -> None:
        for table, rows in self._waiting_rows.items():
            if rows:
                self._db.executemany(INSERT[table], [tuple(cells.values()) for cells in rows])
        self._db.commit()
        self._drop_waiting_rows()

    def _drop_waiting_rows(self) -> None:
        for rows in self._waiting_rows.values():
            rows.clear()

    def _scrub(self, size: int) -> None:
        """Take the secrets learnt lately out of the `size` characters that were written before."""
        secrets = self.redactor.known.texts
        if len(secrets) == self._secrets_searched_for:
            return
        new_secrets = secrets[self._secrets_searched_for :]
        self._secrets_searched_for = len(secrets)
        real_secrets = [secret for secret in new_secrets if not self.redactor.is_minted(secret)]
        if not real_secrets or not size:
            return
        self._characters_searched += size
        try:
            if scrub.holds_any(self._db, real_secrets):
                self._characters_searched += size
                self._hide_again()
        except sqlite3.Error as error:
            self.discard()  # rather than keep a secret
            raise self._cannot_write(error) from None

    def _hide_again(self) -> None:
        old_pieces = self._pieces
        self._pieces = Pieces(self._add_piece)
        scrub.hide_again(self._db, self.redactor, self._blanks, old_pieces, self._pieces)
        self._insert()
        scrub.wipe(self._db)

    def _column_without_its_secret(self, record: Reader, sql: str) -> str | None:
        """A column that a query reads, and that holds a mark for a secret which cannot be had."""
        if self._inherits_blanks:
            column = record.column_holding(REDACTED, sql)
            if column:
                return column
        if self._blanks.holds_losses():
            return record.column_holding(LOST, sql)
        return None

    def _forget_revealed(self) -> None:
        if self._revealed:
            self._revealed.close()
            self._revealed = None

    def _disconnect(self) -> None:
        self._forget_revealed()
        if not self._is_closed:
            database.finish(self._db)
            self._is_closed = True

    def _cannot_write(self, error: sqlite3.Error) -> CannotRun:
        message = f"Cannot write the record {self.path}: {error}."
        if "I/O error" in str(error):
            message += " Its disk may be full."
        return CannotRun(message)


def _json(value: Any) -> str:
    return storable(_encode(value))


def _spans_as_a_value(secret: str, document: str) -> list[Span]:
    """Where a secret is the whole of a string that follows a key, in our own JSON."""
    found = occurrences(":" + _json(secret), document)
    return [(start + len(':"'), end - len('"')) for start, end in found]
