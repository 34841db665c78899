"""Reads what the agent really did in a run, and aims variations at those moments."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

from minutehand.explore import variations as vary
from minutehand.explore.variations import Call, Variation
from minutehand.files.scenario.initial_state import CHAT
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.acts import AGENT
from minutehand.model.events import Event
from minutehand.model.working_time import DAY

_MINUTE = timedelta(minutes=1)
_DEEDS = ("said", "changed", "booked", "unbooked", "decided")
_OF_EACH_AIM = 3


class _Delivery(NamedTuple):
    provider: str
    at: datetime
    aim: str
    is_a_press: bool = False
    """Of a button or a command. It comes at once or never, and no agent can read back one that it missed."""


class Aims:
    def __init__(self, scenario: Scenario, events: Sequence[Event]) -> None:
        self._scenario = scenario
        self._events = [event for event in events if not event.data.get("seeded")]
        self._by_seq = {event.seq: event for event in events}
        self._deeds = [
            event for event in self._events if event.actor == AGENT and event.kind in _DEEDS
        ]
        self._pushes = self._occasions()
        self._steps = {
            aim: -place for place, aim in enumerate(dict.fromkeys(map(_meaning, self._deeds)))
        }
        """The last step of its work sorts first: there it has the most to forget, and the least time to recover."""

    def variations(self) -> list[Variation]:
        """A few for each kind and aim, the earliest moments of each aim first."""
        counts: Counter[tuple[str, str]] = Counter()
        found = (
            *self._at_calls(),
            *self._at_waits(),
            *self._at_deliveries(),
            *self._at_people(),
            *self._at_the_start(),
        )
        return [
            one
            for one in found
            if (counts.update([(one.kind, one.aim)]) or counts[one.kind, one.aim]) <= _OF_EACH_AIM
        ]

    def behaviour(self) -> frozenset[tuple[str, ...]]:
        """What the agent did, in what order, apart from times and words. Two runs that agree here are alike."""
        steps = [
            _meaning(event)
            for event in self._events
            if event.actor == AGENT and event.kind in (*_DEEDS, "exit")
        ]
        calls = {
            (event.data.get("operation") or "",) for event in self._events if event.kind == "call"
        }
        return frozenset({*pairwise(["start", *steps, "end"]), *calls})

    def story(self) -> list[tuple[str, str]]:
        return [(f"{event.at:%j %H:%M}", _meaning(event)) for event in self._deeds]

    def met(self, change: Variation) -> bool:
        """False if the call or delivery that it was aimed at never came, so that the run says nothing about it."""
        faults = {
            event.data.get("fault") for event in self._events if event.kind in ("call", "dispatch")
        }
        wanted = [
            entry["fault"] for key in ("faults", "dispatch") for entry in change.adds.get(key, ())
        ]
        wanted += ["killed" for entry in change.adds.get("restarts", ()) if "after_call" in entry]
        return faults.issuperset(wanted)

    def _at_calls(self) -> Iterator[Variation]:
        deeds = {event.cause: event for event in reversed(self._deeds) if event.data["operation"]}
        counts: Counter[tuple[str, str]] = Counter()
        found: list[tuple[Call, bool]] = []
        for event in self._events:
            provider = event.data.get("provider")
            operation = event.data.get("operation")
            if (
                event.kind != "call"
                or not provider
                or not operation
                or event.data["fidelity"] == "unmodelled"
            ):
                continue
            counts[provider, operation] += 1
            nth = counts[provider, operation]
            deed = deeds.get(event.seq)
            if not event.data.get("fault"):
                words = f"{operation} number {nth}" + (f" ({_in_words(deed)})" if deed else "")
                found.append(
                    (
                        Call(
                            provider, operation, nth, _meaning(deed) if deed else operation, words
                        ),
                        bool(deed),
                    )
                )
        for call, acts in sorted(found, key=lambda one: self._steps.get(one[0].aim, 1)):
            yield from (
                vary.fault(call, kind) for kind in vary.FAULTS if acts or kind != "lost_response"
            )
            if acts:
                yield vary.killed_in_call(call, for_long=False)
                yield self._outage(vary.killed_in_call(call, for_long=True))

    def _at_waits(self) -> Iterator[Variation]:
        """Just after each thing that the agent did, and across each thing that it was waiting for."""
        start = self._scenario.starts_at
        exits = [
            event.at for event in self._events if event.kind == "exit" and not event.data["killed"]
        ]
        end = min([*exits, self._scenario.ends_at - DAY / 2])
        heard = [
            event
            for event in self._events
            if event.kind in ("said", "decided") and event.actor != AGENT
        ]
        for event in sorted(
            (*self._deeds, *heard), key=lambda one: (self._steps.get(_meaning(one), 1), one.seq)
        ):
            after, before = (_whole_minute(event.at + shift * _MINUTE) for shift in (7, -20))
            if event.actor == AGENT and after < end:
                yield vary.killed_waiting(after - start, _meaning(event), for_long=False)
            if start < before < end:
                yield self._outage(
                    vary.killed_waiting(before - start, _meaning(event), for_long=True)
                )

    def _outage(self, outage: Variation) -> Variation:
        if any(one.is_a_press for one in self._pushes):
            return outage.without_outcomes()
        return outage

    def _occasions(self) -> list[_Delivery]:
        """Pushes as `dispatch` counts them: once for each act, and no echo of the agent's own."""
        found: dict[int, _Delivery] = {}
        for event in self._events:
            if (
                event.kind == "push"
                and (cause := self._by_seq.get(event.cause or 0))
                and cause.actor != AGENT
            ):
                name = event.data["name"]
                is_a_press = cause.kind == "decided" or name == "command"
                found.setdefault(
                    cause.seq,
                    _Delivery(
                        event.data["provider"], event.at, f"{name} {cause.actor}", is_a_press
                    ),
                )
        return list(found.values())

    def _firings(self) -> list[_Delivery]:
        """Bookings as `dispatch` counts them: those that stood until they were due, in that order."""
        standing: dict[str, _Delivery] = {}
        fired: list[_Delivery] = []
        for event in self._deeds:
            if event.kind in ("booked", "unbooked"):
                before = standing.pop(event.data["item"], None)
                if before and before.at <= event.at:
                    fired.append(before)
                # A booked message is sent by the service itself: no agent could stop it from going out twice.
                if event.kind == "booked" and not (
                    event.data["to"] or event.data["provider"] == CHAT
                ):
                    due = datetime.fromisoformat(event.data["due"])
                    standing[event.data["item"]] = _Delivery(
                        event.data["provider"], due, event.data["provider"]
                    )
        due = (one for one in (*fired, *standing.values()) if one.at < self._scenario.ends_at)
        return sorted(due, key=lambda one: one.at)

    def _at_deliveries(self) -> Iterator[Variation]:
        for wakes, deliveries in (("pushed", self._pushes), ("booked", self._firings())):
            for provider in dict.fromkeys(one.provider for one in deliveries):
                own = [one for one in deliveries if one.provider == provider]
                for nth, (one, following) in enumerate(zip(own, [*own[1:], None], strict=True), 1):
                    ways = {"twice": _MINUTE, "dropped": timedelta()}
                    if not one.is_a_press:
                        ways["late"] = 90 * _MINUTE
                        if following and following.at - one.at < DAY / 4:
                            ways["out_of_order"] = following.at - one.at + _MINUTE
                    for how, by in ways.items():
                        found = vary.delivery(wakes, provider, nth, how, one.aim, by)
                        yield (
                            found.without_outcomes()
                            if one.is_a_press and how == "dropped"
                            else found
                        )

    def _at_people(self) -> Iterator[Variation]:
        scenario = self._scenario
        for approval in scenario.approvals:
            for decision in ("reject", "never"):
                if approval.decision == "approve":
                    yield vary.decides(approval.key, scenario.cast[approval.by], decision)
        requests = [
            one for one in self._deeds if one.data.get("is_ask") or one.data.get("is_follow_up")
        ]
        answers = [
            one
            for one in self._events
            if one.data.get("is_reply") and one.data["intent"] == "answer"
        ]
        for key, person in scenario.cast.items():
            own = [
                one for one in requests if key in one.data["to" if one.kind == "said" else "owners"]
            ]
            answer = next(
                (one for one in answers if one.actor == key and "granted" not in one.data), None
            )
            if own and person.facts and person.reply.kind != "scripted":
                yield from self._around_follow_ups(key, own)
            if not answer or answer.kind != "said":
                continue
            yield vary.never_answers(person)
            if person.reply.kind != "answers":
                continue
            yield from (vary.answers_partly(person), vary.on_leave(person))
            if answer.data["provider"] == CHAT:
                yield from self._in_chat(key, answer)

    def _in_chat(self, key: str, answer: Event) -> Iterator[Variation]:
        person = self._scenario.cast[key]
        after = answer.at - self._scenario.starts_at
        if not answer.data["thread"]:
            yield vary.answers_in_thread(person)
            yield vary.noise(
                person, CHAT, (answer.data["place"] or "").lstrip("#") or None, after + _MINUTE
            )
        if (
            answer.data["facts"]
            and any(map(str.isdigit, answer.data["text"]))
            and not answer.data["place"]
        ):
            yield vary.corrects(person, CHAT, after + 150 * _MINUTE, " ".join(answer.data["facts"]))

    def _around_follow_ups(self, key: str, requests: list[Event]) -> Iterator[Variation]:
        person = self._scenario.cast[key]
        ask = requests[0]
        booked = [
            datetime.fromisoformat(one.data["due"])
            for one in self._deeds
            if one.kind == "booked" and key in one.data["to"]
        ]
        chased = [
            one.at
            for one in requests
            if one.data.get("is_follow_up") and one.data["ask_seq"] == ask.seq
        ]
        for at in sorted({_whole_minute(at) for at in (*booked, *chased)})[:2]:
            wait = at - _whole_minute(ask.at)
            if wait > 3 * _MINUTE:
                yield vary.answers_after(
                    person,
                    1,
                    wait - 2 * _MINUTE,
                    "answer_before_follow_up",
                    "just before a follow-up",
                )
                yield vary.answers_after(
                    person, 1, wait + _MINUTE, "answer_after_follow_up", "just after a follow-up"
                )

    def _at_the_start(self) -> Iterator[Variation]:
        scenario = self._scenario
        start = self._scenario.starts_at
        zones = [
            *(one.timezone for one in scenario.expect if one.kind == "schedule"),
            *(one.hours.zone for one in scenario.people),
        ]
        zone = next((one for one in zones if _clock_change(one, start)), ZoneInfo("UTC"))
        friday = start.astimezone(zone).date() + DAY * ((4 - start.astimezone(zone).weekday()) % 7)
        evening = datetime.combine(friday, time(18, 30), zone).astimezone(UTC)
        yield vary.starts("friday_evening", evening, "on a Friday evening")
        months_end = (start.replace(day=28) + 4 * DAY).replace(day=1) - DAY
        yield vary.starts("month_end", months_end, "on the last day of a month")
        at = start
        for _ in range(2):
            change = _clock_change(zone, at)
            if change:
                at = change + DAY
                yield vary.starts(
                    "clock_change", change - 2 * DAY, f"two days before the clocks change in {zone}"
                )


def _clock_change(zone: tzinfo, since: datetime) -> datetime | None:
    days = (since + DAY * n for n in range(370))
    return next(
        (
            day
            for before, day in pairwise(days)
            if before.astimezone(zone).utcoffset() != day.astimezone(zone).utcoffset()
        ),
        None,
    )


def _whole_minute(at: datetime) -> datetime:
    return at.replace(second=0, microsecond=0)


def _meaning(event: Event) -> str:
    data = event.data
    if data.get("is_ask"):
        label = "ask"
    elif data.get("is_follow_up"):
        label = "follow-up"
    else:
        label = data.get("how", "")
    to = data.get("place") or " ".join(data.get("to", ()))
    return " ".join(filter(None, (event.actor, event.kind, data.get("kind"), label, to)))


def _in_words(deed: Event) -> str:
    data = deed.data
    if deed.kind != "said":
        return " ".join(data["summary"].split())[:50]
    if data.get("is_ask"):
        what = "the ask"
    elif data.get("is_follow_up"):
        what = "a follow-up"
    else:
        what = "a message"
    return f"{what} to {data['place'] or ', '.join(data['to'])}"
