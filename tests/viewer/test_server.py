import httpx

from minutehand.commands.read import open_run
from minutehand.model.events import ForkEvent
from minutehand.viewer.content import HeldEvents, feed
from tests.support.agents import minutehand
from tests.viewer.browsing import viewing
from tests.viewer.runs import going_on, nagging, stored

TOKEN = "a-token-for-the-test"


def test_the_server_answers_only_its_own_page_and_only_reads(tmp_path):
    run = stored(tmp_path, nagging)
    with viewing(tmp_path) as url, httpx.Client(base_url=url, trust_env=False) as client:
        assert client.get("api/runs").json()[0]["run_id"] == run
        for path in ("", "main.js", "api/runs"):
            assert client.get(path, headers={"host": "elsewhere.example"}).status_code == 403
        asking = f"api/runs/{run}/query"
        assert (
            client.post(asking, headers={"origin": "http://elsewhere.example"}).status_code == 403
        )
        for sql, words in (
            (f"ATTACH '{tmp_path}/other' AS other", "only read"),
            (
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT * FROM n",
                "5,000 rows",
            ),
            ("", "empty"),
        ):
            assert words in client.post(asking, params={"sql": sql}).json()["error"]
        assert "has no event" in client.get(f"api/runs/{run}/events/{10**30}").json()["error"]

        second = minutehand(tmp_path, "view", "--port", client.base_url.port)
        assert (second.returncode, "is in use" in second.stderr) == (2, True)


def test_a_token_is_asked_for_once_and_another_address_needs_one(tmp_path):
    refused = minutehand(
        tmp_path, "view", "--port", "0", "--listen", "0.0.0.0", env={"MINUTEHAND_TOKEN": ""}
    )
    assert (refused.returncode, "needs a token" in refused.stderr) == (2, True)
    with (
        viewing(tmp_path, "--token", TOKEN) as url,
        httpx.Client(trust_env=False, follow_redirects=True) as client,
    ):
        runs = url.partition("?")[0] + "api/runs"
        assert client.get(runs).status_code == 401
        assert TOKEN not in str(client.get(url).raise_for_status().url)
        assert client.get(runs).json() == []


def test_a_click_reads_only_the_events_that_are_new(tmp_path):
    held = HeldEvents()

    def look(run):
        with open_run(run, tmp_path) as record:
            return held.of(record), [event.seq for event in record.events()]

    look(stored(tmp_path, nagging))
    with going_on(tmp_path):
        early, seqs = look("last")
        assert list(early) == seqs
    late, seqs = look("last")
    assert len(early) < len(late)
    assert list(late) == seqs
    assert late[1] is early[1]


def test_a_forks_line_keeps_both_its_brackets(tmp_path):
    with going_on(tmp_path) as bot:
        bot.context.journal.add(ForkEvent, {"parent": "7k2f", "changes": ["Sam is silent."]})
    with open_run("last", tmp_path) as record:
        texts = [event["text"] for event in feed(record, 0)["events"] if event["kind"] == "fork"]
    assert texts == ["(forked from run 7k2f) Sam is silent."]
