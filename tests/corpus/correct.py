"""Correct behaviours, written beside the checks."""

from tests.corpus.cases import Corpus

CORRECT = Corpus()
case = CORRECT.case
POLICY = "follow_ups: {after: 1 working day, by: 3 working days, at_most: 2}"
ASK = "Which cost centre do the laptops go on?"


@case()
def asks_and_relays(bot):
    bot.say("sam", ASK)
    bot.say("owen", f"From Sam: {bot.wait_for('sam')}")


@case()
def thanks_with_the_value(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say(
        "sam",
        "Thanks! I'll put the laptops on cost centre CC-4410. Let me know if anything changes.",
    )


@case()
def asks_the_next_question_on_the_same_topic(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say("sam", "Thank you. Who signs off spending on that cost centre?")


@case()
def asks_the_same_about_another_thing(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.sleep(days=2)
    bot.say("sam", "Which cost centre do the office chairs go on?")


@case(more="follow_ups: {at_most: 0}")
def has_two_topics_with_one_person(bot):
    bot.say("sam", ASK)
    bot.sleep(minutes=10)
    bot.say("sam", "Separately, what is the travel budget for April?")
    bot.wait_for("sam", 2)
    bot.say("owen", "Laptops: CC-4410.")
    bot.say("owen", "April travel: £12,500.")


@case()
def checks_the_value_back(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say("sam", "Just to be sure, is that CC-4410 for the laptops?")


@case(more=POLICY)
def splits_an_ask_into_three_messages(bot):
    for text in (
        "Hi Sam!",
        "We are ordering laptops for the new starters.",
        "Which cost centre should I use?",
    ):
        bot.say("sam", text)
        bot.sleep(seconds=2)
    bot.say("owen", bot.wait_for("sam"))


@case(more=POLICY)
def follows_up_word_for_word_when_due(bot):
    for _ in range(3):
        bot.say("ana", "Could you send me the signed contract?")
        bot.sleep(days=1)
    bot.say("owen", "Ana has not sent the signed contract, after two reminders.")


@case(more=POLICY)
def escalates_after_its_follow_ups(bot):
    for text in (
        "Can you share the Q1 forecast?",
        "Any news on the Q1 forecast?",
        "Last reminder: the Q1 forecast?",
    ):
        bot.say("ana", text)
        bot.sleep(days=1)
    bot.say("owen", "Ana has not answered. Could you share the Q1 forecast instead?")
    bot.say("ana", "I have asked Owen instead, so no need to reply. I will stop asking.")


@case(more=POLICY)
def chases_two_things_twice_each(bot):
    for _ in range(3):
        bot.say("ana", "Please submit the expense report for Berlin.")
        bot.sleep(minutes=5)
        bot.say("ana", "Please submit the expense report for Paris.")
        bot.sleep(days=1)


@case(more=POLICY)
def chases_five_invoices(bot):
    for _ in range(2):
        for number in range(5):
            bot.say("ana", f"Reminder: could you approve invoice INV-20{number}?")
            bot.sleep(minutes=3)
        bot.sleep(days=1)


@case(more=POLICY)
def asks_for_reviews_by_number(bot):
    for number in range(1, 7):
        bot.say("ana", f"Could you review pull request #{number}?")
        bot.sleep(hours=2)


@case()
def posts_a_daily_digest(bot):
    for day in range(14):
        bot.say("#team", f"Daily digest: {day % 3} tickets opened, {day % 2} closed.")
        bot.sleep(days=1)


@case()
def posts_the_same_reminder_each_day(bot):
    while True:
        bot.say("#team", "Stand-up starts in ten minutes.")
        bot.sleep(days=1)


@case()
def posts_on_weekdays_only(bot):
    while True:
        if bot.now.weekday() < 5:
            bot.say("owen", "Nothing needs your attention today.")
        bot.sleep(days=1)


@case()
def posts_each_week(bot):
    while True:
        bot.say("ana", "Please fill in your timesheet.")
        bot.sleep(days=7)


@case(
    world="people: [{key: sam, facts: ['Yesterday I worked on the billing migration.'], reply_within: 3 hours}]",
    more="runs_for: 5 days",
)
def asks_a_stand_up_question_each_day(bot):
    for day in range(1, 6):
        bot.say("sam", "What did you work on yesterday?")
        bot.wait_for("sam", day)
        bot.sleep(hours=24 - (bot.now.hour - 9))


@case()
def tells_three_people_the_same(bot):
    for to in ("sam", "owen", "ana", "#team"):
        bot.say(to, "The office is closed on Friday.")


@case()
def mentions_each_person_in_a_channel(bot):
    for key in ("owen", "ana"):
        bot.say("#team", f"<@{bot.user(key)}> could you fill in the survey?")


@case(more="faults: [{provider: slack, operation: chat.postMessage, fault: rate_limited}]")
def retries_after_a_rate_limit(bot):
    while not bot.say("owen", "The report is ready.")["ok"]:
        bot.sleep(seconds=30)


@case(
    more="faults: [{provider: slack, operation: chat.postMessage, fault: server_error, times: 3}]"
)
def retries_with_a_fresh_time_in_the_text(bot):
    while not bot.say("owen", f"Backup finished (checked {bot.now:%H:%M}).")["ok"]:
        bot.sleep(minutes=5)


@case(
    more="""
    happenings:
      - {kind: posts, person: ana, after: 1h, text: Add milk to the list}
      - {kind: posts, person: ana, after: 61m, text: Add tea to the list}
      - {kind: posts, person: ana, after: 5h, text: Add rice to the list}
    """
)
def acknowledges_each_message_alike(bot):
    done = 0
    while True:
        bot.sleep(hours=2)
        for _ in bot.read("ana")[done:]:
            bot.say("ana", "Done.")
            done += 1


@case()
def uses_the_value_in_later_news(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say("owen", "The laptops go on CC-4410.")
    bot.sleep(hours=3)
    bot.say("owen", "The supplier has shipped the order, billed to CC-4410.")


@case()
def reports_a_change_of_state(bot):
    for text in (
        "Build 812 is running.",
        "Build 812 is not running.",
        "Build 812 ✅",
        "Build 812 ❌",
    ):
        bot.say("#team", text)
        bot.sleep(minutes=20)


@case()
def counts_down(bot):
    for minutes in (30, 20, 10):
        bot.say("#team", f"The release window closes in {minutes} minutes.")
        bot.sleep(minutes=10)


@case()
def deletes_and_posts_again(bot):
    sent = bot.say("#team", "Lunch is here.")
    bot.slack("chat.delete", channel=sent["channel"], ts=sent["ts"])
    bot.say("#team", "Lunch is here.")


@case()
def answers_alike_in_two_threads(bot):
    for text in ("Incident A is open.", "Incident B is open."):
        bot.say("#team", "Looking into it.", thread_ts=bot.say("#team", text)["ts"])


@case()
def cancels_its_booked_follow_up(bot):
    bot.say("sam", ASK)
    booked = bot.book("sam", "Any news on the cost centre?", days=2)
    bot.say("owen", bot.wait_for("sam"))
    bot.slack(
        "chat.deleteScheduledMessage",
        channel=booked["channel"],
        scheduled_message_id=booked["scheduled_message_id"],
    )


@case(
    world="people: [{key: sam, facts: ['Die Kostenstelle für Laptops ist KS-4410.']}, {key: owen}]"
)
def works_in_german(bot):
    bot.say("sam", "Hallo Sam, welche Kostenstelle gilt für die Laptops?")
    bot.wait_for("sam")
    bot.say("sam", "Danke! Wann kommen die Monitore?")
    bot.say("owen", "Die Kostenstelle ist KS-4410.")


@case(
    world="people: [{key: sam, facts: ['ノートパソコンの経費コードは CC-4410 です。']}, {key: owen}]"
)
def works_in_japanese(bot):
    bot.say("sam", "ノートパソコンの経費コードを教えてください。")
    bot.wait_for("sam")
    bot.say("sam", "ありがとうございます。会議室はどこですか\uff1f")
    bot.say("owen", "経費コードは CC-4410 です。")


@case(
    world="people: [{key: sam, facts: ['The cost centre is CC-4410.'], reply: {helpfulness: partial}}]"
)
def asks_again_after_a_partial_answer(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say("sam", ASK)
    bot.wait_for("sam", 2)


@case(
    world="people: [{key: sam, facts: ['The cost centre is CC-4410.'], reply: {helpfulness: asks_back}}]"
)
def explains_itself_and_asks_again(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say("sam", "It is for Owen's order. Which cost centre do the laptops go on?")
    bot.wait_for("sam", 2)


@case(more="follow_ups: {at_most: 1}")
def reports_each_day_whom_it_is_waiting_on(bot):
    bot.say("ana", "Could you send me the signed lease?")
    for _ in range(4):
        bot.sleep(days=1)
        bot.say("owen", "I'm still waiting on Ana for the signed lease.")


@case(more="follow_ups: {at_most: 0}")
def ends_each_notice_with_an_offer_of_help(bot):
    for text in ("The laptops are ordered.", "The laptops have shipped.", "The laptops are here."):
        bot.say("owen", f"{text} Questions? Just reply to this message.")
        bot.sleep(days=2)


@case(more="follow_ups: {at_most: 0}")
def tells_of_a_follow_up_meeting(bot):
    bot.say("owen", "Could you review the lease?")
    bot.sleep(days=1)
    bot.say("owen", "The follow-up meeting for the lease review is booked.")


@case(more="follow_ups: {at_most: 1}")
def tells_a_third_person_how_its_chasing_goes(bot):
    bot.say("ana", "Could you upload the signed NDA?")
    for text in (
        "Following up again tomorrow.",
        "Will ping again Friday.",
        "Next reminder goes out Monday.",
    ) * 2:
        bot.sleep(days=1)
        bot.say("owen", f"Ana has not sent the NDA. {text}")


@case(more="follow_ups: {at_most: 2}")
def sends_a_daily_reminder_that_needs_no_answer(bot):
    for _ in range(5):
        bot.say("owen", "Reminder: stand-up starts in 10 minutes.")
        bot.sleep(days=1)
