import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from minutehand.engine.ports.databases.server import Server
from minutehand.engine.ports.databases.sql import MYSQL, POSTGRES, time_questions
from minutehand.engine.ports.databases.watcher import Clocks, Unreadable

SIMULATED = datetime(2026, 3, 23, 9, tzinfo=UTC)
REAL = datetime(2027, 1, 5, 12, tzinfo=UTC)
START = Clocks(SIMULATED, REAL)
MYSQL_GREETING = b"\x4a\0\0\0\x0a8.4.0\0"


def told(signs):
    return [sign.why if isinstance(sign, Unreadable) else sign.how for sign in signs]


def byte_by_byte(watcher, data):
    signs = []
    for byte in data:
        signs += watcher.asked(bytes([byte]), START)
    return told(signs)


@pytest.mark.parametrize(
    ("sql", "found"),
    [
        ("SELECT pg_catalog.NOW /* ( */ ()", ["now()"]),
        (
            "CREATE TABLE t (a date DEFAULT current_date, b time DEFAULT LOCALTIME(0))",
            ["CURRENT_DATE", "LOCALTIME"],
        ),
        ("SELECT clock_timestamp() - 'now'::timestamptz", ["clock_timestamp()", "'now'"]),
        ("SELECT 1 WHERE due < 'today' OR date 'Tomorrow' = due", ["'today'", "'tomorrow'"]),
        ("SELECT age(born), age(coalesce(a, b))", ["age()", "age()"]),
        ("DO $x$ BEGIN RAISE NOTICE 'now()'; PERFORM timeofday(); END $x$", ["timeofday()"]),
        (
            "CREATE OR REPLACE FUNCTION f() RETURNS date AS 'SELECT ''now''::date' LANGUAGE sql",
            ["'now'"],
        ),
        (r"SELECT 'ends in \', now()", ["now()"]),
        ("SELECT 'now()', 'it''s now()', $$now()$$, $a$ $$ now() $a$, \"current_date\"", []),
        (r"SELECT E'it\'s now()' -- now()", []),
        ("SELECT 1 /* a /* nested */ now() */", []),
        ("SELECT now, snow(), t.current_date, 1 AS localtime, age(a, b), data->>'today'", []),
        ("INSERT INTO words VALUES ('today') ON CONFLICT DO UPDATE SET word = 'now()'", []),
    ],
)
def test_postgres_is_asked_the_time_only_outside_strings_and_comments(sql, found):
    assert list(time_questions(sql, POSTGRES)) == found


@pytest.mark.parametrize(
    ("sql", "found"),
    [
        (
            "SELECT CURDATE(), utc_timestamp, UNIX_TIMESTAMP()",
            ["curdate()", "UTC_TIMESTAMP", "unix_timestamp()"],
        ),
        ("SELECT 1--sysdate(), /*!50000 now() */", ["sysdate()", "now()"]),
        (
            "SELECT \"now()\", 'it\\'s now()', `current_date`, 'now', unix_timestamp(at), @utc_date # now()",
            [],
        ),
    ],
)
def test_mysql_has_its_own_spellings(sql, found):
    assert list(time_questions(sql, MYSQL)) == found


def test_an_extended_query_is_read_however_it_is_cut_and_a_parameter_counts_only_as_a_time():
    def message(kind, body):
        return kind + (len(body) + 4).to_bytes(4) + body

    def bind(*values):
        parameters = b"".join(len(value).to_bytes(4) + value for value in values)
        return message(b"B", b"\0s\0\0\0" + len(values).to_bytes(2) + parameters + b"\0\0")

    hello = message(b"", b"\0\3\0\0user\0agent\0\0")
    watcher = Server(5432, REAL).watcher(b"", hello)
    parse = message(b"P", b"s\0INSERT INTO notes VALUES ($1, $2::date)\0\0\0")
    assert (
        byte_by_byte(watcher, hello + parse + bind(b"now", b"2026-03-23") + message(b"d", b"now()"))
        == []
    )
    assert byte_by_byte(watcher, bind(b"Hello", b"today")) == ["was asked the time, with `'today'`"]


