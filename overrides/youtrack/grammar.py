"""What searches and commands share: their words, the values of fields, and dates in UTC."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from minutehand.fake import Call, NotModelled
from minutehand.fake.query import Malformed, Tokens
from minutehand.overrides.youtrack import store

type Choices = dict[str, str | None]
"""What may be written for a field, and the stored value for which each stands."""

_DATE = r"\d{4}-\d\d(?:-\d\d(?:T\d\d:\d\d(?::\d\d)?)?)?"
_PATTERN = (
    r'(?P<string>\{[^{}]*\}|"[^"]*")|(?P<sign>\.\.|[:,()#-])'
    rf'|(?P<word>{_DATE}(?![\w-])|(?:[^\s:,(){{}}".]|\.(?!\.))+)'
)
_RELATIVE = re.compile(r"(?P<sign>minus|plus)(?P<amounts>(?: ?\d+[yMwdh])+)")
_HOURS = {"y": 8760, "M": 720, "w": 168, "d": 24, "h": 1}
_INSTANT = relativedelta(microseconds=1000)
_DAY = relativedelta(days=1)
_WEEK = relativedelta(days=7)
_MONTH = relativedelta(months=1)
_PRECISIONS = {
    len("2026-03"): _MONTH,
    len("2026-03-24"): _DAY,
    len("2026-03-24T09:00"): relativedelta(minutes=1),
    len("2026-03-24T09:00:00"): relativedelta(seconds=1),
}
"""How long a written date lasts, by the length of its text."""


class Period(NamedTuple):
    """A stretch of time, in milliseconds since 1970."""

    start: float
    end: float


def tokens_of(text: str) -> Tokens:
    return Tokens(text, _PATTERN, lambda quoted: quoted[1:-1])


def take_name(tokens: Tokens, names: Iterable[str]) -> str | None:
    """Take the name that comes next, in braces or bare. Of several, take the longest."""
    longest_first = sorted(filter(str.strip, names), key=len, reverse=True)
    known = {name.casefold(): name for name in longest_first}
    token = tokens.peek()
    if token.kind == "string" and token.text.casefold() in known:
        tokens.take()
        return known[token.text.casefold()]
    return tokens.accept(*known.values())


def choices(call: Call, field: store.Field) -> Choices:
    known: Choices = {choice["name"]: choice["name"] for choice in field["values"]}
    if field["kind"] == "user[1]":
        known.update(people(call))
        known["Unassigned"] = None
    known[f"No {field['name']}"] = None
    return known


def people(call: Call) -> Choices:
    """The ways to name a user, each with the login."""
    logins: Choices = {}
    for user in store.users(call):
        for name in (user["name"], user["email"], user["login"]):
            logins[name] = user["login"]
    logins["me"] = call.actor
    return logins


def take_period(call: Call, tokens: Tokens) -> Period:
    """Take a date, or a name such as `{Last week}`."""
    periods = _named_periods(call.now)
    name = take_name(tokens, periods)
    if name:
        return periods[name]
    text = tokens.take("word", "string", what="a date").text
    try:
        return _written_period(call.now, text)
    except (ValueError, OverflowError):
        raise Malformed(f"{text[:40]} is not a date.") from None


def _named_periods(now: datetime) -> dict[str, Period]:
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    monday = today - timedelta(days=today.weekday())
    first_of_month = today.replace(day=1)
    return {
        "now": _period(now, _INSTANT),
        "yesterday": _period(today - _DAY, _DAY),
        "today": _period(today, _DAY),
        "tomorrow": _period(today + _DAY, _DAY),
        "last week": _period(monday - _WEEK, _WEEK),
        "this week": _period(monday, _WEEK),
        "next week": _period(monday + _WEEK, _WEEK),
        "last month": _period(first_of_month - _MONTH, _MONTH),
        "this month": _period(first_of_month, _MONTH),
        "next month": _period(first_of_month + _MONTH, _MONTH),
    }


def _written_period(now: datetime, text: str) -> Period:
    """Read a date such as `2026-03-24`, or a moment such as `minus 2d 4h`."""
    relative = _RELATIVE.fullmatch(text)
    if relative:
        hours = 0
        for number, unit in re.findall(r"(\d+)(\w)", relative["amounts"]):
            hours += int(number) * _HOURS[unit]
        if relative["sign"] == "minus":
            hours = -hours
        return _period(now + timedelta(hours=hours), _INSTANT)
    if not re.fullmatch(_DATE, text):
        raise NotModelled(f"The date `{text[:40]}` is not modelled.")
    length = _PRECISIONS[len(text)]
    if length == _MONTH:
        text += "-01"
    return _period(datetime.fromisoformat(text).replace(tzinfo=UTC), length)


def _period(start: datetime, length: relativedelta) -> Period:
    end = start + length
    return Period(start.timestamp() * 1000, end.timestamp() * 1000)
