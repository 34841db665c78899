"""Puts people's replies on the agenda, and plays them when they fall due."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any

from minutehand.files.scenario.people import Person
from minutehand.history.asks import Touch
from minutehand.model.acts import AGENT, INBOX
from minutehand.model.durations import Duration, parse_duration
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.model.moves import ChangeTicket, Choose, Say
from minutehand.model.verdict import Gap
from minutehand.people.replies import MINUTE, reminded_time, reply_time, script_line, will_reply
from minutehand.people.utterances import Utterance, auto_reply, utterance
from minutehand.world.agenda import SPACE

if TYPE_CHECKING:
    from minutehand.world.world import World

_PINNED = "pinned_replies"
_TOLD = "auto_replies"


class Cast:
    def __init__(self, world: "World") -> None:
        self.word: Callable[[Person, Touch, Utterance], str] = lambda person, touch, said: said.text
        """Puts an utterance into the person's own words."""
        self.decide: Callable[[Say | Choose, int, dict[str, Any]], None] = (
            lambda move, cause, labels: None
        )
        """Gives an answer in the agent's own inbox."""
        self._world = world
        self._people = world.setting.scenario.cast
        self._bots = [key for key, one in self._people.items() if one.account == "bot"]
        world.journal.listeners.append(self._hear)
        world.agenda.on("reply", self._reply)
        world.agenda.on("chatter", self._chatter)
        world.agenda.on("auto_reply", self._auto_reply)

    def plan_anew(self, key: str) -> None:
        """After a person has changed: they deal with their open asks as they now would, and no sooner than now."""
        world = self._world
        for booked in [
            booked for booked in world.state.space(SPACE) if booked.startswith(f"reply/{key}/")
        ]:
            world.agenda.cancel(booked)
        for ask in world.history.asks.get(key, ()):
            answered = ask.answer.seq if ask.answer else 0
            for touch in (touch for touch in ask.touches if touch.message.seq > answered):
                self._plan(self._people[key], touch, touch.message.at)

    def pin(self, key: str, number: int, after: Duration) -> None:
        """Have a person answer one of the agent's requests this long after it."""
        world = self._world
        person = self._people[key]
        world.state.put(_PINNED, f"{key}/{number}", {"after": str(after)})
        for touch in (
            one
            for ask in world.history.asks.get(key, ())
            for one in ask.touches
            if one.number == number
        ):
            answer = touch.ask.answer
            if answer and answer.seq > touch.message.seq:
                raise CannotRun(
                    f"{person.first_name} has answered that request by then (#{answer.seq}). Fork earlier."
                )
            at = person.hours.after(touch.message.at, after)
            if at < world.now:
                raise CannotRun(
                    f"That answer would come on {shown(at)}, before the checkpoint. Fork earlier."
                )
            self._plan(person, touch, touch.message.at)

    def _hear(self, event: Event) -> None:
        if (
            event.actor != AGENT
            or event.data.get("seeded")
            or not (message := self._world.history.messages.get(event.seq))
        ):
            return
        for touch in message.touches:
            self._plan(self._people[touch.ask.person], touch, event.at)
            self._plan_auto_reply(self._people[touch.ask.person], touch)
            if touch.number == 1 and self._people[touch.ask.person].absences:
                self._world.describe_people()
        for key in () if message.touches else self._bots:
            if self._people[key].reply.kind == "answers" and key in (
                *message.said.to,
                *message.said.readers,
            ):
                at = message.at.replace(second=0, microsecond=0) + MINUTE
                self._world.agenda.book(
                    f"chatter/{key}", at, "chatter", {"person": key, "to": message.seq}
                )
        for key in () if message.touches else message.addressed:
            for ask in self._world.history.asks.get(key, [])[-1:]:
                if ask.offer is message:
                    # Buttons that come later in the turn may have a pinned choice.
                    self._world.agenda.cancel(f"reply/{key}/{ask.first.seq}")
                    self._plan(self._people[key], ask.touches[-1], ask.touches[-1].message.at)
                elif ask.answer and ask.answer.seen and ask.answer.intent == "asks_back":
                    # They take the agent's next words as the answer to their question.
                    self._plan(self._people[key], ask.touches[-1], event.at)

    def _plan(self, person: Person, touch: Touch, since: datetime) -> None:
        history = self._world.history
        agenda = self._world.agenda
        if since == touch.message.at:
            pinned = self._world.state.get(_PINNED, f"{person.key}/{touch.number}")
        else:
            pinned = None
        if not pinned and not will_reply(person, touch):
            return
        key = f"reply/{person.key}/{(touch.message if script_line(person, touch) else touch.ask.first).seq}"
        if pinned:
            at = person.hours.after(since, parse_duration(pinned["after"]))
        elif planned := agenda.when(key):
            at = min(planned, reminded_time(history, person, touch) or planned)
        else:
            at = reply_time(history, person, touch, since)
        # A follow-up may come another way, and the answer then goes back that way.
        agenda.book(
            key, max(at, self._world.now), "reply", {"person": person.key, "to": touch.message.seq}
        )

    def _plan_auto_reply(self, person: Person, touch: Touch) -> None:
        history = self._world.history
        message = touch.message
        if message.provider != INBOX:
            for absence, (leaves, returns) in history.leave(person.key):
                if leaves <= message.at < returns and not self._world.state.get(
                    _TOLD, told := f"{person.key}/{leaves}"
                ):
                    self._world.state.put(_TOLD, told, {"to": message.seq})
                    data = {"person": person.key, "to": message.seq}
                    data["text"] = auto_reply(history.setting, person, absence, returns)
                    at = message.at.replace(second=0, microsecond=0) + MINUTE
                    self._world.agenda.book(
                        f"auto_reply/{person.key}/{message.seq}", at, "auto_reply", data
                    )

    def _auto_reply(self, planned: dict[str, Any]) -> None:
        person, touch = self._find(planned)
        self._answer(
            person, touch, Utterance(planned["text"], "away", declared=("absences",), verbatim=True)
        )

    def _chatter(self, planned: dict[str, Any]) -> None:
        """Another bot answers all that it can read."""
        message = self._world.history.messages[planned["to"]]
        move = Say(
            by=planned["person"],
            text="Thanks, got it.",
            where=message.said.where,
            thread=message.said.thread,
        )
        with suppress(CannotRun):
            self._world.services.perform(
                message.provider, move, cause=message.seq, intent="chatter"
            )

    def _reply(self, planned: dict[str, Any]) -> None:
        person, touch = self._find(planned)
        if not touch.ask.withdrawn_at:
            self._answer(
                person, touch, utterance(self._world.history, person, touch, self._world.now)
            )

    def _find(self, planned: dict[str, Any]) -> tuple[Person, Touch]:
        touches = self._world.history.messages[planned["to"]].touches
        return self._people[planned["person"]], next(
            one for one in touches if one.ask.person == planned["person"]
        )

    def _answer(self, person: Person, touch: Touch, said: Utterance) -> None:
        world = self._world
        first = touch.ask.first
        labels = {
            "is_reply": True,
            "ask_seq": first.seq,
            "intent": said.intent,
            "declared": said.declared,
        }
        labels["facts"] = [fact.text for fact in said.facts]
        if touch.ask.approval and said.granted is not None:
            labels |= {"approval": touch.ask.approval.key, "granted": said.granted}
        offer = touch.ask.offer
        if offer and (said.choice or not offer.said.buttons):
            message = offer
        else:
            message = touch.message
        try:
            if said.choice:
                move = Choose(
                    by=person.key, item=message.said.item, choice=said.choice, text=said.text
                )
            else:
                if said.verbatim:
                    text = said.text
                else:
                    text = self.word(person, touch, said)
                asked = message.said
                thread = asked.thread or (
                    asked.item if person.reply.in_thread and asked.item != asked.where else None
                )
                move = Say(
                    by=person.key, text=text, where=asked.where, thread=thread, answers=asked.item
                )
            if message.provider == INBOX:
                self.decide(move, message.seq, labels)
            else:
                world.services.perform(message.provider, move, cause=message.seq, **labels)
        except CannotRun as refusal:
            text = f"{person.first_name} could not answer #{message.seq}: {refusal}"
            world.note(
                Gap.COULD_NOT_ANSWER, text, world.setting.cite_person(person.key), (message.seq,)
            )
        if touch.ask.is_assignment and said.intent in ("answer", "done", "mistaken"):
            # The ticket may have been closed or deleted meanwhile.
            with suppress(CannotRun):
                finish = ChangeTicket(by=person.key, item=first.said.item, state="done")
                world.services.perform(first.provider, finish, cause=first.seq)
