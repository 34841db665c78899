"""Takes a secret out of the rows that were written before it was known to be one."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import pairwise

from minutehand.record.blanks import BLOB, COLUMNS, Blanks, Column, Row, as_text, text_or_bytes
from minutehand.record.chunks import SHORTEST_PIECE, Pieces, columns_of
from minutehand.record.redact import Redactor
from minutehand.record.redact.spellings import Needles

_FIRST = 0
_LAST = -1


def holds_any(db: sqlite3.Connection, secrets: Iterable[str]) -> bool:
    """Whether any of these secrets stands anywhere in a record."""
    needles = Needles()
    for secret in secrets:
        needles.add(secret[-SHORTEST_PIECE:])  # which no more than two pieces of a prompt can share
    for text in _texts(db):
        if any(needles.spans_in(text)):
            return True
    return False


def hide_again(
    db: sqlite3.Connection, redactor: Redactor, blanks: Blanks, old: Pieces, new: Pieces
) -> None:
    """Hide all that `redactor` knows in every stored row.

    Prompts are cut anew, as a secret may lie across two of their `old` pieces.
    """
    _hide_in_prompts(db, redactor, blanks, old, new)
    for column in COLUMNS:
        _hide_in_column(db, redactor, blanks, column)


def wipe(db: sqlite3.Connection) -> None:
    """Erase what was overwritten, which lingers in free pages and in the write-ahead log."""
    db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _hide_in_prompts(
    db: sqlite3.Connection, redactor: Redactor, blanks: Blanks, old: Pieces, new: Pieces
) -> None:
    old_ids = set(old.ids)
    composites = db.execute("SELECT id FROM blob WHERE parts IS NOT NULL")
    prompts = [row for (row,) in composites if row not in old_ids]
    for row in prompts:
        [(text,)] = db.execute(f"SELECT {BLOB.text_sql} FROM blob WHERE id = ?", [row])
        hidden = redactor.hide(text)
        blanks.note_more(BLOB, row, hidden.fills)
        body, parts = columns_of(new.top(hidden.text))
        db.execute("UPDATE blob SET body = ?, parts = ? WHERE id = ?", [body, parts, row])
    db.executemany("DELETE FROM blob WHERE id = ?", [(row,) for row in old_ids])


def _hide_in_column(
    db: sqlite3.Connection, redactor: Redactor, blanks: Blanks, column: Column
) -> None:
    changed = []
    for row, stored in _rows(db, column):
        text = as_text(stored)
        [spans] = redactor.find([text])
        hidden = column.hide(redactor, text, spans)
        if hidden.text != text:
            blanks.note_more(column, row, hidden.fills)
            changed.append((text_or_bytes(hidden.text), row))
    update = f"UPDATE {column.table} SET {column.name} = ? WHERE {column.row} = ?"
    db.executemany(update, changed)


def _texts(db: sqlite3.Connection) -> Iterator[str]:
    for column in COLUMNS:
        for _, stored in _rows(db, column):
            yield as_text(stored)
    yield from _seams(db)


def _rows(db: sqlite3.Connection, column: Column) -> Iterator[tuple[Row, str | bytes]]:
    return db.execute(
        f"SELECT {column.row}, {column.name} FROM {column.table} WHERE {column.name} IS NOT NULL"
    )


def _seams(db: sqlite3.Connection) -> Iterator[str]:
    """The text around each place where two pieces of a prompt meet."""
    parts: dict[int, list[int]] = {}
    neighbours: set[tuple[int, int]] = set()
    for row, listed in db.execute("SELECT id, parts FROM blob WHERE parts NOT NULL"):
        parts[row] = json.loads(listed)
        neighbours.update(pairwise(parts[row]))

    def outermost_text(row: int, side: int) -> str:
        while row in parts:
            row = parts[row][side]
        [(text,)] = db.execute("SELECT body FROM blob WHERE id = ?", [row])
        return text

    for left, right in neighbours:
        before = outermost_text(left, _LAST)
        after = outermost_text(right, _FIRST)
        yield before[-SHORTEST_PIECE:] + after[:SHORTEST_PIECE]
