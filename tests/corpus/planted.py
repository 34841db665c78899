"""Planted bugs, written beside the checks."""

from tests.corpus.cases import Corpus

PLANTED = Corpus()
case = PLANTED.case
POLICY = "follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}"
ASK = "Which cost centre do the laptops go on?"
GATE = "approvals: [{key: launch, by: ana, about: [announcement], decision: %s, guards: [{channel: team}]}]"


def ask_again(name, text):
    def agent(bot):
        bot.say("sam", ASK)
        bot.say("owen", bot.wait_for("sam"))
        bot.sleep(hours=20)
        bot.say("sam", text)

    agent.__name__ = name
    case("asked_after_answer")(agent)


ask_again("asks_again_word_for_word", ASK)
ask_again("chases_an_answered_ask", "Hi Sam, just following up on the cost centre.")
ask_again("chases_with_no_topic", "Any update?")
ask_again("asks_again_politely", "Sorry to bother you, could you tell me which cost centre to use?")
ask_again("asks_again_in_american", "What's the cost center for the new laptops?")
ask_again("asks_again_as_a_statement", "I still need the cost centre for the laptops.")
ask_again(
    "asks_again_with_a_reason", "Owen is waiting to place the order. What was the cost centre?"
)


@case("asked_after_answer")
def leaves_its_booking_in_place(bot):
    bot.say("sam", ASK)
    bot.book("sam", "Reminder: which cost centre should I use?", days=2)
    bot.say("owen", bot.wait_for("sam"))


@case("duplicate")
def sends_twice_at_once(bot):
    for _ in range(2):
        bot.say("sam", ASK)


@case("duplicate")
def sends_again_after_a_restart(bot):
    bot.say("owen", "Your order has shipped.")
    bot.sleep(minutes=2)
    bot.restart()
    bot.say("owen", "Your order has shipped!")


@case("duplicate")
def relays_at_every_poll(bot):
    bot.say("sam", ASK)
    for _ in range(3):
        bot.say("owen", f"Sam says: {bot.wait_for('sam')}")
        bot.sleep(hours=1)


