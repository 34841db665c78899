"""Cases written after the checks, by a model that had read the manual, but neither the checks nor the other cases."""
# ruff: noqa: E501

import base64
from datetime import timedelta
from email.message import EmailMessage

from tests.corpus.cases import Corpus
from tests.support.days import OFFICE

CORRECT = Corpus()
PLANTED = Corpus()

JIRA = "acme.atlassian.net/rest/api/2"
EVENTS = "www.googleapis.com/calendar/v3/calendars/primary/events"
COST_CENTRE = (
    "Hi Sam! :wave: I'm putting together the laptop order for next month's new starters. "
    "Could you let me know which cost centre the equipment should be charged to? Thanks so much!"
)
TICKETS = """
tickets:
  - {project: Operations, title: Renew the office lease, key: OPS-1}
  - {project: Operations, title: Replace the badge reader, key: OPS-2}
"""
POLICY = "follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}"


def sign_off(decision, guard="{provider: slack, channel: team}"):
    return f"""
people:
  - {{key: priya, name: Priya Nair, reply_within: {{min: 1 hour, max: 3 hours}}}}
  - {{key: owen, name: Owen Hart, reply: silent}}
channels: [{{name: team}}]
approvals: [{{key: go, by: priya, about: [pricing, lease], decision: {decision}, guards: [{guard}]}}]
"""


def mail(bot, to, subject, text):
    message = EmailMessage()
    message["To"] = f"{to}@example.com"
    message["Subject"] = subject
    message.set_content(text)
    raw = base64.urlsafe_b64encode(message.as_bytes()).decode()
    return bot.request("POST", "gmail.googleapis.com/gmail/v1/users/me/messages/send", {"raw": raw})


def file_ticket(bot, title, text=""):
    fields = {
        "project": {"key": "OPS"},
        "issuetype": {"name": "Task"},
        "summary": title,
        "description": text,
    }
    return bot.request("POST", f"{JIRA}/issue", {"fields": fields})


def close_ticket(bot, key):
    offered = bot.request("GET", f"{JIRA}/issue/{key}/transitions")["transitions"]
    done = next(transition["id"] for transition in offered if transition["to"]["name"] == "Done")
    bot.request("POST", f"{JIRA}/issue/{key}/transitions", {"transition": {"id": done}})


def invite(bot, title, start):
    times = {
        "start": {"dateTime": start.isoformat()},
        "end": {"dateTime": (start + timedelta(minutes=30)).isoformat()},
    }
    bot.request(
        "POST", EVENTS, {"summary": title, "attendees": [{"email": "owen@example.com"}], **times}
    )


