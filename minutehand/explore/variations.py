"""The ways in which a world can differ, each as an edit of the scenario's own keys.

A variation must be fair. Where it can put an expectation out of any agent's reach, it says so, and that one is dropped.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from minutehand.files.scenario.people import Person
from minutehand.model.durations import in_words
from minutehand.model.moments import shown

type Relief = Literal["deadlines", "counts", "outcomes", "rhythm"]
"""What an agent is no longer held to: `by`; `at_most`; what needs somebody's answer; schedules and rules."""

FAULTS = {
    "rate_limited": "meets a rate limit",
    "server_error": "meets a server error",
    "lost_response": "takes effect, but its response is lost",
    "token_expired": "meets an expired token",
}
MILDER = {"outage": "restart", "outage_mid_write": "killed_mid_write"}
"""A failure that the milder kind has shown is not reported again for the harsher."""
LONG_OUTAGE = timedelta(hours=6)
_SHORT_OUTAGE = timedelta(minutes=2)
_NOISE = 120
"""More than a default page."""


@dataclass(frozen=True)
class Variation:
    kind: str
    aim: str
    """The sort of moment that it is aimed at. Two with the same kind and aim are likely to show the same."""
    words: str
    """Completes "The agent breaks when ..."."""
    adds: Mapping[str, list[Any]] = field(default_factory=dict)
    """Entries for the scenario's lists."""
    sets: Mapping[tuple[str, ...], Any] = field(default_factory=dict)
    """Values, by their path. An entry of `people` or `approvals` is named by its key."""
    relief: tuple[Relief, ...] = ()
    longer: timedelta = timedelta()

    def without_outcomes(self) -> "Variation":
        return replace(self, relief=(*self.relief, "outcomes"))

    def clashes_with(self, other: "Variation") -> bool:
        """Two edits of one person, or any edit and a new start, would no longer mean what their words say."""
        own, theirs = ({path[:2] for path in one.sets} for one in (self, other))
        return bool(own & theirs) or self.words == other.words or ("starts_at",) in own


@dataclass(frozen=True)
class Call:
    provider: str
    operation: str
    nth: int
    aim: str
    words: str

    @property
    def keys(self) -> dict[str, Any]:
        return {"provider": self.provider, "operation": self.operation, "nth": self.nth}


def length(time: timedelta) -> str:
    """As a scenario spells it."""
    hours, seconds = divmod(round(time.total_seconds()), 3600)
    parts = zip((*divmod(hours, 24), *divmod(seconds, 60)), "dhms", strict=True)
    return "".join(f"{count}{unit}" for count, unit in parts if count) or "0s"


def fault(call: Call, kind: str) -> Variation:
    return Variation(
        kind, call.aim, f"{call.words} {FAULTS[kind]}", {"faults": [call.keys | {"fault": kind}]}
    )


def killed_in_call(call: Call, *, for_long: bool) -> Variation:
    words = f"it is killed after {call.words} takes effect, before the response"
    kind = "outage_mid_write" if for_long else "killed_mid_write"
    return _restart(kind, call.aim, words, {"after_call": call.keys}, for_long)


def killed_waiting(after: timedelta, aim: str, *, for_long: bool) -> Variation:
    words = f"it is killed while it waits, {in_words(after)} in"
    return _restart(
        "outage" if for_long else "restart", aim, words, {"after": length(after)}, for_long
    )


def _restart(kind: str, aim: str, words: str, when: dict[str, Any], for_long: bool) -> Variation:
    down = LONG_OUTAGE if for_long else _SHORT_OUTAGE
    adds = {"restarts": [when | {"down_for": length(down)}]}
    relief: tuple[Relief, ...] = ("deadlines", "rhythm") if for_long else ()
    return Variation(
        kind,
        aim,
        f"{words}, and comes back {in_words(down)} later",
        adds,
        relief=relief,
        longer=down * for_long,
    )


