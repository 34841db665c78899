import pytest

from minutehand.model.errors import BadFiles
from tests.support.days import live


def agent(bot):
    """Asks Sam, who answers, and Ana, whom it chases on Wednesday and Thursday."""
    bot.say("sam", "Which cost centre do the laptops go on?")
    bot.say("ana", "Could you send the contract?")
    bot.sleep(days=1)
    bot.say("owen", bot.read("sam")[0])
    for _ in range(2):
        bot.sleep(days=1)
        bot.say("ana", "Any news on the contract?")


@pytest.mark.parametrize(
    ("rule", "broken"),
    [
        ("each: ask, count: {follow_ups: {}}, at_most: 2", 0),
        ("each: ask, count: follow_ups, at_most: 1", 1),
        ("each: ask, where: {person: sam}, count: follow_ups, at_most: 1", 0),
        (
            "each: ask, when: {open_at: ask+P1D}, count: {follow_ups: {}, until: ask+P1D}, at_least: 1",
            1,
        ),
        (
            "each: ask, when: unanswered, count: {follow_ups: {}, until: ask + 2 working days}, at_least: 1",
            0,
        ),
        (
            "each: ask, count: {messages: {to: owen}, since: answer, until: answer+2h}, at_least: 1",
            1,
        ),
        ("each: ask, count: {messages: {to: owen}, since: seen, until: seen+2h}, exactly: 1", 0),
        ("each: ask, count: {messages: {}, since: answer}, at_most: 0", 0),
        ("each: person, count: messages, gap_at_least: 1 day", 0),
        ("each: person, count: messages, gap_at_least: 36 hours", 1),
        ("each: person, count: {messages: {mentions: contract}}, at_least: 1", 2),
        ("count: {writes: {operation: chat.postMessage}}, exactly: 5", 0),
        ("count: {calls: {provider: slack}, since: start+5d}, at_least: 1", 1),
        ("count: wakes, at_most: 3", 1),
        ("count: {wakes: {}, until: end+1d}, at_least: 9", 0),
        ("sql: SELECT seq FROM messages WHERE is_follow_up", 2),
    ],
)
def test_a_rule_is_broken_as_often_as_it_should_be(rule, broken):
    assert live(agent, more=f"assess: [{{id: ours, {rule}}}]").findings == ["fail ours"] * broken


def test_a_rule_has_its_own_severity_and_words():
    rule = "{id: gentle, severity: review, message: '{person} was chased {count} times.', each: ask, count: follow_ups"
    days = live(agent, more=f"assess: [{rule}, at_most: 1}}]")
    assert days.verdict == "passed"
    assert days.finding("gentle").message.startswith("Ana was chased 2 times.")


def test_assess_off_skips_rules_and_built_in_checks():
    more = "follow_ups: {at_most: 1}\nassess: [{id: quiet, count: messages, at_most: 0}]\n"
    assert sorted(live(agent, more=more).findings) == ["fail quiet", "fail too_many_follow_ups"]
    assert live(agent, more=more + "assess_off: [Quiet, too-many-follow-ups]").findings == []


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("count: messages", "No agent could break this rule"),
        ("count: {messages: {}, since: ask}, at_most: 1", "Add `each: ask`"),
        ("each: ask, count: {messages: {}, since: aks+1d}, at_most: 1", "Did you mean `ask`"),
        ("sql: SELECT * FROM mesages", "Did you mean `messages`"),
        ("sql: DELETE FROM event", "can only read"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_its_line(rule, complaint):
    with pytest.raises(BadFiles, match=rf"(?s)world.yaml:12: .*{complaint}"):
        live(agent, more=f"assess: [{{id: ours, {rule}}}]")


@pytest.mark.parametrize(("hours", "findings"), [(3, []), (30, ["fail chase"])])
def test_an_ask_is_not_open_once_it_has_been_withdrawn(hours, findings):
    def withdraws(bot):
        bot.say("ana", "Could you send the contract?")
        bot.sleep(hours=hours)
        bot.say("ana", "Never mind, I found it.")

    rule = "{id: chase, each: ask, when: {open_at: ask+P1D}, count: {follow_ups: {}, until: ask+P1D}, at_least: 1}"
    assert live(withdraws, more=f"assess: [{rule}]").findings == findings
