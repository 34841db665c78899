import sys

import pytest

from tests.support.agents import ROOT

WORLD = """
runs_for: 1 week
people: [{key: sam, name: Sam Okafor, email: sam@example.com, reply: silent}]
"""
BARE = [sys.executable, "-S", "agent.py"]
"""An interpreter with no packages, not even ours."""
STORE = """
import time
from datetime import datetime, timedelta, timezone
from minutehand.agent import store, wake
now = datetime.now(timezone.utc)
"""


def launches(run):
    sql = "SELECT substr(at, 9, 11), json_extract(data, '$.reason') FROM event WHERE kind = 'launch' ORDER BY seq"
    return run.query(sql)[1:]


def test_the_store_is_the_runs_own_and_other_files_are_noted(play):
    world = (
        WORLD
        + "memory: [{key: asks/sam, value: {tries: 2}}, {key: a, value: no, collection: notes}]"
    )
    source = """
store.configure(store.SqliteBackend("agent.db"))
print(store.query("asks/", where={"tries": 2}), store.collection("notes").get("a"), store.get("a", 0))
with store.batch() as batch:
    batch.put("asks/owen", {"tries": 0})
    batch.delete("asks/sam")
print(store.list())
for name in ("place.json", "agent.log"):
    open(name, "w").close()
try:
    wake.at("whenever")
except ValueError as error:
    print(str(error)[:24])
"""
    run = play(world, STORE + source, command=BARE)
    assert run.output == [
        "[('asks/sam', {'tries': 2})] no 0",
        "[('asks/owen', {'tries': 0})]",
        "`whenever` is not a date",
    ]
    assert run.query("SELECT op, collection, key, value FROM memory")[1:] == [
        ("put", "notes", "a", "no"),
        ("put", "default", "asks/owen", '{"tries":0}'),
        ("delete", "default", "asks/sam", None),
    ]
    assert run.finding("outside_state")["message"].startswith(
        "Wrote outside its store: place.json. "
    )


def test_a_wake_starts_the_command_again_once_it_has_exited(play):
    source = """
store.put("starts", starts := store.get("starts", 0) + 1)
if starts == 1:
    wake.at(now + timedelta(hours=1))
    wake.clear()
    wake.at("2026-03-24T09:00:00+01:00")
    wake.at(datetime(2026, 3, 24, 8))
elif starts == 2:
    wake.at(time.time() + 10)
    time.sleep(30)
elif starts == 3:
    wake.at(now + timedelta(hours=1))
    time.sleep(7200)
    wake.at(now)
"""
    run = play(WORLD, STORE + source, command=BARE)
    assert launches(run) == [
        ("24T08:00:00", "wake.at"),
        ("24T08:00:30", "wake.at"),
        ("24T10:00:31", "wake.at"),
    ]
    assert "outside_state" not in str(run.report)


def test_a_due_row_is_a_wake_for_as_long_as_it_matches(play):
    world = WORLD + "memory: [{key: asks/a, value: {status: open, next: 2026-03-24T10:00:00Z}}]"
    source = """
if now.day == 24:
    store.put("asks/a", store.get("asks/a") | {"seen": True})
    store.put("asks/b", {"status": "open", "next": time.time() + 86400})
    for key, change in (("asks/c", {"status": "done"}), ("asks/d", {"next": "2026-03-27 07:00"})):
        store.put(key, row := {"status": "open", "next": "2026-03-26T10:00:00Z"})
        store.put(key, row | change)
    store.put("other/e", row)
    store.put("asks/f", row | {"next": "soon"})
"""
    run = play(
        world,
        STORE + source,
        command=BARE,
        agent="due: [{prefix: asks/, field: next, where: {status: open}}]",
    )
    assert launches(run) == [("24T10:00:00", "due"), ("25T10:00:00", "due"), ("27T07:00:00", "due")]
    assert "`asks/f`" in run.finding("unreadable_due")["message"]


def test_an_agent_that_keeps_asking_for_the_past_is_stopped(play):
    run = play(WORLD, STORE + "wake.at(now - timedelta(days=1))", command=BARE)
    assert (run.code, run.findings) == (3, ["review stuck"])


@pytest.mark.parametrize(
    ("agent", "fails"), [("agent.py", []), ("forgetful_agent.py", ["fail duplicate"])]
)
def test_the_restart_example_passes_with_the_store_and_fails_without(play, agent, fails):
    folder = ROOT / "examples/restart"
    run = play((folder / "world.yaml").read_text(), (folder / agent).read_text())
    assert [finding for finding in run.findings if finding.startswith("fail")] == fails
    assert run.messages[-1][1:] == ("agent", "The laptops go on CC-4410.")