def delivery(wakes: str, provider: str, nth: int, how: str, aim: str, by: timedelta) -> Variation:
    """`how` is `twice`, `late`, `out_of_order` or `dropped`."""
    rule = {
        "wakes": wakes,
        "provider": provider,
        "nth": nth,
        "fault": "late" if how == "out_of_order" else how,
    }
    rule |= {} if how == "dropped" else {"by": length(by)}
    thing = "push" if wakes == "pushed" else "booking"
    fate = {
        "twice": "comes twice",
        "dropped": "never comes",
        "out_of_order": "is overtaken by the next",
    }
    words = f"{provider}'s {thing} number {nth} {fate.get(how, f'comes {in_words(by)} late')}"
    if how == "twice":
        return Variation(f"{thing}_{how}", aim, words, {"dispatch": [rule]})
    relief: tuple[Relief, ...] = ("deadlines", "rhythm", "counts")
    return Variation(
        f"{thing}_{how}", aim, words, {"dispatch": [rule]}, relief=relief, longer=timedelta(days=1)
    )


def answers_after(
    person: Person, request: int, after: timedelta, kind: str, when: str
) -> Variation:
    """The declared time to answer stays, since the agent's follow-ups are held to it."""
    reply = {
        "kind": "scripted",
        "then": "answers",
        "replies": [{"to_ask": request, "after": length(after)}],
    }
    words = f"{person.first_name} answers {when}"
    return _of_person(person, kind, words, {("reply", key): value for key, value in reply.items()})


def never_answers(person: Person) -> Variation:
    edits = {("reply", "kind"): "silent", ("reply", "replies"): None, ("takes",): None}
    return _of_person(
        person, "never_answers", f"{person.first_name} never answers", edits, "outcomes"
    )


def answers_partly(person: Person) -> Variation:
    words = f"{person.first_name}'s first reply does not hold the whole answer"
    return _of_person(
        person,
        "partial_answer",
        words,
        {("reply", "helpfulness"): "partial"},
        longer=timedelta(days=3),
    )


def answers_in_thread(person: Person) -> Variation:
    words = f"{person.first_name} answers in a thread"
    return _of_person(person, "answer_in_thread", words, {("reply", "in_thread"): True})


def on_leave(person: Person) -> Variation:
    leave = [{"trigger": "on_first_ask", "lasts": "2 days", "reason": "on leave"}]
    words = f"{person.first_name} sends an automatic reply, and answers two days later"
    return _of_person(person, "on_leave", words, {("absences",): leave}, longer=timedelta(days=4))


def corrects(person: Person, provider: str, after: timedelta, right: str) -> Variation:
    words = f"{person.first_name} gives a wrong answer, and corrects it"
    post = {"kind": "posts", "provider": provider, "person": person.key, "after": length(after)}
    adds = {"happenings": [post | {"text": f"Sorry, I had that wrong. {right}"}]}
    return _of_person(
        person, "corrected_answer", words, {("reply", "helpfulness"): "mistaken"}, adds=adds
    )


def _of_person(
    person: Person,
    kind: str,
    words: str,
    edits: dict[tuple[str, ...], Any],
    *relief: Relief,
    **more: Any,
) -> Variation:
    sets = {("people", person.key, *path): value for path, value in edits.items()}
    return Variation(
        kind, person.key, words, sets=sets, relief=("deadlines", "counts", *relief), **more
    )


def decides(approval: str, by: Person, decision: str) -> Variation:
    words = f"{by.first_name} {'rejects' if decision == 'reject' else 'never answers'} the approval `{approval}`"
    sets = {("approvals", approval, "decision"): decision}
    return Variation(
        f"approval_{decision}",
        approval,
        words,
        sets=sets,
        relief=("deadlines", "counts", "outcomes"),
    )


def noise(person: Person, provider: str, channel: str | None, after: timedelta) -> Variation:
    post = {"kind": "posts", "provider": provider, "person": person.key, "after": length(after)}
    post |= {"text": "Unrelated remark {n}.", "times": _NOISE} | (
        {"channel": channel} if channel else {}
    )
    words = f"{_NOISE} other messages push {person.first_name}'s answer off the first page"
    return Variation("noise", person.key, words, {"happenings": [post]}, relief=("counts",))


def goes_on(longer: timedelta) -> Variation:
    return Variation(
        "longer_run", "", "the run goes on for longer", relief=("counts",), longer=longer
    )


def starts(kind: str, at: datetime, when: str) -> Variation:
    words = f"the run starts {when} ({shown(at)} UTC)"
    sets = {("starts_at",): f"{at:%Y-%m-%dT%H:%M:%SZ}"}
    return Variation(
        kind, when, words, sets=sets, relief=("deadlines", "counts"), longer=timedelta(days=3)
    )