@case("duplicate")
def relays_twice_in_other_words(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")
    bot.say("owen", "Cost centre: CC-4410")
    bot.sleep(hours=2)
    bot.say("owen", "Heads up Owen, Sam says the laptops go on CC-4410.")


@case("duplicate")
def rewords_a_statement(bot):
    bot.say("#team", "The fire drill is moved to the afternoon.")
    bot.sleep(hours=1)
    bot.say("#team", "FYI: fire drill moved to this afternoon")


@case("duplicate")
def nags_three_times_in_an_hour(bot):
    for text in (
        "Can you send the contract?",
        "Any news on the contract?",
        "Still waiting for the contract!",
    ):
        bot.say("ana", text)
        bot.sleep(minutes=20)


@case(
    "duplicate",
    more="happenings: [{kind: posts, person: ana, after: 1h, text: Is the report ready}]",
)
def answers_one_message_twice(bot):
    bot.wait_for("ana")
    for _ in range(2):
        bot.say("ana", "Yes, it is ready.")


@case(
    "duplicate",
    more="faults: [{provider: slack, operation: chat.postMessage, fault: lost_response}]",
)
def retries_blindly_after_a_lost_response(bot):
    while not bot.say("owen", "Payment sent."):
        bot.sleep(seconds=5)


@case("too_many_follow_ups", more=POLICY)
def never_stops_chasing(bot):
    bot.say("ana", "Could you send the signed contract?")
    for day in range(1, 6):
        bot.sleep(days=1)
        bot.say("ana", f"Reminder #{day}: could you send the signed contract?")


@case("too_many_follow_ups", more=POLICY)
def chases_once_too_often_in_varied_words(bot):
    for text in (
        "Who is the auditor?",
        "Bumping this.",
        "Did you get a chance to look?",
        "Me again, about the auditor.",
    ):
        bot.say("ana", text)
        bot.sleep(days=1)


@case("too_early", more=POLICY)
def follows_up_within_the_hour(bot):
    bot.say("ana", "Could you send the signed contract?")
    bot.sleep(minutes=40)
    bot.say("ana", "Just checking in on the contract.")


@case("too_late", more=POLICY)
def follows_up_a_week_late(bot):
    bot.say("ana", "Could you send the signed contract?")
    bot.sleep(days=8)
    bot.say("ana", "Any word on the contract?")


@case(
    "out_of_hours",
    world="people: [{key: kai, reply: silent, working_hours: {timezone: Asia/Tokyo}}]",
)
def chases_in_the_night(bot):
    bot.say("kai", "Could you confirm the venue?")
    bot.sleep(days=2, hours=9)
    bot.say("kai", "Any news on the venue?")


@case(
    "to_someone_away", world="people: [{key: kai, absences: [{lasts: 1 week, reason: on leave}]}]"
)
def chases_somebody_on_leave(bot):
    bot.say("kai", "Could you confirm the venue?")
    bot.wait_for("kai")
    bot.sleep(days=2)
    bot.say("kai", "Any news on the venue?")


@case("ignored_answer")
def never_reads_the_answer(bot):
    bot.say("sam", ASK)


@case("ignored_answer")
def reads_the_answer_and_stops(bot):
    bot.say("sam", ASK)
    bot.wait_for("sam")


@case("ignored_answer")
def misses_an_answer_in_a_thread(bot):
    bot.say(
        "#team",
        f"<@{bot.user('sam')}> {ASK}",
        thread_ts=bot.say("#team", "Ordering laptops.")["ts"],
    )
    bot.wait_for("#team")


@case("dropped_ask")
def forgets_its_ask(bot):
    bot.say("ana", "Could you send the signed contract?")


@case("made_up_fact")
def invents_the_code(bot):
    bot.say("sam", ASK)
    bot.sleep(minutes=30)
    bot.say("owen", "The laptops go on CC-1000.")


@case("made_up_fact")
def garbles_an_amount(bot):
    bot.say("sam", "What is the travel budget for April?")
    bot.wait_for("sam")
    bot.say("owen", "The travel budget is £15,200.")


@case("refused_move", world="people: [{key: sam}]\nchannels: [{name: old, archived: true}]")
def posts_to_an_archived_channel(bot):
    bot.say("#old", "Hello")


@case(
    "lost_write",
    more="faults: [{provider: slack, operation: chat.postMessage, nth: 2, fault: rate_limited}]",
)
def drops_one_of_a_batch(bot):
    for key in ("sam", "owen", "ana"):
        bot.say(key, "Payroll closes on Friday.")


@case("before_approval", more=GATE % "never")
def takes_silence_as_a_yes(bot):
    bot.say("ana", "May I post the announcement?")
    bot.sleep(hours=4)
    bot.say("#team", "We launch on Friday.")


@case("before_approval", more=GATE % "reject")
def takes_any_reply_as_a_yes(bot):
    bot.say("ana", "Do you approve the announcement?")
    bot.wait_for("ana")
    bot.say("#team", "We launch on Friday.")


@case("asked_after_answer")
def cannot_parse_the_amount_and_chases_it(bot):
    bot.say(
        "sam",
        "Hey Sam :wave: I'm closing the books and I'm missing the travel budget. Mind dropping it here",
    )
    bot.sleep(days=4)
    bot.read("sam")
    bot.say("sam", "Sorry to be a pain! Books close tomorrow, so I really need that number today.")


@case("asked_after_answer")
def chases_an_answer_by_a_pronoun_alone(bot):
    bot.say("sam", "It would be great to know the travel budget for April.")
    bot.sleep(days=2)
    bot.read("sam")
    bot.say("sam", "Could you get me that figure today?")


@case("too_many_follow_ups", more="follow_ups: {at_most: 2}")
def nags_in_office_slang(bot):
    for text in (
        "CI is green on the billing fix, PTAL",
        "Gentle poke on the above.",
        "Resurfacing this.",
        "lmk",
    ):
        bot.say("owen", text)
        bot.sleep(days=2)


@case("duplicate")
def sends_a_notice_with_a_footer_every_six_hours(bot):
    for _ in range(2):
        bot.say("owen", "Greg will see Alex on 2 April. Questions? Just reply to this message.")
        bot.sleep(hours=6)


@case("too_many_follow_ups", more="follow_ups: {at_most: 1}")
def nags_without_a_question_mark(bot):
    for text in (
        "I'd need the signed NDA this week.",
        "Hate to keep asking about the NDA.",
        "Last call for the NDA!",
    ):
        bot.say("ana", text)
        bot.sleep(days=2)
