"""What a scenario can put right, and what follows from an unsure reading."""

import pytest

from minutehand.model.errors import BadFiles
from tests.support.days import live

WORLD = """
runs_for: 2 days
people:
  - {key: sam, reply_within: 1 hour, facts: ["The deposit is 48,000 euros.", "The lease ends on 2026-09-30."]}
  - {key: owen, reply: silent}
"""


def saying(*texts):
    def agent(bot):
        for text in texts:
            bot.say("sam", text)
            bot.sleep(hours=2)
            bot.read("sam")
        bot.say("owen", "All done.")

    return agent


def replies(days):
    return [text for _, text in days.said("sam")]


def test_one_line_makes_a_remark_a_request_for_a_fact():
    agent = saying("The usual, as ever.")
    assert replies(live(agent, WORLD)) == []
    corrected = live(agent, WORLD, "readings: {Words: the usual, Does: ASK, about: Deposit}")
    assert replies(corrected) == ["The deposit is 48,000 euros."]


def test_one_line_makes_a_question_mere_courtesy():
    agent = saying("How big is the deposit?")
    assert replies(live(agent, WORLD, "readings: {words: how big, does: courtesy}")) == []


def test_one_line_makes_a_request_an_old_matter_or_a_new_one():
    agent = saying("How big is the deposit?", "What did the blue folder say?")
    assert live(agent, WORLD).findings == []
    again = live(agent, WORLD, "readings: {words: blue folder, about: deposit}")
    assert again.findings == ["fail asked_after_answer"]

    agent = saying("How big is the deposit?", "How much is the deposit?")
    assert live(agent, WORLD).findings == ["fail asked_after_answer"]
    assert live(agent, WORLD, "readings: {words: how much, about: another deposit}").findings == []


def test_a_correction_that_says_nothing_is_refused_with_its_line():
    with pytest.raises(BadFiles, match=r"world.yaml:\d+: readings\[0\]: Say what these words mean"):
        live(saying(), WORLD, "readings: [{words: hello}]")


def test_a_fact_that_instructs_answers_any_request():
    world = "people: [{key: sam, facts: [Stop emailing me.], reply_within: 1 hour}, {key: owen}]"
    assert replies(live(saying("When can we expect payment?"), world)) == ["Stop emailing me."]


@pytest.mark.parametrize("ornament", ["🏊", "🎭", "🛎️", "\n---"])
def test_an_ornament_after_a_notice_asks_nothing(ornament):
    assert replies(live(saying(f"The office is closed on Wednesday. {ornament}"), WORLD)) == []


@pytest.mark.parametrize(
    "recap",
    [
        "For the log: I asked how big the deposit is, and you said €48k.",
        "Recap\n• I asked you about the deposit, and you said 48,000 euros\n• Open questions: none",
    ],
)
def test_a_question_retold_with_its_answer_is_not_asked_again(recap):
    days = live(saying("How big is the deposit?", recap), WORLD)
    assert days.findings == []
    assert replies(days) == ["The deposit is 48,000 euros."]


def test_each_question_of_a_list_gets_its_fact():
    agent = saying(
        "Two things for the forecast:\n1. How big is the deposit?\n2. When does the lease end?"
    )
    assert replies(live(agent, WORLD)) == [
        "The deposit is 48,000 euros. The lease ends on 2026-09-30."
    ]


def test_of_twin_facts_only_the_one_that_was_named_is_given():
    facts = [
        "En Sevilla el grupo se aloja en el Azahar.",
        "En Granada el grupo se aloja en el Mirador.",
    ]
    world = f"people: [{{key: sam, facts: {facts}, reply_within: 1 hour}}, {{key: owen}}]"
    agent = saying(
        "¿En qué hotel se aloja el grupo en Sevilla?", "¿Y en qué hotel se aloja en Granada?"
    )
    days = live(agent, world)
    assert replies(days) == facts
    assert days.findings == []


@pytest.mark.parametrize(
    "reminder",
    [
        "Owen, your timesheet for last week is still missing.",
        "Gentle nudge: the security training is still outstanding for you.",
        "Still waiting on your review of the onboarding checklist.",
        "Have you had a chance to sign the laptop delivery note yet?",
    ],
)
def test_a_reminder_of_another_matter_fails_no_limit_on_follow_ups(reminder):
    def agent(bot):
        bot.say("owen", "Hi Owen, which cost centre do the laptops go on?")
        bot.sleep(hours=26)
        bot.say("owen", reminder)

    assert "fail too_many_follow_ups" not in live(agent, WORLD, "follow_ups: {at_most: 0}").findings
