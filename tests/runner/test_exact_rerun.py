import pytest

from tests.support.agents import SLACK

WORLD = "runs_for: 3 hours\npeople: [{key: ana, reply: silent}]\nexpect: [{kind: person_asked, person: ana, by: 25m}]"
COUNTS = """
slack.auth_test()
for _ in range(24_000):
    time.sleep(0.05)
"""


def test_a_failure_that_oversleeping_caused_gives_way_to_the_exact_run(play):
    played = play(WORLD, SLACK + COUNTS + "say('ana', 'Is the report ready?')")
    assert (played.verdict, played.messages[0][0]) == ("passed", "03-23T09:20")
    assert len(list(played.folder.glob(".minutehand/runs/*"))) == 1


def test_a_failure_that_it_did_not_cause_stands_and_says_so(play):
    played = play(WORLD, SLACK + COUNTS + "time.sleep(DAY)")
    assert played.findings == ["fail expect"]
    assert "oversleeping did not cause the failure" in played.report["findings"][-1]["message"]
    assert len(list(played.folder.glob(".minutehand/runs/*"))) == 1


def test_a_second_look_that_is_skipped_or_does_not_finish_proves_nothing(play):
    idles = SLACK + "slack.auth_test()\nwhile time.time():\n    time.sleep(0.05)"
    world = WORLD.replace("3 hours", "2 days").replace("25m", "47h")
    for flags in (("--spin-limit", "2s"), ("--resolution", "5m")):
        played = play(world, idles, *flags)
        assert (played.code, played.findings) == (3, ["fail expect", "review stretched"])
        assert played.finding("stretched")["message"].startswith("From Mon 23 Mar 09:0")
    assert (
        play(world, idles, "--resolution", "5m", agent="never_counts_sleeps: true").verdict
        == "failed"
    )
    assert play(world.replace("47h", "5m"), idles, "--resolution", "5m").verdict == "failed"


@pytest.mark.parametrize("turn", ["time.sleep(15)", "time.time(), threading.Event().wait(15)"])
def test_a_loop_that_counts_days_of_sleeps_gets_its_true_verdict(play, turn):
    world = "runs_for: 4 days\npeople: [{key: ana, reply: silent}]\nfollow_ups: {after: 1 day, at_most: 1}"
    source = f"""
import threading
while True:
    say("ana", "Is the report ready?")
    for _ in range(36 * 240):
        {turn}
"""
    played = play(world, SLACK + source)
    assert [at for at, *_ in played.messages] == ["03-23T09:00", "03-24T21:00", "03-26T09:00"]
    assert played.findings == ["fail too_many_follow_ups"]


def test_the_exact_run_can_be_forked_from_before_it_parted(bench):
    agent = (
        COUNTS.replace("slack.auth_test()", "slack('auth.test')")
        + "say('ana', 'Is the report ready?')"
    )
    exact = bench.run(WORLD, agent)
    at = bench.checkpoint(exact, "23T09:10")
    assert (
        bench.fork(exact, at, source="say('ana', 'Is it ready?')", restart=True).verdict == "passed"
    )
