"""Takes a person's decision to the agent's inbox."""

from datetime import timedelta

from minutehand.engine.inboxes.client import InboxClient, what_it_answered
from minutehand.engine.inboxes.items import DECIDED, WAITING
from minutehand.engine.session import Session
from minutehand.files.agent_file.inboxes import Inbox, fill_json
from minutehand.model.acts import AGENT, INBOX, Decided, Said, Saw
from minutehand.model.errors import CannotRun
from minutehand.model.event_data import ActLabels
from minutehand.model.events import CallEvent, Event, ModelCallEvent, SaidEvent
from minutehand.model.moves import Choose, Say
from minutehand.model.state import Doc
from minutehand.model.verdict import Gap
from minutehand.model.wire import Response
from minutehand.world.agenda_entries import DecisionRetry, DecisionTurn

_TRY_AGAIN_AFTER = timedelta(minutes=15)


class Decisions:
    """Sends each decision in its turn, and enters it as the person's act once it has left."""

    def __init__(self, session: Session, client: InboxClient) -> None:
        self._session = session
        self._context = session.context
        self._client = client
        self._inboxes = self._context.setting.agent.inboxes
        self._places = {inbox.name: place for place, inbox in enumerate(self._inboxes)}
        self._unseen: dict[int, str] = {}
        """By its event: the item by which a decision that is on its way will be shown to the agent."""
        self._working_places: set[int] = set()
        """The inboxes that have taken a decision."""
        self._context.agenda.on(DecisionRetry, self._retry)
        self._context.agenda.on(DecisionTurn, self._send)
        self._context.journal.subscribe(self._hear)

    def deliver(self, move: Say | Choose, cause: int, labels: ActLabels) -> None:
        """Give a person's answer to the item whose event is `cause`. Raises `CannotRun` if words will not do there."""
        if isinstance(move, Choose):
            key = move.item
            choice = move.choice
        else:
            assert move.where
            key = move.where
            choice = None
        offered = self._context.history.messages[cause].said.buttons
        if offered and not choice:
            raise CannotRun(
                f'none of its choices ({", ".join(offered)}) means "{move.text}" '
                "Name one in `choices`."
            )
        self._wait_for_a_turn(DecisionTurn(key, move.by, choice, move.text, cause, labels))

    def _retry(self, retry: DecisionRetry) -> None:
        self._wait_for_a_turn(DecisionTurn(**retry.as_data()))

    def _wait_for_a_turn(self, decision: DecisionTurn) -> None:
        key = f"inbox_turn/{decision.key}/{decision.by}"
        self._context.agenda.book(key, self._session.take_turn(), decision)

    def _send(self, decision: DecisionTurn) -> None:
        row = self._context.state.get(WAITING, decision.key)
        if not row or row["inbox"] not in self._places:
            return
        place = self._places[row["inbox"]]
        inbox = self._inboxes[place]
        values = self._values(decision, inbox, row["item"])
        if "{credential}" in inbox.decide.templates and not values["credential"]:
            name = self._context.setting.name(decision.by)
            self._report(place, f"{name} has no `credential` in the scenario.", decision.cause)
            return

        def done(response: Response | None) -> None:
            self._answered(place, event.seq, response)

        if not self._client.send(inbox.decide, inbox.decide.method or "POST", values, done):
            self._found_nobody(decision, place)
            return
        # It counts from now, since the agent may act on it before it answers.
        event = self._enter(decision)
        self._session.wake("decision", event.seq)

    def _values(self, decision: DecisionTurn, inbox: Inbox, item: Doc) -> Doc:
        """What the templates of `decide` may use."""
        choices = inbox.offered(item)
        return {
            **self._client.values_for(decision.by),
            "item": item,
            "id": fill_json(inbox.id, {"item": item}),
            "text": decision.text,
            "choice": choices.get(decision.choice) if decision.choice is not None else None,
        }

    def _found_nobody(self, decision: DecisionTurn, place: int) -> None:
        """Try again later. If the list comes from the same server, the watcher reports that it is down."""
        inbox = self._inboxes[place]
        is_another_server = _server_of(inbox.decide.url) != _server_of(inbox.source.url)
        if is_another_server and self._session.running_since:
            self._report(place, "no web server of the agent's answers there.", decision.cause)
        self._context.agenda.book(
            f"inbox_decision/{decision.key}",
            self._context.now + _TRY_AGAIN_AFTER,
            DecisionRetry(**decision.as_data()),
        )

    def _enter(self, decision: DecisionTurn) -> Event:
        key = decision.key
        self._context.state.delete(WAITING, key)
        self._context.state.put(DECIDED, key, {"by": decision.by})
        answer_item = f"{key}/answer"
        if decision.choice:
            act = Decided(by=decision.by, item=key, choice=decision.choice, shown_as=answer_item)
        else:
            act = Said(by=decision.by, item=answer_item, where=key, text=decision.text, to=(AGENT,))
        labels = {**decision.labels, "text": decision.text}
        event = self._context.journal.add_act(act, INBOX, INBOX, labels, cause=decision.cause)
        self._unseen[event.seq] = answer_item
        return event

    def _answered(self, place: int, seq: int, response: Response | None) -> None:
        if not response or response.status < 400:
            self._working_places.add(place)
            self._show(seq)
            return
        self._unseen.pop(seq, None)
        # An item that has expired is part of life. A stream never says so beforehand.
        is_gone = response.status == 404 and place in self._working_places
        has_expired = is_gone or response.status in (409, 410)
        answer = what_it_answered(response)
        if has_expired or response.status >= 500:
            message = f"The inbox did not take #{seq}: {answer}."
            self._context.journal.note(Gap.DECISION_LOST, message, self._held_to(place), (seq,))
        else:
            self._report(place, f"{answer}. Check `decide`, or whether the item had expired.", seq)

    def _hear(self, event: Event) -> None:
        """Whatever the agent does next, it does knowing the decisions that are on their way."""
        is_new_item = isinstance(event, SaidEvent) and event.data["provider"] == INBOX
        if is_new_item or isinstance(event, CallEvent | ModelCallEvent):
            for seq in list(self._unseen):
                self._show(seq)

    def _show(self, seq: int) -> None:
        item = self._unseen.pop(seq, None)
        if item:
            seen = Saw(by=AGENT, items=(item,))
            self._context.journal.add_act(seen, INBOX, INBOX, {"summary": "read 1 new"}, cause=seq)

    def _report(self, place: int, why: str, seq: int) -> None:
        context = self._context
        if context.history.first_time("dead decide", place):
            url = self._inboxes[place].decide.url
            message = context.record.redactor.text(f"A decision could not be given at {url}: {why}")
            context.journal.note(Gap.DEAD_INBOX, message, self._held_to(place), (seq,))

    def _held_to(self, place: int) -> str:
        return self._context.setting.agent_source.cite("inboxes", place, "decide")


def _server_of(url: str) -> str:
    return url.split("/")[2]
