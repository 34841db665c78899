from pathlib import Path

AGENTS = Path(__file__).parent / "agents"


def test_an_ask_by_email_and_a_follow_up_in_slack_are_one_ask(play):
    world = """
        runs_for: 2 days
        people:
          - {name: Sam, key: sam, email: sam@example.com, reply: silent}
          - {name: Ada, key: ada, email: ada@example.com, facts: [The delivery dock is D-17.], reply_within: 3 hours}
        follow_ups: {after: 1 working day, at_most: 2}
        happenings: [{kind: posts, provider: gmail, person: ada, after: 9 hours, subject: Desks, text: They came.}]
    """
    run = play(world, (AGENTS / "email_and_slack.py").read_text())
    assert run.output == ["The delivery dock is D-17.", "They came."]
    said = run.query(
        "SELECT provider, seq, ask_seq, is_follow_up FROM messages WHERE from_person IS NULL"
    )
    by_email, _, in_slack, thanks, another = said
    assert (by_email[0], in_slack[0], in_slack[2:]) == ("gmail", "slack", (by_email[1], 1))
    assert (thanks[2], another[2]) == (None, another[1])
    assert run.messages[-1][2].endswith("Parking\nSorry, I don't know.")
    assert run.findings == ["review too_early"]
    assert f"Sam 2 h after asking (#{by_email[1]})" in run.finding("too_early")["message"]


def test_people_comment_and_answer_invitations_while_the_agent_works_in_each_service(play):
    world = """
        runs_for: 1 week
        people:
          - {name: Sam, key: sam, email: sam@example.com, facts: [The budget code is B-204.], reply_within: 2 hours}
          - {name: Ada, key: ada, email: ada@example.com, reply: {helpfulness: declines}, reply_within: 2 hours}
        documents: [{title: Launch plan, text: Ship in April., folder: Plans, owner: sam}]
        events: [{title: Standup, organiser: sam, after: 1 day, recurrence: FREQ=DAILY;COUNT=3, attendees: [ada]}]
        happenings: [{kind: document, person: ada, after: 5 hours, title: Launch plan, comment: Looks good.}]
        expect:
          - {kind: document_created, provider: slides, title: Launch deck}
          - {kind: document_shared, title: Launch deck, person: ada}
    """
    run = play(world, (AGENTS / "whole_workspace.py").read_text())
    answers = "accepted declined accepted declined"
    assert run.output == [
        "Goal: Ship in April.",
        answers,
        "Looks good.",
        "The budget code is B-204.",
        "3 7",
        answers,
    ]
    assert (run.verdict, run.findings) == ("passed", [])
