"""Chases Sam every three days, and keeps the next time in the Postgres at `DATABASE`.

It goes by its own clock, or with `--servers-clock` by the database's. With `--try-first` it makes
one connection beforehand, and ignores that one's failure.
"""

import contextlib
import os
import sys
import time
from datetime import UTC, datetime

import psycopg
from plain_client import DAY, say

if "--servers-clock" in sys.argv:
    TAKE_DUE = "UPDATE chase SET due = now() + interval '3 days' WHERE due <= now() RETURNING due"
else:
    TAKE_DUE = (
        "UPDATE chase SET due = %(now)s + interval '3 days' WHERE due <= %(now)s RETURNING due"
    )

if "--try-first" in sys.argv:
    with contextlib.suppress(psycopg.Error):
        psycopg.connect(os.environ["DATABASE"])

db = psycopg.connect(os.environ["DATABASE"], autocommit=True)
db.execute("CREATE TEMP TABLE chase (note text, due timestamptz)")
db.execute("INSERT INTO chase VALUES ('not now() -- nor CURRENT_DATE', '2000-01-01') /* now() */")
for _ in range(4):
    if db.execute(TAKE_DUE, {"now": datetime.now(UTC)}).fetchall():
        say("sam", "When will INV-1 be paid?")
    time.sleep(DAY + 1)
