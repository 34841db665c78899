"""The record's tables. They never change, rows are only added or lose a secret, and JSON payloads only gain keys."""

from sqlalchemy import Column, Index, Integer, MetaData, Table, Text

TABLES = MetaData()

meta = Table(
    "meta",
    TABLES,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

event = Table(
    "event",
    TABLES,
    Column("seq", Integer, primary_key=True),
    Column("at", Text, nullable=False),
    Column("wake", Integer),
    Column("kind", Text, nullable=False),
    Column("actor", Text),
    Column("cause", Integer),
    Column("data", Text, nullable=False),
    # What `at` leaves out of the time. Services mint ids from it, so playback needs it whole.
    Column("micros", Integer, nullable=False),
    Index("event_by_kind", "kind"),
)

change = Table(
    "change",
    TABLES,
    Column("space", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("doc", Text),
)

# A row holds its `body`, or else `parts`: a JSON list of the ids of the rows that it is made of.
blob = Table(
    "blob",
    TABLES,
    Column("id", Integer, primary_key=True),
    Column("body", Text),
    Column("parts", Text),
)

# Output races with calls, so it stands apart from the events, whose numbers then repeat from run to run.
log = Table(
    "log",
    TABLES,
    Column("at", Text, nullable=False),
    Column("stream", Text, nullable=False),
    Column("text", Text, nullable=False),
)

# The agent's OpenTelemetry spans stand apart for the same reason.
span = Table(
    "span",
    TABLES,
    Column("start_ns", Integer, nullable=False),
    Column("end_ns", Integer, nullable=False),
    Column("data", Text, nullable=False),
)
