"""Reads one run's record, finished or not, and never changes it.

It goes without SQLAlchemy, whose import takes longer than most readings.
"""

import json
import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from minutehand.model.errors import CannotRun, suggest
from minutehand.model.events import EVENT_TYPES, Event, Finding
from minutehand.model.moments import stamp
from minutehand.model.wire import REDACTED, Request
from minutehand.record import FORMAT, SOURCES
from minutehand.record.chunks import BODY
from minutehand.record.views import VIEWS
from minutehand.telemetry.spans import TraceSpan

if TYPE_CHECKING:
    from minutehand.record.blanks import Blanks
    from minutehand.record.redact import Redactor

QUERY_SECONDS = 10
QUERY_ROWS = 1_000_000
QUERY_BYTES = 200_000_000
_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_NOT_THE_RECORDS_FAULT = (
    "SQLITE_FULL",
    "SQLITE_IOERR",
    "SQLITE_CANTOPEN",
    "SQLITE_READONLY",
    "SQLITE_BUSY",
)


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]

    def as_objects(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def as_json(self) -> list[dict[str, Any]]:
        """JSON has no bytes and no infinity, so these become text."""
        return [
            {column: _for_json(value) for column, value in row.items()} for row in self.as_objects()
        ]


class Reader:
    def __init__(self, path: Path, blanks: "Blanks | None" = None) -> None:
        """With `blanks`, it reads a copy in memory, into which the secrets have been put back."""
        self.path = path
        try:
            if blanks:
                self._sqlite = _revealed(path, blanks)
            else:
                self._sqlite = _open(path)
        except sqlite3.Error as error:
            raise self._damaged(error) from None
        try:
            self._lay_views()
        except CannotRun:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._sqlite.close()

    @cached_property
    def meta(self) -> dict[str, Any]:
        rows = self._rows("SELECT key, value FROM meta WHERE key != ?", SOURCES)
        return {key: self._parsed(value) for key, value in rows}

    def blanks(self, redactor: "Redactor") -> "Blanks":
        """What its marks stand for, as far as the secrets that `redactor` knows can tell."""
        from minutehand.record.blanks import Blanks

        found = [
            self._parsed(value)
            for (value,) in self._rows("SELECT value FROM meta WHERE key = ?", SOURCES)
        ]
        return Blanks.of(found[0] if found else {}, redactor)

    def overview(self) -> dict[str, Any]:
        """The `run` view's row."""
        columns = (name for _, name, *_ in self._rows("PRAGMA temp.table_info(run)"))
        return dict(zip(columns, next(self._rows("SELECT * FROM run")), strict=True))

    def counts(self) -> dict[str, int]:
        """How many events there are of each kind."""
        return dict(self._rows("SELECT kind, count(*) FROM event GROUP BY kind"))

    def events(self, *kinds: str, after: int = 0) -> Iterator[Event]:
        if kinds:
            only = f"AND kind IN ({', '.join('?' * len(kinds))})"
        else:
            only = ""
        rows = self._rows(f"SELECT * FROM event WHERE seq > ? {only} ORDER BY 1", after, *kinds)
        for seq, at, wake, kind, actor, cause, data, micros in rows:
            exact = self._parsed(at, datetime.fromisoformat) + timedelta(microseconds=micros)
            event_type = EVENT_TYPES.get(kind, Event)
            yield event_type(seq, exact, wake, kind, actor, cause, self._parsed(data))

    def events_of[E: Event](self, event_type: type[E], after: int = 0) -> Iterator[E]:
        for event in self.events(event_type.KIND, after=after):
            assert isinstance(event, event_type)
            yield event

    def require(self, seq: int) -> None:
        [(last,)] = self._rows("SELECT coalesce(max(seq), 0) FROM event")
        if not 1 <= seq <= last:
            if last:
                have = f"Its events are 1 to {last}."
            else:
                have = "It has no events."
            raise CannotRun(f"Run {self.path.stem} has no event {seq}. {have}")

    def body(self, blob: int | None) -> bytes:
        found = self._rows(f"SELECT CAST({BODY} AS BLOB) FROM blob WHERE id = ?", blob)
        return b"".join(body for (body,) in found)

    def request(self, call: Event) -> Request:
        """Of a `call` or a `model_call`, without its credentials."""
        data = call.data
        parts = (data[key] for key in ("method", "host", "path", "query", "request_headers"))
        return Request(*parts, body=self.body(data["request_body"]))

    def changes(self, *, before: int) -> Iterator[tuple[int, str, str, Any]]:
        """Each as `seq`, space, key and document."""
        for *row, doc in self._rows(
            "SELECT seq, space, key, doc FROM change WHERE seq < ? ORDER BY rowid", before
        ):
            yield *row, doc and self._parsed(doc)

    def marked_state(self, *, before: int) -> Iterator[tuple[int, str, str, str]]:
        """The rows of the state there that hold a mark: each as its number, space, key and document's text."""
        newest = "SELECT max(rowid) FROM change WHERE seq < ? GROUP BY space, key"
        marked = f"SELECT rowid, space, key, doc FROM change WHERE rowid IN ({newest}) AND instr(key || doc, ?)"
        return self._rows(marked, before, REDACTED)

    def logs(self, *, until: datetime) -> Iterator[tuple[datetime, str, str]]:
        for at, stream, text in self._rows(
            "SELECT * FROM log WHERE at <= ? ORDER BY rowid", stamp(until)
        ):
            yield datetime.fromisoformat(at), stream, text

    def spans(self, *, since_ns: int = 0, until_ns: int = 2**63 - 1) -> Iterator[TraceSpan]:
        """The agent's own that were open at any time between the two, in the order of their starts."""
        overlapping = (
            "SELECT * FROM span WHERE end_ns >= ? AND start_ns <= ? ORDER BY start_ns, end_ns DESC"
        )
        for start_ns, end_ns, data in self._rows(overlapping, since_ns, until_ns):
            yield TraceSpan(start_ns=start_ns, end_ns=end_ns, **self._parsed(data))

    def findings(self) -> list[Finding]:
        return [Finding.from_data(event.data) for event in self.events("finding")]

    def query(
        self, sql: str, *, seconds: float = QUERY_SECONDS, most_rows: int = QUERY_ROWS
    ) -> Rows:
        """Run a user's SQL. It can only read this record, within limits of time and size."""
        deadline = time.monotonic() + seconds
        self._sqlite.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
        self._sqlite.set_authorizer(_only_reading)
        try:
            with closing(self._sqlite.execute(sql)) as result:
                if not result.description:
                    raise CannotRun("The query is empty. Try `SELECT * FROM messages`.")
                return Rows(
                    _distinct([name for name, *_ in result.description]),
                    _within_limits(result, most_rows),
                )
        except (sqlite3.Error, ValueError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT:
                raise self._damaged(error) from None
            raise CannotRun(_complaint(str(error), seconds)) from None
        finally:
            self._sqlite.set_authorizer(None)
            self._sqlite.set_progress_handler(None, 0)

    def column_holding(self, mark: str, sql: str) -> str | None:
        """A column that a query reads and that holds `mark`, such as `calls.request_body`."""
        read: dict[tuple[str, str], None] = {}

        def note(
            action: int, table: str | None, column: str | None, _: str | None, inside: str | None
        ) -> int:
            if action == sqlite3.SQLITE_READ and table and column and inside not in VIEWS:
                read[table, column] = None
            return _only_reading(action, table)

        self._sqlite.set_authorizer(note)
        try:
            self._sqlite.execute(f"EXPLAIN {sql}").close()
        except (sqlite3.Error, ValueError):
            return None
        finally:
            self._sqlite.set_authorizer(None)
        stored = {name for (name,) in self._rows("SELECT name FROM sqlite_master")} | set(VIEWS)
        for table, column in read:
            marked = f'SELECT 1 FROM "{table}" WHERE instr("{column}", ?) LIMIT 1'
            if table in stored and list(self._rows(marked, mark)):
                return f"{table}.{column}"
        return None

    def _lay_views(self) -> None:
        """Today's views stand over those in the file, so that an older run has every column."""
        [(version,)] = self._rows("PRAGMA user_version")
        if version > FORMAT:
            raise CannotRun(
                f"{self.path} has record format {version}, and this Minutehand reads up to {FORMAT}. Upgrade it."
            )
        if version < 1:
            raise self._damaged("it holds no run")
        if not list(self._rows("PRAGMA table_info(span)")):
            list(
                self._rows(
                    "CREATE TEMP VIEW span (start_ns, end_ns, data) AS SELECT 0, 0, '{}' WHERE 0"
                )
            )
        for name, select in VIEWS.items():
            list(self._rows(f"CREATE TEMP VIEW {name} AS {select}"))
        self._sqlite.execute("PRAGMA query_only = ON")
        self._sqlite.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, QUERY_BYTES)

    def _rows(self, sql: str, *values: Any) -> Iterator[Any]:
        try:
            # `yield from` would close the cursor, which fails once the record is closed.
            for row in self._sqlite.execute(sql, values):  # noqa: UP028
                yield row
        except sqlite3.Error as error:
            raise self._damaged(error) from None

    def _parsed(self, text: str, parse: Callable[[str], Any] = json.loads) -> Any:
        try:
            return parse(text)
        except (ValueError, TypeError):
            raise self._damaged("a row cannot be read") from None

    def _damaged(self, cause: object) -> CannotRun:
        if not self.path.exists():
            return CannotRun(f"Run {self.path.stem} has been deleted.")
        if getattr(cause, "sqlite_errorname", "").startswith(_NOT_THE_RECORDS_FAULT):
            return CannotRun(
                f"Cannot read the record {self.path}: {cause}. Its disk may be full, or read-only."
            )
        return CannotRun(
            f"The record {self.path} is damaged: {cause}. `minutehand rm {self.path.stem}` deletes it."
        )


def created_at(path: Path) -> str:
    """When a run began, in real time. It is asked of every run to find the last, so it skips the views."""
    try:
        with closing(_open(path)) as db:
            return (
                db.execute(
                    "SELECT json_extract(max(value), '$') FROM meta WHERE key = 'created_at'"
                ).fetchone()[0]
                or ""
            )
    except sqlite3.Error:
        with suppress(FileNotFoundError):
            return stamp(datetime.fromtimestamp(path.stat().st_mtime, UTC))
        return ""


def has_begun(path: Path) -> bool:
    """Whether it holds an event. One that cannot be read may well do."""
    if not path.exists():
        return False
    try:
        with closing(_open(path)) as db:
            return bool(db.execute("SELECT 1 FROM event").fetchone())
    except sqlite3.Error as error:
        return path.exists() and "no such table" not in str(error)


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _revealed(path: Path, blanks: "Blanks") -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
    copy.execute("PRAGMA temp_store = MEMORY")  # or a large sort would spill secrets to the disk
    with closing(_open(path)) as stored:
        stored.backup(copy)
    blanks.fill_database(copy)
    return copy


def view_columns() -> dict[str, list[str]]:
    with closing(_blank()) as db:
        return {
            name: [column for column, *_ in db.execute(select).description]
            for name, select in VIEWS.items()
        }


def sql_error(sql: str) -> str | None:
    """What is wrong with a query, whatever the run."""
    with closing(_blank()) as db:
        db.set_authorizer(_only_reading)
        try:
            db.execute(f"EXPLAIN {sql}")
        except (sqlite3.Error, ValueError) as error:
            return _complaint(str(error), QUERY_SECONDS)
    return None


def _blank() -> sqlite3.Connection:
    from sqlalchemy.schema import CreateTable

    from minutehand.record.tables import TABLES

    db = sqlite3.connect(":memory:")
    for table in TABLES.sorted_tables:
        db.execute(str(CreateTable(table)))
    for name, select in VIEWS.items():
        db.execute(f"CREATE VIEW {name} AS {select}")
    return db


def _only_reading(action: int, table: str | None, *_: str | None) -> int:
    # SQLite asks to update its own catalogue when it first meets a function such as `json_each`.
    allowed = action in _READING or (action == sqlite3.SQLITE_UPDATE and table == "sqlite_master")
    if allowed:
        return sqlite3.SQLITE_OK
    return sqlite3.SQLITE_DENY


def _within_limits(found: Iterator[tuple[Any, ...]], most_rows: int) -> list[tuple[Any, ...]]:
    rows = []
    size = 0
    for row in found:
        rows.append(row)
        size += sum(len(value) if isinstance(value, str | bytes) else 8 for value in row)
        if len(rows) > most_rows or size > QUERY_BYTES:
            limit = f"{most_rows:,} rows or {QUERY_BYTES // 10**6} MB"
            raise CannotRun(f"The result is larger than the limit of {limit}. Add a `LIMIT`.")
    return rows


def _for_json(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.hex()
    if value in (math.inf, -math.inf):
        return str(value)
    return value


def _distinct(columns: list[str]) -> list[str]:
    """A join can give two columns one name, and a JSON object would keep only one."""
    return [
        f"{name}:{n}" if (n := columns[:place].count(name)) else name
        for place, name in enumerate(columns)
    ]


def _complaint(error: str, seconds: float) -> str:
    if error == "interrupted":
        return f"The query ran past the limit of {seconds:g} s."
    if error == "string or blob too big":
        return f"The query makes a value larger than the limit of {QUERY_BYTES // 10**6} MB."
    if error == "parser stack overflow":
        return "The query is nested too deeply for SQLite. Name its parts with `WITH`."
    if any(
        sign in error
        for sign in ("not authorized", "authorization denied", "readonly", "cannot modify")
    ):
        return "A query can only read: a run's record never changes."
    if error.startswith("no such table: "):
        return f"The query failed: {error}. {suggest(error.rpartition(' ')[2], VIEWS)}"
    return f"The query failed: {error.rstrip('.')}. `minutehand query --schema` lists the views."