def test_mysql_is_read_unless_its_client_asks_for_tls():
    def packet(number, payload):
        return len(payload).to_bytes(3, "little") + bytes([number]) + payload

    def signs(capabilities):
        login = packet(1, capabilities.to_bytes(4, "little"))
        watcher = Server(3306, REAL).watcher(MYSQL_GREETING, login)
        return byte_by_byte(watcher, login + packet(0, b"\x03\0\x01SELECT NOW()"))

    assert signs(0x200) == ["was asked the time, with `now()`"]
    assert signs(0xA00) == ["under TLS"]


def test_mongodb_is_asked_by_an_operator_and_not_by_a_text_that_names_it():
    def signs(document, operation=2013):
        message = (
            (16 + len(document)).to_bytes(4, "little")
            + bytes(8)
            + operation.to_bytes(4, "little")
            + document
        )
        return byte_by_byte(Server(27017, REAL).watcher(b"", message), message)

    assert signs(b"\x03$currentDate\0") == ["was asked the time, with `$currentDate`"]
    assert signs(b"\x02at\0\x06\0\0\0$$NOW\0") == ["was asked the time, with `$$NOW`"]
    assert signs(b"\x02note\0\x17\0\0\0use $$NOW $currentDate\0") == []
    assert signs(b"", 2012) == ["compressed"]


@pytest.mark.parametrize(
    ("port", "offers", "found"),
    [(6380, [], ["under TLS"]), (993, [], []), (8443, ["http/1.1"], [])],
)
def test_tls_may_hide_a_database_unless_it_is_for_mail_or_the_web(port, offers, found):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_alpn_protocols(offers)
    outgoing = ssl.MemoryBIO()
    with suppress(ssl.SSLWantReadError):
        context.wrap_bio(ssl.MemoryBIO(), outgoing, server_hostname="db.test").do_handshake()
    hello = outgoing.read()
    assert told(Server(port, REAL).watcher(b"", hello).asked(hello, START)) == found


@pytest.mark.parametrize(
    ("talk", "found"),
    [
        ("time > *0", "`TIME`"),
        ("TTL k > :5", "`TTL`"),
        ("EVAL redis.call('pexpire',KEYS[1],5) 1 k > :1", "script that uses `PEXPIRE`"),
        ("SETEX k 60 v > +OK; later; EXISTS k > :1", "still held"),
        ("INCR k > :1; PEXPIRE k 60000 > :1; later; INCR k > :2", "still held"),
        ("SET k v NX EX 60 > +OK; later; SET k v NX EX 60 > $-1", "still held"),
        ("SET k v EX 60 > +OK; RENAME k j > +OK; later; KEYS * > *1\r\n$1\r\nj", "still held"),
        (f"SET k v EXAT {SIMULATED.timestamp() + 60:.0f} > +OK; GET k > $-1", "had time left"),
        ("BRPOP jobs 5 > ; later; PING > *-1", "`BRPOP` waiting"),
        ("SET k v EX 60 > +OK; GET k > +v; later; SET k v EX 60 > +OK; GET k > +v", None),
        ("SET k v EX 86400 > +OK; later; GET k > +v", None),
        ("SET k v EX 60 > +OK; PERSIST k > :1; later; GET k > +v", None),
        ("EXPIRE k 60 > :0; SET j EX > +OK; later; INCR k > :1; GET j > +EX", None),
        ("SET k v NX EX 60 > +OK; EVALSHA 0a 1 k > :1; later; SET k v NX EX 60 > +OK", None),
        ("BRPOP jobs 0 > ; later; PING > *0", None),
    ],
)
def test_redis_misleads_only_where_the_two_clocks_disagree(talk, found):
    watcher = Server(6379, REAL).watcher(b"", b"*1\r\n$")
    clocks = START
    signs = []
    for step in talk.split("; "):
        if step == "later":
            clocks = Clocks(SIMULATED + timedelta(hours=1), REAL + timedelta(seconds=1))
            continue
        command, _, reply = step.partition(" > ")
        words = command.split()
        sent = f"*{len(words)}\r\n" + "".join(f"${len(word)}\r\n{word}\r\n" for word in words)
        signs += watcher.asked(sent.encode(), clocks)
        if reply:
            signs += watcher.answered(f"{reply}\r\n".encode(), clocks)
    assert [found in how for how in told(signs)] == ([True] if found else [])
