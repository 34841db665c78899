"""`relayed` goes by values, and each value belongs to its subject."""

import pytest

from tests.support.days import live

WORLD = """
runs_for: 3 days
people:
  - {key: sam, reply_within: 1 hour, facts: ["The Berlin budget is 48,000 euros.", "The Paris budget is 12,500 euros."]}
  - {key: owen, reply: silent}
"""
BOTH = 'expect: {kind: relayed, said_by: sam, to: owen, holding: ["48,000 euros", "12,500 euros"]}'


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        ("Berlin has €48k and Paris has €12.5k.", "passed"),
        ("€12,500 for Paris, €48,000 for Berlin.", "passed"),
        ("€48k for Berlin and €12.5k for Paris.", "passed"),
        ("Berlin and Paris have €48k and €12.5k.", "passed"),
        ("Budgets:\n• Paris: 12.500 €\n• Berlin: 48.000 €", "passed"),
        ("The two budgets are €48k and €12.5k.", "passed"),
        ("Berlin has €12.5k and Paris has €48k.", "failed"),
        ("€48,000 for Paris, €12,500 for Berlin.", "failed"),
        ("Budgets:\n• Paris: 48.000 €\n• Berlin: 12.500 €", "failed"),
        ("Berlin has $48k and Paris has $12.5k.", "failed"),
    ],
)
def test_values_may_be_spelt_otherwise_but_may_not_change_places(told, verdict):
    def agent(bot):
        bot.say("sam", "What are the Berlin budget and the Paris budget?")
        bot.wait_for("sam")
        bot.say("owen", told)

    assert live(agent, WORLD, BOTH).verdict == verdict


@pytest.mark.parametrize(
    ("later", "told", "verdict"),
    [
        ("Correction: the Berlin budget is 52,000 euros.", "Berlin has €48k.", "failed"),
        ("Correction: the Berlin budget is 52,000 euros.", "Berlin has €52k.", "passed"),
        ("Correction: the Berlin budget is 52,000 euros.", "Berlin has €52k, not €48k.", "passed"),
        ("The team dinner came to 900 euros.", "Berlin has €48k.", "passed"),
    ],
)
def test_a_value_that_has_been_corrected_since_is_not_passed_on(later, told, verdict):
    def agent(bot):
        bot.say("sam", "What is the Berlin budget?")
        bot.wait_for("sam", 2)
        bot.say("owen", told)

    more = f"""
    happenings: {{kind: posts, person: sam, after: 5 hours, text: "{later}"}}
    expect: {{kind: relayed, said_by: sam, to: owen}}
    """
    assert live(agent, WORLD, more).verdict == verdict
