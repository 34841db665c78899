import json
import sqlite3

from mitmproxy import http
from mitmproxy.io import FlowWriter
from mitmproxy.test import tflow

from tests.support.agents import minutehand, programs_beside
from tests.support.servers import free_port

WORLD = "runs_for: 2 days"
program = programs_beside(__file__)


def test_each_kind_of_host_is_answered_its_own_way_and_an_undeclared_one_is_refused(play, web):
    port = web.server_port
    web.answers = [{"n": 1}, {"n": 1}, {"n": 2, "card": {"pan": "4111111111111111"}}]
    agent = f"""
        outbound:
          - {{host: "*.example.com", kind: acknowledge}}
          - {{host: "https://Mail.example.com/", kind: Acknowledge, answer: {{status: 202, body: {{id: 7}}}}}}
          - {{host: "127.0.0.1:{port}", kind: pass-through, redact: [X-Pin, card.pan, ssn]}}
          - {{host: store.example.com, kind: forward, emulator: "localhost:{port}/base"}}
          - {{host: "*.com", kind: acknowledge, answer: wildcard}}
    """
    run = play(WORLD, program("every_kind_of_host", port, free_port()), agent=agent)

    assert run.verdict == "inconclusive"
    assert run.output[:6] == [
        "23 09:00:00 200 {}",
        '23 09:00:00 202 {"id": 7}',
        '23 09:00:00 200 {"n": 1}',
        '23 10:00:00 200 {"n": 1}',
        '23 11:00:00 200 {"n": 2, "card": {"pan": "[redacted]"}}',
        '23 12:00:00 200 {"path": "/base/items?a=1"}',
    ]
    calls = run.query(
        "SELECT fidelity, write, data ->> 'news' FROM calls JOIN event USING (seq) ORDER BY seq"
    )
    assert calls == [
        *[("acknowledge", 1, None)] * 2,
        *[("pass_through", 0, news) for news in (1, None, 1)],
        ("forward", 1, 1),
        ("override", 0, None),
        *[("refused", 0, None)] * 2,
    ]
    assert (web.seen[0][1], web.seen[0][2]["x-pin"]) == ("/slow?ssn=123-45-6789", "9876")
    assert web.seen[3][2]["x-forwarded-host"] == "store.example.com"
    [record] = run.folder.glob(".minutehand/runs/*.sqlite")
    stored = "\n".join(sqlite3.connect(record).iterdump())
    for secret in ("123-45-6789", '"9876"', "4111111111111111"):
        assert secret not in stored

    replayed = minutehand(run.folder, "replay", "last")
    assert (replayed.returncode, len(web.seen)) == (3, 4), replayed.stdout + replayed.stderr


def test_a_run_or_a_har_file_answers_again_and_what_it_lacks_is_not_the_agents_fault(
    play, web, tmp_path
):
    web.answers = [{"n": 1}, {"n": 2}]
    forward = f"outbound: {{host: rates.test, kind: forward, emulator: {web.server_port}}}"
    play(WORLD, program("rates"), agent=forward)
    request = {"method": "get", "url": "https://news.test/top?b=2&a=1"}
    headers = [{"name": "Content-Encoding", "value": "gzip"}]
    response = {
        "status": 200,
        "headers": headers,
        "content": {"text": "aGVsbG8=", "encoding": "base64"},
    }
    (tmp_path / "news.har").write_text(
        json.dumps({"log": {"entries": [{"request": request, "response": response}]}})
    )
    agent = """
        outbound:
          - {host: rates.test, kind: replay, source: last, ignore: at}
          - {host: news.test, kind: replay, source: news.har}
    """

    run = play(WORLD, program("rates_and_news"), agent=agent)

    assert [line.removeprefix("23 09:00:00 ") for line in run.output[:4]] == [
        '200 {"n": 1}',
        '200 {"n": 2}',
        '200 {"n": 2}',
        "200 hello",
    ]
    assert len(web.seen) == 2
    assert (run.verdict, run.findings) == (
        "inconclusive",
        ["review outbound_failed", "review agent_crashed"],
    )
    assert "has another query" in run.finding("outbound_failed")["message"]


def test_a_recording_answers_a_request_whose_secret_this_run_does_not_know(bench, web, monkeypatch):
    source = 'print(post("http://rates.test/" + os.environ["%s"] + "/eur", day=1)["n"])'
    web.answers = [{"n": 7}]
    monkeypatch.setenv("RATES_TOKEN", "made-up-" + "first-1")
    bench.run(
        WORLD,
        source % "RATES_TOKEN",
        f"outbound: {{host: rates.test, kind: forward, emulator: {web.server_port}}}",
    )
    monkeypatch.delenv("RATES_TOKEN")
    monkeypatch.setenv("RATES", "made-up-" + "second-2")
    again = bench.run(
        WORLD, source % "RATES", "outbound: {host: rates.test, kind: replay, source: last}"
    )
    assert bench.query(again, "SELECT text FROM logs") == [("7",)]


def test_an_unreachable_emulator_is_named_and_the_agent_is_not_blamed(play):
    port = free_port()
    agent = f"outbound: [{{host: s3.test, kind: forward, emulator: 'http://127.0.0.1:{port}'}}]"

    run = play(WORLD, program("fetches", "http://s3.test/bucket", "--fail"), agent=agent)

    assert run.code == 3
    finding = run.finding("outbound_failed")
    assert (
        f"127.0.0.1:{port} failed: Connection refused. The fault lies with the emulator"
        in finding["message"]
    )
    assert finding["held_to"] == "outbound[0], agent.yaml line 1"


def test_a_missing_replay_file_is_named_with_its_line(play):
    run = play(
        WORLD, "pass", agent="name: a\noutbound: [{host: a.test, kind: replay, source: gone.har}]"
    )

    assert run.code == 2
    assert run.stderr.startswith("agent.yaml:2: Cannot read gone.har: No such file or directory.")


def test_capture_unknown_passes_undeclared_hosts_through_but_opens_no_local_port(play, web):
    # The machine's own proxy stands in for the internet.
    machine = {"http_proxy": f"http://127.0.0.1:{web.server_port}", "no_proxy": ""}
    fetcher = program(
        "fetches", "http://weather.test/today", f"http://localhost:{web.server_port}/"
    )
    flags = ("--capture-unknown", "--proxy-host", "host.docker.internal")

    run = play(WORLD, fetcher, *flags, env=machine)

    assert run.query("SELECT host, fidelity FROM calls") == [
        ("weather.test", "pass_through"),
        ("localhost", "refused"),
    ]
    assert [path for _, path, _, _ in web.seen] == ["http://weather.test/today"]


def test_a_flow_file_of_mitmproxys_answers_again(play, tmp_path):
    request = http.Request.make("GET", "https://news.test/top")
    with (tmp_path / "news.flows").open("wb") as file:
        FlowWriter(file).add(tflow.tflow(req=request, resp=http.Response.make(200, b"hello")))
    agent = "outbound: {host: news.test, kind: replay, source: news.flows}"

    run = play(WORLD, program("fetches", "http://news.test/top", "--fail"), agent=agent)

    assert run.output == ["23 09:00:00 200 hello"]
