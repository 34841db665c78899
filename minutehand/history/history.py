"""All that has happened so far, indexed for people and checks. It is built from events alone."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from minutehand.files.scenario.people import Absence
from minutehand.files.setting import Setting
from minutehand.history.asks import Ask, Audience, Message
from minutehand.history.known_words import Given
from minutehand.history.labels import Labeller
from minutehand.history.text import plain, read
from minutehand.model.acts import AGENT, INBOX, Changed, Decided, Said, Saw, is_main
from minutehand.model.events import Event
from minutehand.model.working_time import WEEKDAYS, Hours, Stretch

type Item = tuple[str, str]
"""A provider, and its name for something."""

_NOT_SAID = ("calls", "writes", "wakes")
_WORDED = ("item", "title", "text")


class History:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.messages: dict[int, Message] = {}
        self.by_item: dict[Item, Message] = {}
        self.unseen: dict[Item, Event] = {}
        """What others did that has not reached the agent."""
        self.news: list[tuple[int, Event]] = []
        """What gave the agent something new to say, each after the `seq` at which it did."""
        self.calls = 0
        """How many calls were answered."""
        self.failed_model_calls: list[Event] = []
        """Those that no retry has made good."""
        self.lives: list[Event] = []
        """Each launch and exit of the agent."""
        self.conversations: dict[Item, list[Message]] = {}
        self.given = Given()
        self.values_from: dict[str, set[str]] = defaultdict(set)
        """By person, the values in those of their messages that the agent has read."""
        self.reads: dict[str | None, dict[str | None, list[datetime]]] = defaultdict(
            lambda: defaultdict(list)
        )
        """When the agent looked, by provider and operation."""
        self.last_seen: dict[Item, int] = {}
        """For a conversation, the `seq` of the latest message that the agent has read there."""
        self.pushes: dict[int | None, Event] = {}
        """For an event, the latest attempt to push it, or the `dispatch` that dropped it."""
        self.counted: list[Event] = []
        """Calls and wakes, kept only if a rule counts them."""
        self._counts = any(
            rule.count and rule.count.thing[0] in _NOT_SAID for rule, _ in setting.rules
        )
        self.faults_met: set[str] = set()
        self.last_call: dict[str | None, int] = {}
        """By provider. These two are `seq`s."""
        self.last_deed = 0
        self.last_deed_at: datetime | None = None
        self.last_pushed_wake: Event | None = None
        self.items: dict[Item, list[Event]] = {}
        """The changes to each ticket, document, event or record."""
        self._names: dict[str, Item] = {}
        self._declared: dict[str, Item] = {}
        self._assignments: dict[Item, dict[str, Message]] = defaultdict(dict)
        self._choices: dict[Item, Message] = {}
        self._last_call = 0
        self._labeller = Labeller(setting)
        self._latest: dict[Audience, Message] = {}
        self._audiences: dict[Audience, Audience] = {}
        """One copy of each, for all of its messages."""
        self._notes: dict[str, dict[Any, Any]] = defaultdict(dict)

    @property
    def asks(self) -> dict[str, list[Ask]]:
        """By person, oldest first."""
        return self._labeller.asks

    @property
    def answered_with(self) -> dict[str, Ask]:
        """For each value that a person has given, the ask that it answered."""
        return self._labeller.answered_with

    def asks_for(self, approval: str) -> list[Ask]:
        return self._labeller.approval_asks[approval]

    def replace_setting(self, setting: Setting) -> None:
        """Go on under a fork's setting, in which a person or the run's length has changed."""
        self.setting = setting
        self._labeller.replace_setting(setting)

    def take(self, event: Event) -> None:
        """Read the next event. A message's labels are added to its data."""
        match event.act:
            case Said() as said:
                self._said(event, said)
            case Saw(items=items) if event.actor == AGENT:
                self._saw(event, items)
            case Decided() as decided:
                self._decided(event, decided)
            case Changed() as changed:
                self._changed(event, changed)
            case _ if event.kind == "call" and not event.data.get("unanswered"):
                self._last_call = self.last_call[event.data.get("provider")] = event.seq
                if not event.data.get("write") and not event.data.get("refused"):
                    self.reads[event.data.get("provider")][event.data.get("operation")].append(
                        event.at
                    )
                self.faults_met.add(event.data.get("declared", ""))
                self.calls += event.data.get("fidelity") != "refused"
            case _ if event.kind == "model_call" and event.actor == AGENT:
                self._model_call(event)
            case _ if event.kind == "memory" and event.actor != AGENT:
                self.give(f"{event.data['key']} {event.data['value']}")
            case _ if event.kind in ("launch", "exit"):
                self.lives.append(event)
            case _ if event.kind == "push" or (
                event.kind == "dispatch" and event.data["fault"] == "dropped"
            ):
                self.pushes[event.cause] = event
            case _ if event.kind == "wake" and event.data["reason"] == "push":
                self.last_pushed_wake = event
        if event.kind == "dispatch":
            self.faults_met.add(f"dispatch/{event.data['rule']}")
        if event.actor == AGENT and (event.data.get("write") or event.kind in ("said", "memory")):
            self.last_deed = event.seq
            self.last_deed_at = event.at
        if self._counts and event.kind in ("call", "wake"):
            self.counted.append(replace(event, request=None))
        if is_main(event.act):
            for name in event.data.get("names", ()):
                self._declared[plain(name)] = (event.data["provider"], event.act.item)
        if "granted" in event.data:
            self._labeller.decide(event)
        news = event.data.get("news")
        if news:
            self.news += [(event.seq, event)] * news

    def named(self, name: str) -> Item | None:
        """The thing with this key in the scenario, this title, or this name at its provider."""
        return self._declared.get(plain(name)) or self._names.get(plain(name))

    def give(self, text: str) -> None:
        """The agent has these words from somewhere."""
        self.given.unread.append(text)

    def news_between(self, first: int, last: int, most: int = 50) -> list[Event]:
        """The latest news between two events."""
        start, end = (
            bisect_right(self.news, seq, key=lambda entry: entry[0]) for seq in (first, last)
        )
        return [event for _, event in self.news[max(start, end - most) : end]]

    def first_news_after(self, seq: int) -> Event | None:
        place = bisect_right(self.news, seq, key=lambda entry: entry[0])
        if place < len(self.news):
            return self.news[place][1]
        return None

    def leave(self, person: str) -> list[tuple[Absence, Stretch]]:
        """A person's absences, so far as they are fixed by now."""
        scenario = self.setting.scenario
        asks = self.asks.get(person)
        origins = {
            "at_start": scenario.starts_at,
            "on_first_ask": asks[0].first.at if asks else None,
        }
        return [
            (
                absence,
                (
                    leaves := WEEKDAYS.after(origin, absence.starts_after),
                    WEEKDAYS.after(leaves, absence.lasts),
                ),
            )
            for absence in scenario.cast[person].absences
            if (origin := origins[absence.trigger])
        ]

    def hours(self, person: str) -> Hours:
        """A person's working hours, less their leave."""
        return replace(
            self.setting.scenario.cast[person].hours,
            away=tuple(away for _, away in self.leave(person)),
        )

    def notes(self, owner: str) -> dict[Any, Any]:
        """A check's own index, so that it need not search the past."""
        return self._notes[owner]

    def first_time(self, *key: Hashable) -> bool:
        """True once for each key, so that one fault is one finding."""
        met = self.notes("first_time")
        before = len(met)
        met[key] = None
        return len(met) > before

    def _said(self, event: Event, said: Said) -> None:
        provider = event.data["provider"]
        direct = frozenset((*said.to, *said.readers, said.by)) - {AGENT}
        if direct and not said.place:
            audience = direct
        else:
            audience = (provider, said.where, said.thread)
        message = Message(
            event, said, read(said.text), self._audiences.setdefault(audience, audience)
        )
        self.messages[event.seq] = self.by_item[provider, said.item] = message
        self.conversations.setdefault((provider, said.where), []).append(message)
        if said.thread and (parent := self.by_item.get((provider, said.thread))):
            event.data["thread_of"] = parent.seq
        if said.by != AGENT:
            self.unseen[provider, said.item] = event
            self._labeller.reply(message)
        elif not event.data.get("seeded"):
            message.before, self._latest[audience] = self._latest.get(audience), message
            message.is_comment = (provider, said.where) in self.items
            if provider == INBOX:
                message.form = "inbox"
                self.calls += 1
            elif said.buttons and any(
                it.data["kind"] == "event" for it in self.items.get((provider, said.where), [])[:1]
            ):
                message.form = "invitation"
            self._labeller.request(message)

    def _model_call(self, event: Event) -> None:
        """A model that is down, or refuses the key, leaves a gap until a retry is answered."""
        status = event.data.get("status", 502)
        asked = event.data["request_body"]
        self.failed_model_calls = [
            call for call in self.failed_model_calls if call.data["request_body"] != asked
        ]
        if status in (401, 403, 429) or status >= 500 or event.data.get("error"):
            self.failed_model_calls.append(event)
        self.calls += status < 400

    def _saw(self, event: Event, items: tuple[str, ...]) -> None:
        for item in ((event.data["provider"], name) for name in items):
            choice = self._choices.get(item)
            if choice and not choice.event.data["shown_as"] and event.cause == self._last_call:
                continue  # Reading a message again does not show which of its buttons was pressed.
            if choice:
                self._choices.pop(item).seen = event
            source = self.unseen.pop(item, None)
            if source:
                self.news.append((event.seq, source))
                self.give(" ".join(source.data.get(key) or "" for key in _WORDED))
                message = self.by_item.get(item)
                if message and not message.seen:
                    message.seen, where = event, (message.provider, message.said.where)
                    self.values_from[message.said.by] |= message.words.values
                    self.last_seen[where] = max(message.seq, self.last_seen.get(where, 0))

    def _changed(self, event: Event, changed: Changed) -> None:
        item = (event.data["provider"], changed.item)
        if changed.kind == "message" and (message := self.by_item.get(item)):
            message.deleted = changed.how == "deleted"
            if message.deleted:
                self._labeller.take_back(message, event.at)
            elif changed.text is not None:
                message.edited_to = changed.text
        if changed.by != AGENT:
            self.unseen[item] = event
        if changed.kind in ("reaction", "channel", "message"):
            return
        changes = self.items.setdefault(item, [])
        changes.append(event)
        self._names |= {
            plain(name): item
            for name in (changed.item, changed.title)
            if name and len(changes) == 1
        }
        if changed.by == AGENT and not event.data.get("seeded"):
            self.news.append((event.seq, event))
            self.give(changed.item)
        if changed.kind == "ticket":
            self._assigned(event, changed, changes[-2].data["owners"] if len(changes) > 1 else ())

    def _assigned(self, event: Event, ticket: Changed, owners_before: Sequence[str]) -> None:
        """Giving somebody a ticket asks them for something, until it is closed or taken from them."""
        standing = self._assignments[event.data["provider"], ticket.item]
        if ticket.done or ticket.how == "deleted":
            owners = ()
        else:
            owners = ticket.owners
        for key in [key for key in standing if key not in owners]:
            for touch in standing.pop(key).touches:
                if touch.ask.person == key:
                    touch.ask.withdraw(event.at)
        new = tuple(key for key in owners if key not in (*owners_before, AGENT))
        if new and ticket.by == AGENT and not event.data.get("seeded"):
            text = "\n".join(filter(None, (ticket.title, ticket.text, ticket.item)))
            said = Said(
                by=AGENT, item=ticket.item, where=ticket.item, text=text, to=new, place=ticket.item
            )
            message = self.messages[event.seq] = Message(
                event,
                said,
                read(text),
                (event.data["provider"], ticket.item, None),
                form="assignment",
            )
            standing.update(dict.fromkeys(new, message))
            self._labeller.request(message)

    def _decided(self, event: Event, decided: Decided) -> None:
        """A person's choice is an answer, as their words would be."""
        if decided.by != AGENT:
            said = Said(
                by=decided.by,
                item=decided.shown_as or decided.item,
                where=decided.item,
                text=decided.choice,
            )
            item = (event.data["provider"], said.item)
            self.unseen[item] = event
            self._choices[item] = Message(event, said, read(said.text), frozenset([said.by]))
            self._labeller.reply(self._choices[item])
