"""A database behind `reach` that goes by its own clock leaves the run inconclusive."""

import os
import socket
import subprocess
from pathlib import Path

import psycopg

from tests.support.forks import HTTP
from tests.support.servers import program

WORLD = """
runs_for: 5 days
people: [{key: sam, reply: silent}]
expect: [{kind: person_asked, person: sam, at_least: 2}]
"""
CHASES = """
import datetime, psycopg
db = psycopg.connect(os.environ["DATABASE"], autocommit=True)
db.execute("CREATE TEMP TABLE chase (note text, due timestamptz)")
db.execute("INSERT INTO chase VALUES ('not now() -- nor CURRENT_DATE', '2000-01-01') /* now() */")
for _ in range(4):
    own = {"now": datetime.datetime.now(datetime.UTC)}
    if db.execute("UPDATE chase SET due = NOW + interval '3 days' WHERE due <= NOW RETURNING due", own).fetchall():
        say("sam", "When will INV-1 be paid?")
    time.sleep(DAY + 1)
"""
BY_ITS_OWN_CLOCK = CHASES.replace("NOW", "%(now)s")
BY_THE_SERVERS = CHASES.replace("NOW", "now()")


def address(port, user="agent"):
    return f"postgresql://{user}@localhost:{port}/postgres"


def demand_tls_and_a_password(port):
    with psycopg.connect(address(port), autocommit=True) as db:
        folder = Path(db.execute("SHOW data_directory").fetchone()[0])
        certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt"
        subprocess.run(
            [program("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True
        )
        os.chown(folder / "server.key", folder.stat().st_uid, -1)
        (folder / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256")
        db.execute("ALTER USER agent PASSWORD 'made-up'")
        db.execute("ALTER SYSTEM SET ssl = on")
        db.execute("SELECT pg_reload_conf()")
        while db.execute("SHOW ssl").fetchone() != ("on",):
            pass


def gaps(report):
    return [finding.check for finding in report.gaps]


def test_postgres_that_is_asked_the_time_fails_no_agent(play, postgres):
    run = play(
        WORLD,
        HTTP + BY_THE_SERVERS,
        agent=f"reach: {postgres}",
        env={"DATABASE": address(postgres)},
    )
    assert (run.code, run.findings[:2]) == (3, ["review real_clock", "review expect"])
    assert run.finding("real_clock")["message"].startswith(
        f"localhost:{postgres} was asked the time, with `now()`."
    )


def test_a_default_that_was_there_before_shows_in_the_answers(bench, postgres):
    with psycopg.connect(address(postgres), autocommit=True) as db:
        db.execute(
            "CREATE TABLE asks (at timestamptz DEFAULT now()); INSERT INTO asks DEFAULT VALUES"
        )
    start = f"import psycopg\nslack('auth.test')\ndb = psycopg.connect({address(postgres)!r})\n"
    for binary in (False, True):
        old = f"db.execute('SELECT at FROM asks', binary={binary}); time.sleep(DAY)\n"
        new = f"db.execute('INSERT INTO asks DEFAULT VALUES RETURNING at', binary={binary})"
        [gap] = bench.run("runs_for: 2 days", start + old + new, f"reach: {postgres}").gaps
        assert (gap.check, gap.at.day) == ("real_clock", 24)


def test_a_client_that_prefers_tls_is_read_and_one_that_insists_on_it_is_a_gap(bench, postgres):
    def agent(options=""):
        return (
            f"reach: {postgres}\nenv: {{DATABASE: '{address(postgres, 'agent:made-up')}{options}'}}"
        )

    demand_tls_and_a_password(postgres)
    assert bench.run(WORLD, BY_ITS_OWN_CLOCK, agent()).verdict == "passed"
    assert gaps(bench.run(WORLD, BY_THE_SERVERS, agent()))[0] == "real_clock"

    crashed = bench.run(WORLD, BY_ITS_OWN_CLOCK, agent("?channel_binding=require"))
    assert (crashed.verdict, gaps(crashed)[0]) == ("inconclusive", "unseen_queries")
    tries = "import contextlib, psycopg\nwith contextlib.suppress(psycopg.Error):\n"
    tries += "    psycopg.connect(os.environ['DATABASE'])\n"
    retried = bench.run(WORLD, tries + BY_ITS_OWN_CLOCK, agent("?sslmode=require"))
    assert (gaps(retried), retried.counts["messages"]) == (["unseen_queries"], 2)
    assert "`sslmode=prefer`" in retried.gaps[0].message


def test_a_key_that_outlives_its_simulated_expiry_is_a_gap_and_a_lock_that_is_released_is_none(
    bench, redis
):
    source = f"""
        import redis
        slack("auth.test")
        cache = redis.Redis(port={redis}, socket_timeout=None)
        cache.set("asked", 1, ex=2 * DAY - HOUR)
        for _ in range(3):
            with cache.lock("job", timeout=600):
                cache.get("asked")
            time.sleep(DAY)
        cache.blpop("jobs", HOUR)
    """
    outlived, overdue, expect = bench.run(WORLD, source, f"reach: {redis}").gaps
    assert (outlived.at.day, "still held a key" in outlived.message) == (25, True)
    assert ("`BLPOP` waiting" in overdue.message, expect.check) == (True, "expect")


def test_a_server_that_stays_silent_is_a_gap(play):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        for first in (rb"\0\0\0\x08\x04\xd2\x16/", rb"*1\r\n$4\r\nPING\r\n"):
            source = f"import socket\nlink = socket.create_connection(('localhost', {port}), 5)\n"
            source += f"link.sendall(b'{first.decode()}')\nassert link.recv(9)"
            run = play("runs_for: 1 day", source, "--spin-limit", "2s", agent=f"reach: {port}")
            assert (run.verdict, run.findings[0]) == ("inconclusive", "review outbound_failed")
            assert "gave no answer in 2 real seconds" in run.finding("outbound_failed")["message"]
