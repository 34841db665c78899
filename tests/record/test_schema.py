import sqlite3
from contextlib import closing
from pathlib import Path

from minutehand.record import FORMAT, database
from minutehand.record.schema.compiler import STATEMENTS_FILE, statements_module
from minutehand.record.statements import VIEWS

STORED = Path(__file__).parent / "stored" / f"format{FORMAT}.sqlite"


def test_the_compiled_statements_are_those_of_the_schema():
    remedy = "Run `python -m minutehand.record.schema`."
    assert STATEMENTS_FILE.read_text() == statements_module(), remedy


def stored_run():
    return closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True))


def names(db, kind):
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = ?", [kind])]


def test_a_new_record_has_the_tables_of_the_stored_run_of_its_format():
    with stored_run() as stored, closing(database.empty_in_memory()) as new:
        assert set(names(new, "index")) == set(names(stored, "index"))
        for table in names(stored, "table"):
            columns = f"PRAGMA table_info({table})"
            assert new.execute(columns).fetchall() == stored.execute(columns).fetchall()


def test_todays_views_give_what_those_in_the_stored_run_give():
    with stored_run() as stored:
        for view in names(stored, "view"):
            old = stored.execute(f"SELECT * FROM {view}")
            columns = ", ".join(f'today."{name}"' for name, *_ in old.description)
            new = stored.execute(f"SELECT {columns} FROM ({VIEWS[view]}) AS today")
            assert new.fetchall() == old.fetchall(), view
