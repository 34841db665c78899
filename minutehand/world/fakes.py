"""The fakes of one world. Each comes into being when it is first needed, and what it does becomes events."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any

from minutehand.fake import Fake
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.acts import (
    AGENT,
    Act,
    Booked,
    Changed,
    Decided,
    Refused,
    Said,
    Saw,
    Unbooked,
    is_main,
)
from minutehand.model.events import Event, act_data
from minutehand.model.moves import Enrol, Move
from minutehand.model.outcome import Later, Outcome
from minutehand.model.state import State
from minutehand.record.redact import Redactor
from minutehand.router.catalog import Catalog
from minutehand.world.agenda import Agenda
from minutehand.world.dispatch import Dispatcher
from minutehand.world.journal import Journal

_OPENED = "providers"


class Services:
    def __init__(
        self,
        scenario: Scenario,
        catalog: Catalog,
        state: State,
        agenda: Agenda,
        journal: Journal,
        redactor: Redactor,
    ) -> None:
        self._scenario = scenario
        self._catalog = catalog
        self._state = state
        self._agenda = agenda
        self._journal = journal
        self._redactor = redactor
        self._fakes: dict[str, Fake] = {}
        self._firing: str | None = None
        """The key of the agent's booking that is firing, under which a recurring one books its next turn."""
        self.on_outcome: Callable[[str], None] = lambda provider: None
        self.dispatcher = Dispatcher(scenario.dispatch, state, agenda, journal)
        agenda.on("later", self._fall_due)

    def __getitem__(self, provider: str) -> Fake:
        if provider not in self._fakes:
            scenario = self._scenario
            fake = Fake(
                self._catalog.load(provider), self._state, scenario.seed, scenario.rate_limits
            )
            self._fakes[provider] = fake
            if not self._state.get(_OPENED, provider):
                self._state.put(_OPENED, provider, {"name": provider})
                self._enrol(fake)
        return self._fakes[provider]

    def perform(
        self,
        provider: str,
        move: Move,
        *,
        at: datetime | None = None,
        cause: int | None = None,
        **labels: Any,
    ) -> list[Event]:
        """Play a move. `labels` go into the data of its events."""
        return self.take(
            provider, self[provider].perform(move, at or self._journal.now), cause, at, **labels
        )

    def make(
        self, provider: str, move: Move, names: Iterable[str | None], **labels: Any
    ) -> str | None:
        """Play a move that makes something, which the scenario knows by `names`. Gives its item."""
        listed = list(filter(None, names))
        known = {"names": listed} if listed else {}
        acts = [event.act for event in self.perform(provider, move, **known, **labels)]
        return next((act.item for act in acts if is_main(act)), None)

    def take(
        self,
        provider: str,
        outcome: Outcome,
        cause: int | None,
        at: datetime | None = None,
        **labels: Any,
    ) -> list[Event]:
        """Enter what a fake did."""
        self._redactor.minted.update(outcome.minted)
        self._redactor.learn(outcome.secrets)
        self.on_outcome(provider)
        for key in outcome.cancelled:
            self._agenda.cancel(f"{provider}/{key}")
        for later in outcome.booked:
            data = {
                "provider": provider,
                "key": later.key,
                "name": later.name,
                "data": later.data,
                "cause": cause,
            }
            data["wakes"] = later.key == self._firing or any(
                isinstance(act, Booked) for act in outcome.acts
            )
            self._agenda.book(f"{provider}/{later.key}", later.at, "later", data)
        events = []
        for whole in outcome.acts:
            act = self._unless_known(home := self._home(provider, whole), whole)
            if not act:
                continue
            data = {"provider": home, "operation": outcome.operation, **act_data(act), **labels}
            if home != provider:
                data["through"] = provider
            if act.by == AGENT:
                data["summary"] = _summary(act)
            kind = type(act).__name__.lower()
            events.append(self._journal.add(kind, data, actor=act.by, cause=cause, act=act, at=at))
        if outcome.pushes and not labels.get("seeded"):
            self.dispatcher.send(provider, outcome, events[0].seq if events else cause)
        return events

    def _home(self, provider: str, act: Act) -> str:
        manifest = self._catalog.entry(provider).manifest
        if isinstance(act, Saw):
            item = next(iter(act.items), "")
        else:
            item = getattr(act, "item", "")
        if manifest.acts_as and item.startswith(manifest.acts_as_for):
            return manifest.acts_as
        return provider

    def _unless_known(self, provider: str, act: Act) -> Act | None:
        """A poll shows the same items again and again. Only the first sight of each is an event."""
        if not isinstance(act, Saw):
            return act
        unseen = self._journal.history.unseen
        items = tuple(item for item in act.items if (provider, item) in unseen)
        if items and act.by == AGENT:
            return replace(act, items=items)
        return None

    def _enrol(self, fake: Fake) -> None:
        if fake.can(Enrol):
            for person in self._scenario.people:
                details = {
                    "key": person.key,
                    "name": person.name,
                    "email": person.email,
                    "title": person.title,
                }
                move = Enrol(**details, timezone=str(person.hours.zone), account=person.account)
                fake.perform(move, self._scenario.starts_at)

    def _fall_due(self, booked: dict[str, Any]) -> None:
        """`dispatch` meets what the agent booked, and not a provider's own timers."""
        provider = booked["provider"]
        cause = booked["cause"]
        now = self._journal.now
        later = Later(booked["key"], now, booked["name"], booked["data"])
        key = f"{provider}/{booked['key']}"
        if booked["wakes"] and not booked.get("met"):
            rule = self.dispatcher.rule_for("booked", provider, cause)
        else:
            rule = None
        if rule and rule.fault == "late":
            return self._agenda.book(key, now + rule.by.nominal, "later", booked | {"met": "late"})
        if rule and rule.fault == "twice":
            self._agenda.book(
                f"{key}/again/{now}", now + rule.by.nominal, "later", booked | {"met": "twice"}
            )
        outcome = self[provider].fire(later, now, lost=bool(rule and rule.fault == "dropped"))
        # A message that the service sends a second time is no duplicate of the agent's.
        is_ours = booked.get("met") == "twice" and any(
            isinstance(act, Said) for act in outcome.acts
        )
        self._firing = later.key if booked["wakes"] else None
        self.take(provider, outcome, cause, None, **({"news": True} if is_ours else {}))
        self._firing = None
        return None


def _summary(act: Act) -> str:
    match act:
        case Said():
            return act.text[:200]
        case Changed():
            if act.state and act.how == "updated":
                state = f", now {act.state}"
            else:
                state = ""
            return f"{act.how} {act.kind} {act.title or act.text or act.item}"[:200] + state
        case Booked():
            return f"booked for {act.due:%a %d %b %H:%M}: {act.text or act.item}"[:200]
        case Unbooked():
            return f"cancelled booking {act.item}"
        case Decided():
            return f"chose {act.choice} on {act.item}"
        case Refused():
            return f"refused: {act.code}"
        case Saw():
            return f"read {len(act.items)} new"
