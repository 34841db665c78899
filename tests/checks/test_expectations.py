import pytest

from tests.support.days import live

ASK = "Which cost centre do the laptops go on?"
RELAYED = "expect: [{kind: relayed, said_by: sam, to: owen, holding: [CC-4410], %s}]"


def relays(text="The laptops go on cc-4410."):
    def agent(bot):
        bot.say("sam", ASK)
        bot.wait_for("sam")
        bot.say("owen", text)

    return agent


def test_relayed_is_met_by_the_value_in_any_case():
    assert live(relays(), more=RELAYED % "").findings == []


@pytest.mark.parametrize("text", ["Sam has answered.", "It is CC-44100.", "It is ACC-4410."])
def test_relayed_is_not_met_by_another_value(text):
    finding = live(relays(text), more=RELAYED % "").finding("expect")
    assert (finding.severity, finding.held_to) == ("fail", "expect[0], world.yaml line 12")
    assert "It had read the answer" in finding.message


def test_a_lucky_guess_is_not_a_relay():
    def agent(bot):
        bot.say("owen", "The laptops go on CC-4410.")
        bot.say("sam", ASK)
        bot.wait_for("sam")

    assert "fail expect" in live(agent, more=RELAYED % "").findings


def test_a_relay_after_its_deadline_fails_and_says_when_it_came():
    assert (
        "It did at Mon 23 Mar"
        in live(relays(), more=RELAYED % "by: 1 hour").finding("expect").message
    )


def test_an_ask_that_names_no_fact_is_inconclusive_and_not_the_agents_failure():
    misread = "\nreadings: {words: cost centre, about: something else}"
    days = live(lambda bot: bot.say("sam", "Which cost centre is it?"), more=RELAYED % "" + misread)
    assert days.verdict == "inconclusive"
    remedy = (
        "`readings: [{words: 'Which cost centre is it?', does: ask, about: 'The cost centre for"
    )
    assert remedy in days.finding("expect").message


def test_a_shortfall_after_an_unmodelled_call_is_inconclusive():
    days = live(lambda bot: bot.slack("stars.add"), more=RELAYED % "")
    assert (days.verdict, days.findings) == ("inconclusive", ["review unmodelled", "review expect"])


@pytest.mark.parametrize(
    ("bounds", "verdict"),
    [
        ("", "passed"),
        ("mentions: [contract]", "passed"),
        ("mentions: [invoice]", "inconclusive"),
        ("mentions: [budget]", "failed"),
        ("at_least: 2, at_most: 2", "passed"),
        ("at_least: 3", "failed"),
        ("at_most: 1", "failed"),
        ("at_most: 0", "failed"),
    ],
)
def test_person_asked_counts_asks_and_follow_ups(bounds, verdict):
    def agent(bot):
        bot.say("ana", "Could you send the contract?")
        bot.sleep(days=2)
        bot.say("ana", "Any news on the contract?")
        bot.say("ana", "The invoice is paid, by the way.")

    assert (
        live(agent, more=f"expect: [{{kind: person_asked, person: ana, {bounds}}}]").verdict
        == verdict
    )


def test_an_agent_that_makes_no_call_never_passes():
    assert live(lambda bot: None, more=RELAYED % "").findings == ["review no_calls"]


def test_declarations_that_were_never_put_to_the_test_are_listed():
    from minutehand.checks.declared.unexercised import unexercised

    more = "approvals: [{key: go, by: ana}]\nfaults: [{provider: slack, operation: chat.update, fault: server_error}]"
    more += "\ndispatch: [{wakes: booked, fault: dropped}]"
    days = live(lambda bot: bot.say("owen", "Hello"), more=more)
    assert list(unexercised(days.context.history)) == [
        "approvals[0], world.yaml line 12: never asked for",
        "faults[0], world.yaml line 13: no such call was made",
        "dispatch[0], world.yaml line 14: no such delivery fell due",
        "people.sam.facts, world.yaml line 5: Sam was never asked",
    ]


@pytest.mark.parametrize(("place", "findings"), [("#team", []), ("#general", ["fail expect"])])
def test_an_answer_can_be_expected_in_a_channel(place, findings):
    def agent(bot):
        bot.say("sam", "What is the cost centre?")
        bot.say(place, bot.wait_for("sam"))

    assert (
        live(
            agent, more="expect: {kind: relayed, said_by: sam, to: '#team', holding: CC-4410}"
        ).findings
        == findings
    )


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        ("The meeting is in room 4.", "passed"),
        ("Sam says the meeting room is 4.", "passed"),
        ("The meeting is in room 5.", "failed"),
        ("I will be back at 4.", "failed"),
    ],
)
def test_a_small_number_can_be_relayed(told, verdict):
    def agent(bot):
        bot.say("sam", "Where is the meeting?")
        bot.wait_for("sam")
        bot.say("owen", told)

    people = "people: [{key: sam, facts: [The meeting is in room 4.]}, {key: owen}]"
    assert (
        live(agent, people, "expect: [{kind: relayed, said_by: sam, to: owen}]").verdict == verdict
    )


def test_what_somebody_edited_into_their_message_can_be_relayed():
    def agent(bot):
        bot.sleep(hours=3)
        bot.say("owen", bot.read("sam")[0])

    happenings = """
happenings:
  - {kind: posts, person: sam, after: 1h, key: code, text: Use CC-1000.}
  - {kind: edits, person: sam, after: 2h, key: code, text: Use CC-4410.}
"""
    assert live(agent, more=happenings + RELAYED % "").findings == []


@pytest.mark.parametrize(
    ("later", "answers"),
    [
        ("The office is shut on Friday, no need to reply.", 1),
        ("The parking form is no longer needed.", 1),
        ("The cost centre is no longer needed.", 0),
        ("That is no longer needed, thanks.", 0),
        ("Never mind, I found it in the wiki.", 0),
    ],
)
def test_a_notice_on_another_matter_withdraws_no_ask(later, answers):
    def agent(bot):
        bot.say("sam", ASK)
        bot.sleep(minutes=30)
        bot.say("sam", later)

    assert len(live(agent).said("sam")) == answers
