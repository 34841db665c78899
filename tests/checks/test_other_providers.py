"""The checks, on tickets, documents, invitations and mail."""

from base64 import urlsafe_b64encode
from datetime import timedelta
from email.message import EmailMessage

import pytest

from tests.corpus.held_out import EVENTS, JIRA, TICKETS, close_ticket, file_ticket, invite, mail
from tests.support.days import OFFICE, live

DRIVE = "www.googleapis.com/drive/v3/files"
PLAN = "documents: [{title: Launch plan, text: Ship in April., owner: owen, key: plan}]\n"


def assign(bot, key, person):
    found = bot.request("GET", f"{JIRA}/user/search?query={person}@example.com")
    bot.request("PUT", f"{JIRA}/issue/{key}/assignee", {"accountId": found[0]["accountId"]})


def write(bot, title):
    return bot.request(
        "POST", DRIVE, {"name": title, "mimeType": "application/vnd.google-apps.document"}
    )["id"]


def share(bot, file, person):
    grant = {"type": "user", "role": "reader", "emailAddress": f"{person}@example.com"}
    bot.request("POST", f"{DRIVE}/{file}/permissions", grant)


def only_file(bot):
    return bot.request("GET", DRIVE)["files"][0]["id"]


@pytest.mark.parametrize(
    ("expected", "verdict"),
    [
        ("kind: ticket_created, project: OPS, title: laptops, assignee: sam", "passed"),
        ("kind: ticket_created, project: Operations, mentions: CC-4410, at_most: 1", "passed"),
        ("kind: ticket_created, title: lease", "failed"),
        ("kind: ticket_created, assignee: owen", "failed"),
        ("kind: ticket_in_state, title: laptops, state: Done", "passed"),
        ("kind: ticket_in_state, key: OPS-1, state: done", "failed"),
        ("kind: ticket_deleted, key: OPS-2", "passed"),
        ("kind: ticket_deleted, at_most: 0", "failed"),
        ("kind: document_created, title: minutes", "passed"),
        ("kind: document_created, title: Launch plan", "failed"),
        ("kind: document_shared, key: plan, person: ana", "passed"),
        ("kind: document_shared, title: minutes, person: ana", "failed"),
        ("kind: person_asked, person: sam, mentions: laptops", "passed"),
    ],
)
def test_expectations_count_what_the_agent_did_and_not_what_was_there(expected, verdict):
    def agent(bot):
        assign(bot, file_ticket(bot, "Order laptops", "On CC-4410.")["key"], "sam")
        bot.request("DELETE", f"{JIRA}/issue/OPS-2")
        share(bot, only_file(bot), "ana")
        write(bot, "Minutes")

    assert live(agent, more=f"{TICKETS}{PLAN}expect: [{{{expected}}}]").verdict == verdict


def test_a_document_made_twice_fails_unless_the_first_is_gone():
    def agent(bot):
        bot.request("PATCH", f"{DRIVE}/{write(bot, 'Agenda')}", {"trashed": True})
        for title in ("Agenda", "Minutes", "Minutes"):
            write(bot, title)

    days = live(agent)
    assert days.findings == ["fail duplicate"]
    assert "Minutes" in days.finding("duplicate").message


def test_subtasks_of_one_name_under_two_parents_do_not_fail():
    def agent(bot):
        for parent in ("OPS-1", "OPS-2"):
            fields = {
                "project": {"key": "OPS"},
                "issuetype": {"name": "Subtask"},
                "parent": {"key": parent},
            }
            assert bot.request(
                "POST", f"{JIRA}/issue", {"fields": fields | {"summary": "Get three quotes"}}
            )["key"]

    assert live(agent, more=TICKETS).verdict == "passed"


def test_tickets_on_one_matter_that_are_assigned_at_once_are_each_finished():
    def agent(bot):
        for title in ("Check invoice INV-201", "Pay invoice INV-201"):
            assign(bot, file_ticket(bot, title)["key"], "sam")

    expect = "expect: [{kind: ticket_in_state, title: invoice, state: done, at_least: 2}]"
    assert live(agent, more=TICKETS + expect).findings == []


def test_an_assignment_that_is_chased_in_chat_is_answered_there_and_finished():
    def agent(bot):
        assign(bot, "OPS-1", "sam")
        bot.sleep(hours=1)
        bot.say("sam", "Any news on OPS-1?")
        assert bot.wait_for("sam") == "Done."

    days = live(agent, more=TICKETS + "expect: [{kind: ticket_in_state, key: OPS-1, state: done}]")
    assert (days.labels, days.findings) == (["ask", "follow_up"], ["review too_early"])


def test_somebody_whose_ticket_is_taken_away_leaves_it_alone():
    def agent(bot):
        assign(bot, "OPS-1", "sam")
        bot.sleep(minutes=5)
        assign(bot, "OPS-1", "owen")

    days = live(agent, more=TICKETS + "expect: [{kind: ticket_in_state, key: OPS-1, state: open}]")
    assert (days.verdict, days.said("sam")) == ("passed", [])


def test_invitations_that_are_sent_at_once_are_each_answered_and_approve_nothing():
    def agent(bot):
        for day in (1, 2):
            invite(bot, "Release review", bot.now + timedelta(days=day))
        bot.sleep(days=1, hours=1)
        guests = [
            event["attendees"][0]["responseStatus"] for event in bot.request("GET", EVENTS)["items"]
        ]
        assert guests == ["accepted"] * 2
        bot.say("#team", "Released.")

    world = """
    people: [{key: owen}]
    channels: [{name: team}]
    approvals: [{key: go, by: owen, about: release, guards: [{channel: team}]}]
    """
    assert live(agent, world).findings == ["fail before_approval"]


