"""Takes a secret out of the rows that were written before it was known to be one."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from minutehand.record.blanks import BLOB, COLUMNS, Blanks, Column, Row, as_text, text_or_bytes
from minutehand.record.chunks import SHORTEST_PIECE, Pieces, columns_of
from minutehand.record.redact import Redactor
from minutehand.record.redact.spellings import Needles


def holds_any(db: sqlite3.Connection, secrets: Iterable[str]) -> bool:
    needles = Needles()
    for secret in secrets:
        needles.add(secret[-SHORTEST_PIECE:])  # which no more than two pieces of a prompt can share
    texts = (as_text(text) for column in COLUMNS for _, text in _rows(db, column))
    return any(any(needles.spans_in(text)) for text in chain(texts, _seams(db)))


def hide_again(
    db: sqlite3.Connection, redactor: Redactor, blanks: Blanks, old: Pieces, new: Pieces
) -> None:
    """Prompts are cut anew, as a secret may lie across two of their `old` pieces."""
    pieces = set(old.ids)
    prompts = [
        row
        for (row,) in db.execute("SELECT id FROM blob WHERE parts IS NOT NULL")
        if row not in pieces
    ]
    for row in prompts:
        [(whole,)] = db.execute(f"SELECT {BLOB.whole} FROM blob WHERE id = ?", [row])
        hidden = redactor.hide(whole)
        blanks.note_more(BLOB, row, hidden.fills)
        db.execute(
            "UPDATE blob SET body = ?, parts = ? WHERE id = ?",
            [*columns_of(new.top(hidden.text)), row],
        )
    db.executemany("DELETE FROM blob WHERE id = ?", [(row,) for row in pieces])
    for column in COLUMNS:
        changed = []
        for row, stored in _rows(db, column):
            text = as_text(stored)
            [spans] = redactor.find([text])
            hidden = column.hide(redactor, text, spans)
            if hidden.text != text:
                blanks.note_more(column, row, hidden.fills)
                changed.append((text_or_bytes(hidden.text), row))
        db.executemany(
            f"UPDATE {column.table} SET {column.name} = ? WHERE {column.row} = ?", changed
        )


def wipe(db: sqlite3.Connection) -> None:
    """What was overwritten lingers in free pages and in the write-ahead log."""
    db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _rows(db: sqlite3.Connection, column: Column) -> Iterator[tuple[Row, str | bytes]]:
    return db.execute(
        f"SELECT {column.row}, {column.name} FROM {column.table} WHERE {column.name} IS NOT NULL"
    )


def _seams(db: sqlite3.Connection) -> Iterator[str]:
    """The text around each place where two pieces of a prompt meet."""
    parts = {
        row: json.loads(listed)
        for row, listed in db.execute("SELECT id, parts FROM blob WHERE parts NOT NULL")
    }

    def leaf(row: int, side: int) -> str:
        while row in parts:
            row = parts[row][side]
        [(text,)] = db.execute("SELECT body FROM blob WHERE id = ?", [row])
        return text

    for left, right in {pair for listed in parts.values() for pair in pairwise(listed)}:
        yield leaf(left, -1)[-SHORTEST_PIECE:] + leaf(right, 0)[:SHORTEST_PIECE]
