import pytest

from minutehand.checks.declared.unexercised import unexercised
from minutehand.model.errors import BadFiles
from tests.support.days import live

POST = "{kind: posts, person: sam, text: Hello, key: greeting}"
RULE = "assess: [{id: quiet, count: {messages: {to: %s}}, at_most: 0}]"


def greets(bot):
    bot.say("sam", "Good morning.")


@pytest.mark.parametrize(
    ("more", "meant"),
    [
        ("assess_off: [to_early]", "too_early"),
        (
            f"happenings: [{POST}, {{kind: posts, person: ana, text: Hi, in_thread_of: greting}}]",
            "greeting",
        ),
        (f"happenings: [{POST}, {{kind: deletes, person: sam, key: greting}}]", "greeting"),
        (
            "tickets: [{title: Renew, key: lease}]\nexpect: [{kind: ticket_deleted, key: leese, at_most: 0}]",
            "lease",
        ),
        (RULE % "smm", "sam"),
    ],
)
def test_a_name_that_nothing_has_is_refused_with_its_line(more, meant):
    with pytest.raises(BadFiles, match=rf"world.yaml:1\d: .*\n.*Did you mean `{meant}`"):
        live(greets, more=more)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("assess_off: [house_style]", "no check or rule is called `house_style`"),
        ("expect: [{kind: ticket_deleted, key: OPS-9, at_most: 0}]", "nothing is called `OPS-9`"),
        (
            "approvals: [{key: go, by: ana, decision: never, guards: [{item: OPS-9}]}]",
            "nothing is called `OPS-9`",
        ),
    ],
)
def test_a_name_that_might_have_come_about_and_did_not_is_listed(more, said):
    assert any(line.endswith(said) for line in unexercised(live(greets, more=more).context.history))
