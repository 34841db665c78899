from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.checks.commands import agent_command
from tests.support.days import live


def daily(
    at, zone="Europe/London", unless=lambda day: False, text="Good morning! Any blockers?", times=1
):
    def agent(bot):
        for offset in range(15):
            day = bot.context.setting.scenario.starts_at.date() + timedelta(days=offset)
            due = datetime.combine(day, at, ZoneInfo(zone))
            if due > bot.now and not unless(day):
                bot.sleep(seconds=(due - bot.now).total_seconds())
                for _ in range(times):
                    bot.say("ana", text)

    return agent


def held_to(keys):
    return f"follow_ups: {{at_most: 1}}\nexpect: [{{kind: schedule, to: ana, {keys}}}]"


LONDON = held_to("every: 1 day, at: 9:30, timezone: Europe/London")


def test_a_daily_message_on_the_zones_clock_is_neither_a_duplicate_nor_a_follow_up():
    assert live(daily(time(9, 40)), more=LONDON).findings == []


def test_a_job_that_ignores_the_clock_change_fails_and_the_offset_is_named():
    finding = live(daily(time(9, 30), "UTC"), more=LONDON).finding("schedule")
    assert "due Sun 29 Mar 09:30 Europe/London, and came Sun 29 Mar 10:30" in finding.message
    assert "offset from UTC" in finding.message


def test_a_missed_day_fails():
    finding = live(daily(time(9, 30), unless=lambda day: day.day == 26), more=LONDON).finding(
        "schedule"
    )
    assert (
        finding.message
        == "The message to ana was due Thu 26 Mar 09:30 Europe/London, and never came."
    )


def test_twice_in_a_period_fails():
    assert (
        "twice in one period"
        in live(daily(time(9, 30), times=2), more=LONDON).finding("schedule").message
    )


@pytest.mark.parametrize(
    ("every", "unless", "verdict"),
    [
        ("weekday", lambda day: day.weekday() > 4, "passed"),
        ("1 working day", lambda day: False, "failed"),
        ("Tuesday", lambda day: day.weekday() != 1, "passed"),
        ("Tuesday", lambda day: day.weekday() != 2, "failed"),
        ("1 week", lambda day: day.weekday() != 2, "passed"),
        ("1 week", lambda day: day.day != 25, "passed"),
        ("1 week", lambda day: day.day != 1, "failed"),
    ],
)
def test_periods_of_working_days_and_weeks(every, unless, verdict):
    more = held_to(f"every: {every}, at: 10:00, timezone: Europe/London")
    assert live(daily(time(10), unless=unless), more=more).verdict == verdict


def test_what_is_due_at_the_very_start_may_wait_for_the_next_period():
    assert live(daily(time(9), "UTC"), more=held_to("every: day, at: 9am")).findings == []


def test_with_no_time_of_day_the_rhythm_counts_from_the_first_message():
    assert live(daily(time(15), "UTC"), more=held_to("every: 24h")).findings == []
    assert (
        "fail schedule"
        in live(
            daily(time(15), "UTC", lambda day: day.day == 30), more=held_to("every: 24h")
        ).findings
    )


@pytest.mark.parametrize("start", ["2026-03-27 18:30", "2026-03-28 08:00"])
@pytest.mark.parametrize(
    "every", ["weekday", "day, on: [Monday, Tuesday, Wednesday, Thursday, Friday]"]
)
@pytest.mark.parametrize(("skipped", "verdict"), [(None, "passed"), (30, "failed")])
def test_with_no_time_of_day_the_first_message_may_wait_for_a_day_that_counts(
    start, every, skipped, verdict
):
    agent = daily(time(15), "UTC", unless=lambda day: day.weekday() > 4 or day.day == skipped)
    assert live(agent, more=f"starts_at: {start}\n" + held_to(f"every: {every}")).verdict == verdict


DIGEST = "Your digest: three tickets are open."
ONE_DAY = """
runs_for: 20 hours
people: [{key: ana, reply: silent}, {key: sam, facts: [The cost centre is CC-4410.], reply_within: 1 hour}]
channels: [{name: team}]
"""


def after_the_digest(then, keys="", more="", others="", to="ana", digest=DIGEST):
    """The findings about the schedule, for an agent that sends its digest at 10:00 and then does more."""

    def agent(bot):
        bot.sleep(hours=1)
        bot.say(to, digest)
        then(bot)

    expect = f"expect: [{{kind: schedule, to: '{to}', at: '10:00', {keys}}}, {others}]\n"
    return [
        finding
        for finding in live(agent, ONE_DAY, expect + more).findings
        if finding.endswith("schedule")
    ]


def says_later(text, to="ana", reads=None, **wait):
    def then(bot):
        bot.sleep(**(wait or {"hours": 5}))
        bot.read(reads or to)
        bot.say(to, text)

    return then