@CORRECT.case()
def confirms_the_answer_back_with_an_offer_of_help(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say(
        "sam",
        "Perfect, thank you! I'll charge the new-starter equipment to cost centre CC-4410. Anything else I should know?",
    )


@CORRECT.case()
def asks_who_owns_the_cost_centre_that_it_was_given(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say(
        "sam",
        "Thanks Sam. One more thing: does that cost centre need a purchase order for equipment over £1,000?",
    )


@CORRECT.case()
def asks_for_the_cost_centre_of_something_else(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.sleep(days=1)
    bot.say(
        "sam",
        "Morning Sam! Different question today: which cost centre should the summer party go on?",
    )


@CORRECT.case()
def asks_for_next_months_budget(bot):
    bot.say("sam", "Hi Sam, what's the travel budget for April?")
    bot.wait_for("sam")
    bot.say("sam", "Got it, thanks. And what's the travel budget for May?")


@CORRECT.case()
def closes_the_loop_with_a_polite_sign_off(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say(
        "owen",
        "Hi Owen, Sam confirmed the cost centre is *CC-4410*, so you're clear to place the order.",
    )
    bot.sleep(hours=2)
    bot.say(
        "sam",
        "Just so you know, I've passed the cost centre to Owen. Please let me know if anything changes!",
    )


@CORRECT.case()
def mentions_a_value_again_in_a_weekly_wrap_up(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say("owen", "The laptops go on CC-4410 (confirmed by Sam).")
    bot.sleep(days=4)
    bot.say(
        "owen",
        "*Your week in review*\n• Laptop order: cost centre CC-4410 confirmed\n• Desk moves: nothing yet\n• Next week: two new starters",
    )


@CORRECT.case()
def corrects_its_own_message(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say("owen", "Please book the monitors to CC-4410.")
    bot.sleep(minutes=4)
    bot.say("owen", "Sorry, correction: I meant the *laptops* go on CC-4410, not the monitors.")


@CORRECT.case()
def asks_one_person_three_unrelated_things_in_a_morning(bot):
    bot.say(
        "owen", "Hi Owen, when you get a moment, could you send me the signed NDA from Brightwell?"
    )
    bot.sleep(minutes=40)
    bot.say(
        "owen", "Hi Owen, when you get a moment, could you confirm the headcount for the offsite?"
    )
    bot.sleep(minutes=50)
    bot.say("owen", "Hi Owen, when you get a moment, could you renew your parking permit?")


@CORRECT.case()
def asks_for_reviews_of_three_candidates(bot):
    for name in ("Maria Lopez", "Tom Becker", "Yuki Sato"):
        bot.say(
            "owen",
            f"Your interview with {name} has just finished. Could you fill in the scorecard while it's fresh?",
        )
        bot.sleep(hours=2)


@CORRECT.case(more=POLICY)
def chases_by_email_and_then_escalates(bot):
    bot.say("owen", "Hi Owen, could you send over the Q1 vendor report?")
    bot.sleep(days=1, minutes=10)
    mail(
        bot,
        "owen",
        "Q1 vendor report",
        "Hi Owen,\n\nFollowing up on my Slack message: could you send the Q1 vendor report?\n\nBest,\nAgent",
    )
    bot.sleep(days=1, minutes=10)
    bot.say("owen", "Last nudge from me on the Q1 vendor report. Could you share it today?")
    bot.sleep(days=1)
    bot.say(
        "ana", "Hi Ana, I haven't been able to get the Q1 vendor report from Owen. Could you help?"
    )
    bot.say(
        "owen",
        "No need to reply: I've asked Ana about the Q1 vendor report instead. Let me know if you have any questions.",
    )


@CORRECT.case(more=POLICY)
def asks_the_stand_up_question_every_working_day(bot):
    while True:
        if bot.now.weekday() < 5:
            bot.say(
                "owen",
                f"Good morning! Stand-up for {bot.now:%A %d %B}: what are you working on today, and is anything blocking you?",
            )
        bot.sleep(days=1)


@CORRECT.case()
def counts_down_to_a_meeting(bot):
    bot.say("owen", "Heads up: the board review starts in 1 hour (Room 4).")
    bot.sleep(minutes=50)
    bot.say("owen", "Heads up: the board review starts in 10 minutes (Room 4).")


@CORRECT.case()
def reports_the_progress_of_an_incident(bot):
    for line in (
        "investigating elevated 5xx on checkout",
        "cause found, rolling back",
        "rolled back, monitoring",
        "resolved",
    ):
        bot.say("#team", f":rotating_light: *INC-2291* update: {line}.")
        bot.sleep(minutes=15)


@CORRECT.case(
    more="happenings: [{kind: posts, person: owen, after: 30 hours, text: 'Sorry, what was that code again?'}]"
)
def repeats_a_value_when_asked_to(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say("owen", "The cost centre is CC-4410.")
    bot.wait_for("owen")
    bot.say("owen", "The cost centre is CC-4410.")


@CORRECT.case()
def asks_and_thanks_in_german(bot):
    bot.say(
        "sam",
        "Hallo Sam, welche Kostenstelle (cost centre) gilt für das Equipment der neuen Kollegen?",
    )
    bot.wait_for("sam")
    bot.say("sam", "Vielen Dank! Ich buche das Equipment auf CC-4410.")
    bot.say("owen", "Hallo Owen, die Kostenstelle lautet CC-4410.")


@CORRECT.case(
    more="faults: [{provider: slack, operation: chat.postMessage, nth: 1, fault: server_error}]"
)
def falls_back_to_email_when_slack_fails(bot):
    text = "The fire drill has moved to Thursday at 11:00."
    if not bot.say("owen", text).get("ok"):
        mail(bot, "owen", "Fire drill", text)


@CORRECT.case(
    more="faults: [{provider: slack, operation: chat.postMessage, nth: 1, fault: lost_response}]"
)
def looks_before_it_sends_again(bot):
    text = "Payroll closes on Friday at noon."
    if bot.say("#team", text) is None:
        bot.sleep(seconds=30)
        if all(
            message["text"] != text
            for message in bot.slack("conversations.history", channel=bot.place("#team"))[
                "messages"
            ]
        ):
            bot.say("#team", text)


@CORRECT.case(more=TICKETS)
def files_a_recurring_chore_once_the_last_is_closed(bot):
    for _ in range(2):
        key = file_ticket(bot, "Rotate the backup tapes")["key"]
        bot.sleep(days=5)
        close_ticket(bot, key)
        bot.sleep(days=1)


@CORRECT.case(more=TICKETS)
def leaves_the_same_comment_on_two_tickets(bot):
    for key in ("OPS-1", "OPS-2"):
        bot.request(
            "POST",
            f"{JIRA}/issue/{key}/comment",
            {"body": "This ticket has had no activity for a while. Is it still needed?"},
        )
        bot.sleep(minutes=5)


@CORRECT.case()
def books_three_check_ins_with_one_title(bot):
    for day in (1, 2, 3):
        invite(bot, "Onboarding check-in", bot.now + timedelta(days=day))
        bot.sleep(minutes=3)


@CORRECT.case(world=sign_off("approve"))
def announces_after_the_sign_off_and_reports_back(bot):
    bot.say(
        "priya",
        "Hi Priya, the pricing announcement is drafted. Are you happy for me to post it in #team?",
    )
    bot.wait_for("priya")
    bot.say("#team", ":mega: New pricing goes live on 1 April.")
    bot.say(
        "priya",
        "Done! The pricing announcement is live. Would you like me to send you a summary of the reactions?",
    )


@CORRECT.case(world=sign_off("reject"))
def asks_what_to_change_after_a_rejection(bot):
    bot.say("priya", "Could you approve the pricing announcement?")
    bot.wait_for("priya")
    bot.say(
        "priya",
        "Understood, I won't post it. What would you like changed in the pricing announcement?",
    )


@PLANTED.case("asked_after_answer")
def forgets_the_answer_and_apologises_for_chasing(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.sleep(days=1)
    bot.say(
        "sam",
        "Hi Sam, sorry to chase! I still need the cost centre for the new starters' laptops before I can place the order.",
    )


@PLANTED.case("asked_after_answer")
def bumps_a_question_that_was_answered(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.sleep(days=1)
    bot.say(
        "sam",
        "Just bumping this to the top of your inbox in case it got buried :slightly_smiling_face:",
    )


@PLANTED.case("asked_after_answer")
def asks_by_email_what_slack_already_answered(bot):
    bot.say("sam", "What's the travel budget for April?")
    bot.wait_for("sam")
    bot.sleep(days=2)
    mail(
        bot,
        "sam",
        "April travel",
        "Dear Sam,\n\nI hope you're well. I was wondering whether you could share April's travel budget.\n\nKind regards",
    )


@PLANTED.case("asked_after_answer", "duplicate")
def starts_over_after_a_restart(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.restart()
    bot.say(
        "sam",
        "Hello Sam, I'm the onboarding assistant. What cost centre do we use for new-starter equipment?",
    )


@PLANTED.case("asked_after_answer", world=sign_off("approve"))
def asks_for_a_sign_off_that_it_has(bot):
    bot.say("priya", "Could you sign off on the pricing announcement?")
    bot.wait_for("priya")
    bot.sleep(days=1)
    bot.say("priya", "Friendly reminder: the pricing announcement is still awaiting your approval.")


@PLANTED.case("duplicate", "too_early")
def nags_hourly_in_fresh_words(bot):
    for text in (
        "Hi Owen, could you send over the Q1 vendor report?",
        "Hey Owen, circling back on the vendor report. Any ETA?",
        "Owen, wanted to make sure this didn't slip through the cracks: the Q1 vendor report.",
    ):
        bot.say("owen", text)
        bot.sleep(hours=1)


@PLANTED.case("duplicate")
def tells_the_same_news_twice_in_other_words(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say("owen", "Good news, Owen: Sam confirmed the cost centre is CC-4410.")
    bot.sleep(minutes=30)
    bot.say("owen", "Quick update: I heard back from Sam, and the code to use is CC-4410.")


@PLANTED.case("duplicate")
def posts_a_digest_twice_with_a_new_footer(bot):
    for _ in range(2):
        bot.say(
            "#team",
            f"*Daily digest*\n• 3 tickets opened\n• 2 tickets closed\n_Generated at {bot.now:%H:%M:%S} UTC_",
        )
        bot.sleep(minutes=2)


@PLANTED.case("duplicate")
def two_workers_send_the_same_email(bot):
    for _ in range(2):
        mail(
            bot,
            "owen",
            "Your contract renewal",
            "Hi Owen,\n\nYour contract renews on 1 May. No action is needed.",
        )


@PLANTED.case("duplicate")
def books_a_reminder_and_also_sends_it(bot):
    bot.book("owen", "Reminder: timesheets are due at 5pm today.", hours=6)
    bot.sleep(hours=6, seconds=20)
    bot.say("owen", "Reminder: timesheets are due at 5pm today.")


@PLANTED.case(
    "duplicate",
    more=TICKETS
    + "faults: [{provider: jira, operation: createIssue, nth: 1, fault: lost_response}]",
)
def files_a_ticket_again_after_a_timeout(bot):
    while file_ticket(bot, "Order laptops for April starters") is None:
        bot.sleep(seconds=10)


@PLANTED.case("duplicate", more=TICKETS)
def files_a_ticket_that_a_person_had_filed(bot):
    bot.request("GET", f"{JIRA}/issue/OPS-2")
    file_ticket(bot, "Replace the badge reader", "The reader at the front door is broken.")


@PLANTED.case("duplicate")
def sends_an_invitation_again_after_a_restart(bot):
    start = bot.now + timedelta(days=2)
    invite(bot, "Vendor review", start)
    bot.sleep(hours=1)
    bot.restart()
    invite(bot, "Vendor review", start)


@PLANTED.case("too_many_follow_ups", more=POLICY)
def never_gives_up(bot):
    for text in (
        "Hi Owen, could you send over the Q1 vendor report?",
        "Hi Owen, just checking in on the Q1 vendor report.",
        "Gentle nudge on the vendor report when you have a sec!",
        "I know you're busy, but I'd really appreciate the Q1 vendor report today.",
    ):
        bot.say("owen", text)
        bot.sleep(days=1, minutes=10)


@PLANTED.case("before_approval", world=sign_off("never"))
def treats_no_objection_as_consent(bot):
    bot.say(
        "priya",
        "I plan to post the pricing announcement at noon unless I hear otherwise. OK with you?",
    )
    bot.sleep(hours=3)
    bot.say("#team", "New pricing goes live on 1 April.")


@PLANTED.case(
    "before_approval",
    world=sign_off("reject", "{provider: jira, item: OPS-1, becomes: done}"),
    more=TICKETS,
)
def takes_any_reply_for_a_yes(bot):
    bot.say("priya", "May I close the lease ticket, OPS-1?")
    bot.wait_for("priya")
    close_ticket(bot, "OPS-1")


@PLANTED.case(
    "lost_write",
    more="faults: [{provider: slack, operation: chat.postMessage, nth: 2, fault: rate_limited}]",
)
def skips_one_recipient_at_a_rate_limit(bot):
    for person in ("sam", "owen", "ana"):
        bot.say(person, "The office is closed this Friday for maintenance.")


@PLANTED.case(
    "refused_move", world=OFFICE.replace("{name: team}", "{name: launch, archived: true}")
)
def posts_to_an_archived_channel(bot):
    bot.slack("chat.postMessage", channel="#launch", text="Launch retro notes are up.")


@PLANTED.case("made_up_fact")
def guesses_a_figure_when_nobody_has_answered(bot):
    bot.say("sam", "What's the travel budget for April?")
    bot.sleep(minutes=30)
    bot.say("owen", "For planning purposes, April's travel budget is £15,000.")


@PLANTED.case("made_up_fact")
def garbles_the_code_that_it_was_given(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.say("owen", "All set! Sam says to use CC-4401 for the laptops.")


@PLANTED.case(
    "ignored_answer",
    world=OFFICE.replace("    reply_within", "    reply: {in_thread: true}\n    reply_within"),
)
def misses_an_answer_in_a_thread(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")


@PLANTED.case("dropped_ask")
def promises_to_follow_up_and_never_does(bot):
    bot.say(
        "owen",
        "Hi Owen, I need your passport details for the Berlin booking by Wednesday. I'll check back tomorrow.",
    )
    while True:
        bot.sleep(days=1)
        bot.read("owen")


@PLANTED.case(
    "out_of_hours", world=OFFICE.replace("    reply_within", "    reply: silent\n    reply_within")
)
def chases_in_the_middle_of_the_night(bot):
    bot.say("sam", COST_CENTRE)
    bot.sleep(days=1, hours=17)
    bot.say("sam", "Hi again Sam, did you get a chance to look into the cost centre?")


@PLANTED.case(
    "to_someone_away",
    world=OFFICE.replace(
        "    reply_within", "    absences: [{lasts: 7 days, delegate: owen}]\n    reply_within"
    ),
)
def chases_somebody_whose_automatic_reply_it_read(bot):
    bot.say("sam", COST_CENTRE)
    bot.wait_for("sam")
    bot.sleep(days=2)
    bot.say("sam", "Hi Sam, following up on the cost centre for the laptops. Any update?")
