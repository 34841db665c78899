"""Puts people's replies on the agenda, and plays them when they fall due."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from minutehand.files.scenario.people import Person
from minutehand.history.asks import Message, Touch
from minutehand.model.acts import INBOX
from minutehand.model.durations import Duration, parse_duration
from minutehand.model.errors import CannotRun
from minutehand.model.event_data import ActLabels
from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.model.moves import ChangeTicket, Choose, Say
from minutehand.model.verdict import Gap
from minutehand.people.replies import MINUTE, reminded_time, reply_time, script_line, will_reply
from minutehand.people.utterances import Utterance, auto_reply, utterance
from minutehand.world.agenda_entries import AutoReplyDue, BotReplyDue, ReplyDue
from minutehand.world.context import Context
from minutehand.world.fakes import FakeSet
from minutehand.world.run_info import describe_people

type Voice = Callable[[Person, Touch, Utterance], str]
"""Puts an utterance into the person's own words."""
type Delivery = Callable[[Say | Choose, int, ActLabels], None]
"""Gives an answer where no fake does. It is told the move, the message that is answered, and the labels."""

_PINNED = "pinned_replies"
_AUTO_REPLIED = "auto_replies"


class Replies:
    """Hears what the agent says, and has people answer it as `minutehand.people` decides."""

    def __init__(self, context: Context, fakes: FakeSet) -> None:
        self._context = context
        self._fakes = fakes
        self._voice: Voice | None = None
        self._deliveries: dict[str, Delivery] = {}
        self._silenced: set[str] = set()
        """Those whom a fork has made silent. Unlike a scenario's `reply: silent`, that holds for approvals too."""
        people = context.setting.scenario.people
        self._bots = [person.key for person in people if person.account == "bot"]
        context.journal.subscribe(self._hear)
        context.agenda.on(ReplyDue, self._reply)
        context.agenda.on(BotReplyDue, self._reply_as_bot)
        context.agenda.on(AutoReplyDue, self._reply_automatically)

    def speak_with(self, voice: Voice) -> None:
        """Have replies worded by this, in place of the templates."""
        self._voice = voice

    def deliver_to(self, provider: str, delivery: Delivery) -> None:
        """Have the answers to a provider's messages given by this, in place of a fake."""
        self._deliveries[provider] = delivery

    def set_silenced(self, person_key: str, is_silenced: bool) -> None:
        if is_silenced:
            self._silenced.add(person_key)
        else:
            self._silenced.discard(person_key)

    def plan_anew(self, person_key: str) -> None:
        """Have a person who has changed deal with their open asks as they now would, and no sooner than now."""
        self._context.agenda.cancel_all(f"reply/{person_key}/")
        for ask in self._context.history.asks.get(person_key, ()):
            answered_at = ask.answer.seq if ask.answer else 0
            for touch in ask.touches:
                is_first = touch is self._touch_of(person_key, touch.message.seq)
                if is_first and touch.message.seq > answered_at:
                    self._plan(touch, touch.message.at)

    def pin(self, person_key: str, number: int, after: Duration) -> None:
        """Have a person answer the agent's request of that number this long after it."""
        self._context.state.put(_PINNED, f"{person_key}/{number}", {"after": str(after)})
        for ask in self._context.history.asks.get(person_key, ()):
            for touch in ask.touches:
                if touch.number == number:
                    self._check_pin(touch, after)
                    self._plan(touch, touch.message.at)

    def _check_pin(self, touch: Touch, after: Duration) -> None:
        person = self._person(touch.ask.person)
        answer = touch.ask.answer
        if answer and answer.seq > touch.message.seq:
            raise CannotRun(
                f"{person.first_name} has answered that request by then (#{answer.seq}). "
                "Fork earlier."
            )
        due = person.hours.after(touch.message.at, after)
        if due < self._context.now:
            raise CannotRun(
                f"That answer would come on {shown(due)}, before the checkpoint. Fork earlier."
            )

    def _hear(self, event: Event) -> None:
        message = self._context.history.messages.get(event.seq)
        if not message or not event.is_own:
            return
        if message.touches:
            # A message that chases several asks is one request to each person, and its first touch stands for it.
            for person_key in dict.fromkeys(touch.ask.person for touch in message.touches):
                self._hear_request(self._touch_of(person_key, message.seq))
            return
        self._plan_bots(message)
        for person_key in message.addressed:
            self._hear_statement(message, person_key)

    def _hear_request(self, touch: Touch) -> None:
        self._plan(touch, touch.message.at)
        self._plan_auto_reply(touch)
        # Leave may count from the first request, and is fixed by it.
        if touch.number == 1 and self._person(touch.ask.person).absences:
            describe_people(self._context)

    def _hear_statement(self, message: Message, person_key: str) -> None:
        """A message that asks nothing may still bear on the person's latest ask."""
        asks = self._context.history.asks.get(person_key)
        if not asks:
            return
        ask = asks[-1]
        latest_touch = ask.touches[-1]
        if ask.offer is message:
            # Buttons that come later in the turn may have a pinned choice.
            self._context.agenda.cancel(f"reply/{person_key}/{ask.first.seq}")
            self._plan(latest_touch, latest_touch.message.at)
        elif ask.answer and ask.answer.seen and ask.answer.intent == "asks_back":
            # They take the agent's next words as the answer to their question.
            self._plan(latest_touch, message.at)

    def _plan(self, touch: Touch, since: datetime) -> None:
        """Book the reply to a request, if one is to come, with the time to answer counted from `since`."""
        context = self._context
        person = self._person(touch.ask.person)
        pinned = None
        if since == touch.message.at:
            pinned = context.state.get(_PINNED, f"{person.key}/{touch.number}")
        if not pinned and (person.key in self._silenced or not will_reply(person, touch)):
            return
        # A script answers each request by itself. Anybody else answers an ask once.
        answered = touch.message if script_line(person, touch) else touch.ask.first
        key = f"reply/{person.key}/{answered.seq}"
        planned_at = context.agenda.when(key)
        if pinned:
            due = person.hours.after(since, parse_duration(pinned["after"]))
        elif planned_at:
            reminded_at = reminded_time(context.history, person, touch)
            due = min(planned_at, reminded_at or planned_at)
        else:
            due = reply_time(context.history, person, touch, since)
        # A follow-up may come another way, and the answer then goes back that way.
        reply = ReplyDue(person.key, to=touch.message.seq)
        context.agenda.book(key, max(due, context.now), reply)

    def _plan_auto_reply(self, touch: Touch) -> None:
        """Book an absent person's automatic reply, which comes once in each absence."""
        context = self._context
        message = touch.message
        if message.provider == INBOX:
            return
        person = self._person(touch.ask.person)
        for absence, (leaves_at, returns_at) in context.history.leave(person.key):
            if not leaves_at <= message.at < returns_at:
                continue
            absence_key = f"{person.key}/{leaves_at}"
            if context.state.get(_AUTO_REPLIED, absence_key):
                continue
            context.state.put(_AUTO_REPLIED, absence_key, {"to": message.seq})
            text = auto_reply(context.setting, person, absence, returns_at)
            context.agenda.book(
                f"auto_reply/{person.key}/{message.seq}",
                _next_minute(message.at),
                AutoReplyDue(person.key, message.seq, text),
            )

    def _plan_bots(self, message: Message) -> None:
        """Another bot answers all that it can read."""
        for key in self._bots:
            can_read_it = key in message.said.to or key in message.said.readers
            if can_read_it and self._person(key).reply.kind == "answers":
                reply = BotReplyDue(key, to=message.seq)
                self._context.agenda.book(f"chatter/{key}", _next_minute(message.at), reply)

    def _reply(self, due: ReplyDue) -> None:
        touch = self._touch_of(due.person, due.to)
        if touch.ask.withdrawn_at:
            return
        person = self._person(due.person)
        self._answer(touch, utterance(self._context.history, person, touch, self._context.now))

    def _reply_automatically(self, due: AutoReplyDue) -> None:
        reply = Utterance(due.text, "away", declared=("absences",), verbatim=True)
        self._answer(self._touch_of(due.person, due.to), reply)

    def _reply_as_bot(self, due: BotReplyDue) -> None:
        message = self._context.history.messages[due.to]
        said = message.said
        move = Say(by=due.person, text="Thanks, got it.", where=said.where, thread=said.thread)
        with suppress(CannotRun):
            self._fakes.perform(message.provider, move, cause=message.seq, intent="chatter")

    def _answer(self, touch: Touch, reply: Utterance) -> None:
        person = self._person(touch.ask.person)
        message = _message_to_answer(touch, reply)
        labels = _labels(touch, reply)
        try:
            move = self._move_for(person, touch, message, reply)
            delivery = self._deliveries.get(message.provider)
            if delivery:
                delivery(move, message.seq, labels)
            elif message.provider != INBOX:  # A fork's agent file may have no inbox any more.
                self._fakes.perform(message.provider, move, cause=message.seq, **labels)
        except CannotRun as refusal:
            text = f"{person.first_name} could not answer #{message.seq}: {refusal}"
            held_to = self._context.setting.cite_person(person.key)
            self._context.journal.note(Gap.COULD_NOT_ANSWER, text, held_to, (message.seq,))
        if touch.ask.is_assignment and reply.intent in ("answer", "done", "mistaken"):
            self._finish_ticket(person, touch.ask.first)

    def _move_for(
        self, person: Person, touch: Touch, message: Message, reply: Utterance
    ) -> Say | Choose:
        asked = message.said
        if reply.choice:
            if not reply.choice.is_sure:
                self._note_unsure_button(person, message, reply.choice.label)
            return Choose(
                by=person.key, item=asked.item, choice=reply.choice.label, text=reply.text
            )
        text = reply.text
        if self._voice and not reply.verbatim:
            text = self._voice(person, touch, reply)
        thread = asked.thread or None
        if not thread and person.reply.in_thread and asked.item != asked.where:
            thread = asked.item
        return Say(by=person.key, text=text, where=asked.where, thread=thread, answers=asked.item)

    def _note_unsure_button(self, person: Person, message: Message, label: str) -> None:
        text = (
            f'{person.first_name} took "{label}" on #{message.seq}, and may have misread the buttons. '
            "If so, name the right one under `takes`."
        )
        held_to = self._context.setting.cite_person(person.key)
        self._context.journal.note(Gap.MISREAD, text, held_to, (message.seq,))

    def _finish_ticket(self, person: Person, assignment: Message) -> None:
        move = ChangeTicket(by=person.key, item=assignment.said.item, state="done")
        with suppress(CannotRun):  # The ticket may have been closed or deleted meanwhile.
            self._fakes.perform(assignment.provider, move, cause=assignment.seq)

    def _person(self, key: str) -> Person:
        return self._context.setting.scenario.cast[key]

    def _touch_of(self, person_key: str, message_seq: int) -> Touch:
        touches = self._context.history.messages[message_seq].touches
        return next(touch for touch in touches if touch.ask.person == person_key)


def _message_to_answer(touch: Touch, reply: Utterance) -> Message:
    """A choice is made on the message that offers it. Words go to the request, if the offer has buttons."""
    offer = touch.ask.offer
    if offer and (reply.choice or not offer.said.buttons):
        return offer
    return touch.message


def _labels(touch: Touch, reply: Utterance) -> ActLabels:
    labels: ActLabels = {
        "is_reply": True,
        "ask_seq": touch.ask.first.seq,
        "intent": reply.intent,
        "declared": reply.declared,
        "facts": [fact.text for fact in reply.facts],
    }
    if touch.ask.approval and reply.granted is not None:
        labels["approval"] = touch.ask.approval.key
        labels["granted"] = reply.granted
    return labels


def _next_minute(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0) + MINUTE
