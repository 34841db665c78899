"""A team's own rules: counted, or in SQL."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from minutehand.model.durations import Duration, parse_duration
from minutehand.model.errors import suggest
from minutehand.model.fields import (
    Choice,
    Count,
    Length,
    Many,
    ProviderOrInbox,
    Section,
    Text,
    spelling,
)

ANCHORS = {"start": False, "end": False, "ask": True, "due": True, "answer": True, "seen": True}
"""What a moment can count from, and whether that needs an ask."""
COUNTED = ("follow_ups", "messages", "writes", "calls", "wakes")


@dataclass(frozen=True, slots=True)
class Point:
    """A moment such as `ask+P1D`."""

    anchor: str
    span: Duration
    backwards: bool
    text: str

    def __str__(self) -> str:
        return self.text


def parse_point(given: Any) -> Point:
    if isinstance(given, Point):
        return given
    anchor, sign, span = re.split(r"([+-]|$)", str(given), maxsplit=1)
    name = {"deadline": "end", "asked": "ask", "answered": "answer"}.get(
        spelling(anchor), spelling(anchor)
    )
    if name not in ANCHORS:
        raise ValueError(
            f"`{str(given)[:60]}` does not start with a moment that I know. {suggest(name, ANCHORS)}"
        )
    return Point(
        name, parse_duration(span) if sign else Duration(), sign == "-", str(given).strip()
    )


When = Annotated[
    Point, PlainValidator(parse_point), PlainSerializer(str), WithJsonSchema({"type": "string"})
]


class Subjects(Section):
    """Which asks or people a rule is about. An agent file cannot know a scenario's people, so any key loads."""

    short_for = "person"

    person: Many[Text] = ()
    person_not: Many[Text] = ()
    provider: ProviderOrInbox | None = None
    mentions: Many[Text] = ()


class Condition(Section):
    short_for = "state"

    state: Annotated[Literal["answered", "unanswered"], Choice] | None = None
    answered: bool | None = None
    open_at: When | None = None
    """The person had not answered by then."""


class Sieve(Section):
    older_keys = {"holding": "mentions", "person": "to"}  # noqa: RUF012

    to: Many[Text] = ()
    channel: Text | None = None
    mentions: Many[Text] = ()
    provider: ProviderOrInbox | None = None
    operation: Text | None = None
    host: Text | None = None


class Counting(Section):
    follow_ups: Sieve | None = None
    messages: Sieve | None = None
    writes: Sieve | None = None
    calls: Sieve | None = None
    wakes: Sieve | None = None
    since: When | None = None
    until: When | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_names(cls, given: Any) -> Any:
        """`count: messages` and `count: {messages: }` count them all."""
        if isinstance(given, str):
            given = {given: None}
        if not isinstance(given, dict):
            return given
        return {
            key: {} if value is None and spelling(key) in COUNTED else value
            for key, value in given.items()
        }

    @model_validator(mode="after")
    def _counts_one_thing(self) -> Self:
        if sum(getattr(self, name) is not None for name in COUNTED) != 1:
            raise ValueError(f"A rule counts one thing. Give one of {', '.join(COUNTED)}.")
        name, sieve = self.thing
        usable = {
            "wakes": (),
            "calls": ("provider", "operation", "host"),
            "writes": ("provider", "operation", "host"),
        }
        extra = sorted(
            sieve.model_fields_set
            - set(usable.get(name, ("to", "channel", "mentions", "provider")))
        )
        if extra:
            raise ValueError(f"`{extra[0]}` does not apply to {name}. Take it out.")
        return self

    @property
    def thing(self) -> tuple[str, Sieve]:
        return next((name, sieve) for name in COUNTED if (sieve := getattr(self, name)) is not None)


class Rule(Section):
    id: Text
    severity: Annotated[Literal["fail", "review", "note"], Choice] = "fail"
    message: str = ""
    each: Annotated[Literal["run", "ask", "person"], Choice] = "run"
    where: Subjects | None = None
    when: Condition | None = None
    count: Counting | None = None
    at_least: Count | None = None
    at_most: Count | None = None
    exactly: Count | None = None
    gap_at_least: Length | None = None
    sql: Text | None = None

    @property
    def people(self) -> set[str]:
        """The keys that it names."""
        if self.where:
            where = (*self.where.person, *self.where.person_not)
        else:
            where = ()
        return {
            key.lower() for key in (*where, *(self.count.thing[1].to if self.count else ()))
        } - {"anybody"}

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if (self.sql is None) == (self.count is None):
            raise ValueError("A rule is counted or in SQL. Give either `count` or `sql`.")
        bounded = (
            self.at_most is not None
            or self.exactly is not None
            or self.at_least
            or self.gap_at_least
        )
        if self.count and not bounded:
            raise ValueError(
                "No agent could break this rule. Add `at_least`, `at_most`, `exactly` or `gap_at_least`."
            )
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise ValueError("`at_least` is above `at_most`, so no agent could pass. Swap the two.")
        if self.sql and (bounded or self.where or self.when or self.each != "run"):
            raise ValueError(
                "Each row that `sql` returns is a finding. Put the other conditions into the query."
            )
        if self.count:
            points = (self.count.since, self.count.until)
        else:
            points = ()
        if self.each != "ask" and (
            self.when or any(point and ANCHORS[point.anchor] for point in points)
        ):
            raise ValueError("This rule speaks of an ask. Add `each: ask`.")
        if self.where and self.each == "run":
            raise ValueError(
                "`where` chooses among asks or people. Add `each: ask` or `each: person`."
            )
        return self
