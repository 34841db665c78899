import socket
import threading
import time

from tests.support.servers import free_port

WORLD = "runs_for: 3 days"
TICKING = """
import threading, time
def say(*words): print(time.strftime("%d %H:%M:%S"), *words)
threading.Timer(60, lambda: None).start()  # a moment to which the clock would jump, if it were not held
"""


def test_a_query_holds_the_clock_and_an_idle_connection_does_not(play, redis, postgres):
    source = f"""
import psycopg, redis
cache = redis.Redis(port={redis}, socket_timeout=5)
db = psycopg.connect("postgresql://agent@localhost:{postgres}/postgres", autocommit=True)
batch = cache.pipeline(transaction=False).set("a", "x" * 300_000).execute_command("DEBUG", "SLEEP", 0.2).get("a")
say(batch.execute()[2][:1])
db.execute("DO $$ BEGIN RAISE NOTICE 'begun'; PERFORM pg_sleep(0.2); END $$")
say(db.execute("SELECT %s::int FROM pg_sleep(0.1)", [7]).fetchone())
threading.Thread(target=redis.Redis(port={redis}, socket_timeout=None).blpop, args=["jobs"], daemon=True).start()
time.sleep(86400)
say(cache.strlen("a"), db.execute("SELECT 8").fetchone())
"""
    run = play(
        WORLD,
        TICKING + source,
        agent=f"reach: [{redis}, 'postgresql://agent@localhost:{postgres}/postgres']",
    )

    assert run.output == ["23 09:00:00 b'x'", "23 09:00:00 (7,)", "24 09:00:00 300000 (8,)"]
    assert [one["check"] for one in run.report["findings"]].count("outside_state") == 2


def test_a_unix_socket_is_refused_and_named_until_reach_lists_it(play, tmp_path):
    def shout():
        with server.accept()[0] as client:
            client.sendall(client.recv(99).upper())

    source = """
import socket, urllib.request
urllib.request.urlopen("https://slack.com/api/api.test")
link = socket.socket(socket.AF_UNIX)
if not link.connect_ex("db.sock"):
    link.sendall(b"quiet"), say(link.recv(99))
"""
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(path := str(tmp_path / "db.sock"))
        server.listen()
        threading.Thread(target=shout, daemon=True).start()
        refused = play(WORLD, TICKING + source)
        assert (refused.verdict, refused.output) == ("inconclusive", [])
        assert f'`reach: ["{path}"]`' in refused.finding("undeclared_port")["message"]
        run = play(WORLD, TICKING + source, agent=f"reach: ['{path}']")
    assert (run.verdict, run.output) == ("passed", ["23 09:00:00 b'QUIET'"])


def test_http_is_recorded_any_protocol_is_carried_and_other_ports_stay_shut(play, web):
    def greet_and_answer_slowly():
        with greeter.accept()[0] as client:
            client.sendall(b"hello")
            asked = client.recv(99)
            time.sleep(0.2)
            client.sendall(asked.upper())

    with (
        socket.create_server(("127.0.0.1", 0)) as greeter,
        socket.create_server(("127.0.0.1", 0)) as undeclared,
    ):
        threading.Thread(target=greet_and_answer_slowly, daemon=True).start()
        port, dead = greeter.getsockname()[1], free_port()
        source = f"""
import socket, urllib.request
say(urllib.request.urlopen("http://localhost:{web.server_port}/slow", timeout=5).read())
other = socket.create_connection(("127.0.0.1", {port}))
other.recv(99); other.sendall(b"quiet"); say(other.recv(99))
say(socket.socket().connect_ex(("127.0.0.1", {undeclared.getsockname()[1]})))
assert socket.create_connection(("127.0.0.1", {dead})).recv(9)
"""
        run = play(
            WORLD, TICKING + source, agent=f"reach: [{web.server_port}, 'localhost:{port}', {dead}]"
        )

    assert run.output[:3] == [
        '23 09:00:00 b\'{"path": "/slow"}\'',
        "23 09:00:00 b'QUIET'",
        "23 09:00:00 111",
    ]
    assert run.query("SELECT path, fidelity FROM calls") == [("/slow", "pass_through")]
    assert run.verdict == "inconclusive"
    assert (
        f"Cannot connect to localhost:{dead}: Connection refused"
        in run.finding("outbound_failed")["message"]
    )