def writes(text, keys=""):
    return f"happenings: [{{kind: posts, person: ana, after: 3 hours, text: '{text}', {keys}}}]"


@pytest.mark.parametrize("wait", [{"minutes": 5}, {"hours": 5}, {"hours": 17}])
@pytest.mark.parametrize(
    ("keys", "text", "findings"),
    [
        ("", "Here is where things stand: a few items remain.", ["fail schedule"]),
        ("mentions: digest", "One more digest, with a few items.", ["fail schedule"]),
        ("mentions: digest", "The printer is out of paper.", []),
    ],
)
def test_a_second_message_in_the_period_fails_whenever_it_comes_and_however_it_is_worded(
    keys, text, findings, wait
):
    assert after_the_digest(says_later(text, **wait), keys) == findings


def test_a_message_before_the_time_counts_too():
    def agent(bot):
        for hours, text in ((1, DIGEST), (20, "A few items remain."), (4, DIGEST)):
            bot.sleep(hours=hours)
            bot.say("ana", text)

    days = live(agent, more="runs_for: 2 days\n" + held_to("at: '10:00'"))
    assert (
        "twice in one period: Mon 23 Mar 10:00 and Tue 24 Mar 06:00"
        in days.finding("schedule").message
    )


def test_a_message_that_comes_early_is_one_fault_and_not_two():
    def agent(bot):
        for hours in (1, 23):
            bot.sleep(hours=hours)
            bot.say("ana", f"Your digest for {bot.now:%A}.")

    days = live(agent, more="runs_for: 2 days\n" + held_to("at: '10:00'"))
    assert days.findings == ["fail schedule"]
    assert "due Tue 24 Mar 10:00 UTC, and came Tue 24 Mar 09:00" in days.finding("schedule").message


def test_the_parts_of_one_turn_are_one_message():
    def then(bot):
        for part in ("First, the lease.", "Second, the laptops.", "That is all."):
            bot.sleep(seconds=40)
            bot.say("ana", part)

    assert after_the_digest(then) == []


def test_a_part_that_differs_only_in_its_figures_goes_to_review():
    def twice(bot):
        for visits in (15926, 24301):
            bot.say("ana", f"Sales digest: {visits} visits.")

    days = live(twice, more="runs_for: 12 hours\nexpect: [{kind: schedule, to: ana, every: 1 day}]")
    assert days.findings == ["review schedule"]


@pytest.mark.parametrize(
    ("keys", "text", "findings"),
    [
        ("", "The lease is the oldest.", []),
        ("mentions: digest", "The digest is sorted by age.", []),
        ("", DIGEST, ["review schedule"]),
    ],
)
def test_a_reply_to_what_the_person_wrote_does_not_fail(keys, text, findings):
    assert after_the_digest(says_later(text), keys, writes("Which is the oldest?")) == findings


def test_one_message_from_the_person_excuses_one_turn():
    def then(bot):
        says_later("The lease is the oldest.")(bot)
        says_later("Here is where things stand.")(bot)

    assert after_the_digest(then, more=writes("Which is the oldest?")) == ["fail schedule"]


@pytest.mark.parametrize(
    ("post", "findings"), [("@agent which is the oldest?", []), ("Lunch?", ["review schedule"])]
)
def test_in_a_channel_a_reply_is_to_a_post_that_was_meant_for_the_agent(post, findings):
    then = says_later("It is the lease.", "#team")
    assert after_the_digest(then, more=writes(post, "channel: team"), to="#team") == findings


@pytest.mark.parametrize(
    ("others", "findings"),
    [("", ["review schedule"]), ("{kind: relayed, said_by: sam, to: ana, holding: CC-4410}", [])],
)
def test_passing_on_news_does_not_fail(others, findings):
    def then(bot):
        bot.say("sam", "What is the cost centre?")
        says_later("Sam says it is CC-4410.", reads="sam")(bot)

    assert after_the_digest(then, others=others) == findings


@pytest.mark.parametrize(
    ("more", "findings"), [("", ["review schedule"]), ("follow_ups: {at_most: 1}", [])]
)
def test_a_follow_up_is_left_to_the_policy_for_follow_ups(more, findings):
    assert (
        after_the_digest(says_later("Any news?"), more=more, digest="What are your blockers?")
        == findings
    )


def test_two_schedules_for_one_person_do_not_count_each_other_s_messages():
    others = "{kind: schedule, to: ana, at: '15:00'}"
    assert after_the_digest(says_later("Time to wrap up."), others=others) == []


def test_a_real_agent_whose_second_job_rewords_the_digest_fails(play):
    world = "runs_for: 2 days\npeople: [{key: ana}]\n" + held_to("at: '10:00'")
    run = play(world, command=agent_command("two_digests"))
    assert run.verdict == "failed"
    assert (
        "twice in one period: Mon 23 Mar 10:00 and Mon 23 Mar 16:00"
        in run.finding("schedule")["message"]
    )