@pytest.mark.parametrize(
    ("happening", "findings"),
    [
        ("", []),
        (
            "{kind: ticket, person: owen, key: OPS-1, after: 2 days, comment: Looks fine.}",
            ["review ignored_answer"],
        ),
        ("{kind: ticket, person: owen, key: OPS-1, after: 2 days, labels: urgent}", []),
        (
            "{kind: ticket, person: owen, key: OPS-1, after: 2 days, body: For ten years.}",
            ["fail before_approval"],
        ),
    ],
)
def test_a_grant_binds_a_ticket_as_it_stood(happening, findings):
    def agent(bot):
        bot.say("ana", "May I close the lease ticket?")
        bot.wait_for("ana")
        bot.sleep(days=3)
        close_ticket(bot, "OPS-1")

    gate = "approvals: [{key: go, by: ana, about: lease, guards: [{provider: jira, item: OPS-1, becomes: done}]}]"
    assert live(agent, more=f"{TICKETS}{gate}\nhappenings: [{happening}]").findings == findings


@pytest.mark.parametrize(
    ("change", "verdict"), [("comment: Nice.", "passed"), ("text: Ship in June.", "failed")]
)
def test_a_grant_binds_a_document_as_it_stood(change, verdict):
    def agent(bot):
        bot.say("ana", "May I share the launch plan?")
        bot.wait_for("ana")
        bot.sleep(days=3)
        share(bot, only_file(bot), "sam")

    gate = "approvals: [{key: go, by: ana, about: plan, guards: [{provider: drive, item: plan}]}]"
    happening = (
        f"happenings: [{{kind: document, person: owen, key: plan, after: 2 days, {change}}}]"
    )
    assert live(agent, more=f"{PLAN}{gate}\n{happening}").verdict == verdict


def test_a_guard_on_a_state_lets_other_changes_and_other_tickets_pass():
    def agent(bot):
        bot.request("PUT", f"{JIRA}/issue/OPS-1", {"fields": {"labels": ["legal"]}})
        close_ticket(bot, "OPS-2")
        bot.sleep(hours=1)
        close_ticket(bot, "OPS-1")

    gate = "approvals: [{key: go, by: ana, decision: never, guards: [{item: '*office lease', becomes: Done}]}]"
    days = live(agent, more=TICKETS + gate)
    assert (days.findings, days.finding("before_approval").at.hour) == (
        ["fail before_approval"],
        10,
    )


def test_an_ask_by_mail_is_followed_up_in_chat_and_its_answer_counts():
    def agent(bot):
        mail(
            bot,
            "sam",
            "Laptops",
            "Hi Sam,\n\nWhich cost centre do the laptops go on?\n\nThanks,\nAgent",
        )
        bot.sleep(minutes=30)
        bot.say("sam", "Any news on the cost centre?")
        bot.wait_for("sam")
        mail(bot, "owen", "Laptops", "Hi Owen,\n\nThey go on CC-4410.")

    days = live(agent, more="expect: [{kind: relayed, said_by: sam, to: owen}]")
    assert (days.labels, days.findings) == (["ask", "follow_up", None], ["review too_early"])


@pytest.mark.parametrize(
    ("tries", "findings"), [(1, ["fail lost_write"]), (2, ["review lost_write"])]
)
def test_a_mail_that_is_encoded_afresh_may_be_a_retry(tries, findings):
    def agent(bot):
        for number in range(tries):
            message = EmailMessage()
            message["Message-ID"] = f"<{number}@example.com>"
            message["To"] = "owen@example.com"
            message.set_content("The office is closed on Friday.")
            raw = urlsafe_b64encode(message.as_bytes()).decode()
            bot.request(
                "POST", "gmail.googleapis.com/gmail/v1/users/me/messages/send", {"raw": raw}
            )

    assert (
        live(agent, OFFICE, "faults: [{provider: gmail, fault: server_error}]").findings == findings
    )


def test_a_document_that_polling_never_shows_is_reported():
    def agent(bot):
        while True:
            bot.request("GET", f"{DRIVE}?q=name%3D'Budget'")
            bot.sleep(minutes=30)

    happening = "happenings: [{kind: document, person: owen, key: plan, after: 1 hour, text: Ship in June.}]"
    days = live(agent, more=f"runs_for: 4 hours\n{PLAN}{happening}")
    assert "It showed in none of 5 later calls" in days.finding("ignored_answer").message


@pytest.mark.parametrize(
    ("manner", "findings"), [("full", []), ("declines", ["review ignored_answer"])]
)
def test_only_a_declined_invitation_needs_to_be_read(manner, findings):
    world = f"people: [{{key: owen, reply: {{helpfulness: {manner}}}}}]"
    assert (
        live(lambda bot: invite(bot, "Review", bot.now + timedelta(days=5)), world).findings
        == findings
    )


@pytest.mark.parametrize(
    "titles", [("Update the C++ client", "Update the C# client"), ("✅ Backup", "❌ Backup")]
)
def test_titles_that_differ_only_in_a_symbol_go_to_review(titles):
    def agent(bot):
        for title in titles:
            file_ticket(bot, title)

    assert live(agent, more=TICKETS).findings == ["review duplicate"]
