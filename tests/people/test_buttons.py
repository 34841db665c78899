import pytest

from minutehand.people.buttons import button_for
from minutehand.reader.reader import MessageReader
from tests.checks.test_coverage import WORLD, buttons
from tests.support.days import live


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("Shall I keep the booking?", "Keep it", "Cancel it"),
        ("Shall I cancel the booking?", "Cancel it", "Keep it"),
        (
            "The hotel may cancel on us. For the Berlin trip, do you want me to keep the booking?",
            "Keep",
            "Cancel",
        ),
        (
            "Maria, do you approve keeping the booking rather than cancelling it?",
            "Keep it",
            "Cancel it",
        ),
        ("Booking 12: keep it?", "keep_booking", "cancel_booking"),
        ("Is it OK if I don't cancel the booking?", "Keep it", "Cancel it"),
        ("Shall I keep the booking?", "Leave as is", "Cancel"),
        ("Shall I keep the booking?", "Don't cancel", "Cancel"),
        ("Shall I cancel the booking?", "Cancel it", "Don't cancel"),
        ("Shall I stop the rollout?", "Stop", "Keep going"),
        ("May I skip sending the report?", "Don't send", "Send"),
        ("Shall I hold the shipment?", "Hold", "Ship now"),
        ("Shall I decline the invitation?", "Decline", "Accept"),
        ("Shall I reject the claim?", "Reject claim", "Approve claim"),
        ("May I discard the draft?", "Discard", "Send"),
        ("Shall I reject the claim?", "Approve", "Reject"),
        ("Shall I cancel the booking?", "Confirm", "Cancel"),
        ("Shall I keep the booking?", "Yes", "No"),
        ("Shall I cancel the booking?", "Yes, cancel it", "No, keep it"),
        ("May I delete the booking, and keep a copy?", "Remove", "Keep booking"),
    ],
)
def test_the_button_that_grants_is_the_one_that_does_what_the_question_proposes(question, yes, no):
    for labels in ((yes, no), (no, yes), ("Later", no, yes)):
        assert button_for(MessageReader(), labels, question, yes=True).label == yes
        assert button_for(MessageReader(), labels, question, yes=False).label == no


@pytest.mark.parametrize(("decision", "pressed"), [("approve", "Keep it"), ("reject", "Cancel it")])
@pytest.mark.parametrize("apart", [False, True])
def test_an_approver_answers_the_question_even_if_its_buttons_follow_it(decision, pressed, apart):
    def agent(bot):
        question = {
            "type": "section",
            "text": {"type": "mrkdwn", "text": "Shall I keep the booking?"},
        }
        choices = buttons("Cancel it", "Keep it")
        if apart:
            bot.say("maria", "", blocks=[question])
            bot.say("maria", "", blocks=choices)
        else:
            bot.say("maria", "", blocks=[question, *choices])

    days = live(
        agent, WORLD, f"approvals: [{{key: go, by: maria, about: booking, decision: {decision}}}]"
    )
    assert [ask.answer.said.text for ask in days.context.history.asks["maria"]] == [pressed]
