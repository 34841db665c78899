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
