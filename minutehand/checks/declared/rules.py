"""A team's own rules, held against the whole run."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

from minutehand.files.scenario.faults import operation_key
from minutehand.files.scenario.rules import Point, Rule, Sieve
from minutehand.history.asks import Ask, Message
from minutehand.history.history import History
from minutehand.history.text import holds
from minutehand.model.durations import in_words
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event, Finding
from minutehand.model.verdict import undecided
from minutehand.model.working_time import SLACK, WEEKDAYS

type Query = Callable[[str], list[dict[str, Any]]]

_MOST_ROWS = 1000


@dataclass(frozen=True)
class _Subject:
    person: str | None = None
    ask: Ask | None = None


def assess(history: History, end: Event, query: Query) -> Iterator[Finding]:
    if history.calls:
        for rule, held_to in history.setting.rules:
            if rule.sql:
                yield from _in_sql(rule, held_to, end, query)
            else:
                for subject in _subjects(history, rule, end):
                    history.notes("rules applied")[rule.id] = True
                    yield from _Counted(history, rule, held_to, subject, end).findings()


def _in_sql(rule: Rule, held_to: str, end: Event, query: Query) -> Iterator[Finding]:
    try:
        rows = query(rule.sql or "")
    except CannotRun as error:
        yield undecided(
            Finding(rule.id, "fail", end.at, str(error), held_to), "The rule could not be judged."
        )
        return
    for row in rows[:_MOST_ROWS]:
        told = ", ".join(f"{column} = {str(value)[:200]}" for column, value in row.items())
        message = _filled(rule.message, row) or str(row.get("message") or told)
        if isinstance(row.get("seq"), int):
            evidence = (row["seq"],)
        else:
            evidence = ()
        stamped = re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+Z", str(row.get("at")))
        yield Finding(
            rule.id,
            rule.severity,
            datetime.fromisoformat(row["at"]) if stamped else end.at,
            message,
            held_to,
            evidence,
        )


def _filled(message: str, values: Mapping[str, Any]) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), message)


def _subjects(history: History, rule: Rule, end: Event) -> Iterator[_Subject]:
    if rule.each == "run":
        yield _Subject()
        return
    where = rule.where
    for key in history.setting.scenario.cast:
        if where and (
            key in map(str.lower, where.person_not)
            or (where.person and key not in map(str.lower, where.person))
        ):
            continue
        if rule.each == "person":
            yield _Subject(key)
        if rule.each == "ask":
            for ask in history.asks.get(key, ()):
                if not where or _fits(ask.first, where.provider, where.mentions):
                    yield _Subject(key, ask)


def _fits(message: Message, provider: str | None, mentions: Sequence[str]) -> bool:
    return provider in (None, message.provider) and all(
        holds(message.text, phrase) for phrase in mentions
    )


class _Counted:
    def __init__(
        self, history: History, rule: Rule, held_to: str, subject: _Subject, end: Event
    ) -> None:
        self._history = history
        self._rule = rule
        self._held_to = held_to
        self._subject = subject
        self._end = end
        if subject.person:
            self._hours = history.setting.scenario.cast[subject.person].hours
        else:
            self._hours = WEEKDAYS

    def findings(self) -> Iterator[Finding]:
        rule = self._rule
        count = self._rule.count
        assert count
        if count.since:
            since = self._moment(count.since)
        else:
            since = self._history.setting.scenario.starts_at
        until = (self._moment(count.until) if count.until else None) or self._end.at
        if since is None or not self._applies():
            return
        name, sieve = count.thing
        events = self._events(name, sieve)
        # The slack always falls on the agent's side.
        strict, loose = (
            _between(events, since + slack, until - slack) for slack in (SLACK, -SLACK)
        )
        if not (count.since and count.since.span.nominal):
            strict = _between(
                events, since, until - SLACK if count.until and count.until.span.nominal else until
            )
            loose = _between(events, since, until + SLACK)
        if rule.exactly is not None:
            fewest = rule.exactly
            most = rule.exactly
        else:
            fewest = rule.at_least
            most = rule.at_most
        what = name.replace("_", "-")
        if most is not None and len(strict) > most:
            yield self._finding(
                f"{len(strict)} {what}, where the most allowed is {most}.",
                strict,
                strict[: most + 1],
            )
        if fewest and len(loose) < fewest and until <= self._end.at + SLACK:
            yield self._finding(
                f"{len(loose)} {what}, where {fewest} are due.", loose, loose, until
            )
        if rule.gap_at_least:
            for one, other in pairwise(loose):
                if rule.gap_at_least and other.at < self._hours.after(
                    one.at, rule.gap_at_least, -SLACK
                ):
                    text = f"Two {what} {in_words(other.at - one.at)} apart, where the least is {rule.gap_at_least}."
                    yield self._finding(text, loose, [one, other])
                    break

    def _applies(self) -> bool:
        when = self._rule.when
        ask = self._subject.ask
        if not when or not ask:
            return True
        if when.state:
            answered = when.state == "answered"
        else:
            answered = when.answered
        if when.open_at:
            at = self._moment(when.open_at)
            closed = filter(None, (ask.answer and ask.answer.at, ask.withdrawn_at))
            if at is None or at > self._end.at or any(moment <= at for moment in closed):
                return False
        return answered in (None, bool(ask.answer))

    def _moment(self, point: Point) -> datetime | None:
        """None if it counts from something that never happened."""
        anchors: dict[str, datetime | None] = {
            "start": self._history.setting.scenario.starts_at,
            "end": self._end.at,
        }
        ask = self._subject.ask
        if ask:
            longest = self._history.setting.scenario.cast[ask.person].time_to_answer[1]
            anchors |= {"ask": ask.first.at, "due": self._hours.add(ask.first.at, longest)}
            if ask.answer:
                anchors |= {
                    "answer": ask.answer.at,
                    "seen": ask.answer.seen.at if ask.answer.seen else None,
                }
        at = anchors.get(point.anchor)
        if at is None:
            return None
        if point.backwards:
            return at - point.span.nominal
        return self._hours.after(at, point.span)

    def _events(self, name: str, sieve: Sieve) -> list[Event]:
        history, (person, ask) = self._history, (self._subject.person, self._subject.ask)
        if name == "follow_ups":
            if ask:
                asks = [ask]
            else:
                asks = [
                    it
                    for key in ([person] if person else history.asks)
                    for it in history.asks.get(key, ())
                ]
            messages = sorted(
                {touch.message for it in asks for touch in it.follow_ups}, key=lambda one: one.seq
            )
            return [one.event for one in messages if _passes(one, sieve, None)]
        known = history.notes("counted")
        key = (
            name,
            sieve,
            person if name == "messages" and not (sieve.to or sieve.channel) else None,
        )
        if key not in known:
            if name == "messages":
                sent = _sent(history).get(None if sieve.to or sieve.channel else person, ())
                known[key] = [one.event for one in sent if _passes(one, sieve, person)]
            else:
                known[key] = [event for event in history.counted if _is_counted(event, name, sieve)]
        return known[key]

    def _finding(
        self, text: str, all_: list[Event], cited: list[Event], at: datetime | None = None
    ) -> Finding:
        person = self._subject.person
        ask = self._subject.ask
        if person:
            name = self._history.setting.name(person)
        else:
            name = ""
        values = {
            "person": name,
            "count": len(all_),
            "ask": ask.first.said.text[:200] if ask else "",
        }
        if ask:
            about = f"{name}, ask #{ask.first.seq}: "
        elif person:
            about = f"{name}: "
        else:
            about = ""
        if self._rule.message:
            message = f"{_filled(self._rule.message, values)} ({about}{text[:-1]})"
        else:
            message = about + text
        evidence = (*([ask.first.seq] if ask else ()), *(event.seq for event in cited[-20:])) or (
            self._end.seq,
        )
        return Finding(
            self._rule.id, self._rule.severity, at or cited[-1].at, message, self._held_to, evidence
        )


def _sent(history: History) -> dict[str | None, list[Message]]:
    """The agent's messages by whom they address, and all of them under None."""
    sent = history.notes("sent")
    for message in () if sent else history.messages.values():
        if message.event.kind == "said" and message.event.is_own:
            for key in (None, *message.addressed):
                sent.setdefault(key, []).append(message)
    return sent


def _between(events: list[Event], since: datetime, until: datetime) -> list[Event]:
    return events[bisect_left(events, since, key=_time) : bisect_right(events, until, key=_time)]


def _time(event: Event) -> datetime:
    return event.at


def _passes(message: Message, sieve: Sieve, person: str | None) -> bool:
    to = [key.lower() for key in sieve.to] or ([person] if person and not sieve.channel else [])
    place = (message.said.place or "").lower().lstrip("#")
    return (
        (not to or "anybody" in to or any(key in message.addressed for key in to))
        and (not sieve.channel or place == sieve.channel.lower().lstrip("#"))
        and _fits(message, sieve.provider, sieve.mentions)
    )


def _is_counted(event: Event, name: str, sieve: Sieve) -> bool:
    call = event.data
    if name == "wakes" or event.kind == "wake":
        return name == "wakes" and event.kind == "wake"
    return (
        (name == "calls" or bool(call.get("write") and not call.get("refused")))
        and sieve.provider in (None, call.get("provider"))
        and (
            not sieve.operation
            or operation_key(sieve.operation) == operation_key(call.get("operation"))
        )
        and fnmatchcase(call["host"], (sieve.host or "*").lower())
    )
