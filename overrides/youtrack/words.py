"""What searches and commands share: their words, the values of fields, and dates, which are in UTC."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from dateutil.relativedelta import relativedelta

from minutehand.fake import Call, Doc, NotModelled
from minutehand.fake.query import Malformed, Tokens

_DATE = r"\d{4}-\d\d(?:-\d\d(?:T\d\d:\d\d(?::\d\d)?)?)?"
_PATTERN = (
    r'(?P<string>\{[^{}]*\}|"[^"]*")|(?P<sign>\.\.|[:,()#-])'
    rf'|(?P<word>{_DATE}(?![\w-])|(?:[^\s:,(){{}}".]|\.(?!\.))+)'
)
_HOURS = {"y": 8760, "M": 720, "w": 168, "d": 24, "h": 1}
_DAY = relativedelta(days=1)
_MONTH = relativedelta(months=1)


def tokens_of(text: str) -> Tokens:
    return Tokens(text, _PATTERN, lambda quoted: quoted[1:-1])


def take_name(tokens: Tokens, names: Iterable[str]) -> str | None:
    """The one that comes next, in braces or bare. Of several, the longest."""
    known = {
        name.casefold(): name for name in sorted(filter(str.strip, names), key=len, reverse=True)
    }
    if tokens.peek().kind == "string" and tokens.peek().text.casefold() in known:
        return known[tokens.take().text.casefold()]
    return tokens.accept(*known.values())


def choices(call: Call, field: Doc) -> dict[str, str | None]:
    """What may be written for a field, and what each stands for."""
    known: dict[str, str | None] = {one["name"]: one["name"] for one in field["values"]}
    if field["kind"] == "user[1]":
        known |= people(call) | {"Unassigned": None}
    return known | {f"No {field['name']}": None}


def people(call: Call) -> dict[str, str | None]:
    names = {
        user[name]: user["login"] for user in call["users"] for name in ("name", "email", "login")
    }
    return names | {"me": call.actor}


def take_stretch(call: Call, tokens: Tokens) -> tuple[float, float]:
    """The start and end, in milliseconds, of a date or of a name such as `{Last week}`."""
    today = call.now.replace(hour=0, minute=0, second=0, microsecond=0)
    named = {"now": (call.now, call.now + timedelta(milliseconds=1))}
    for names, start, length in (
        (("yesterday", "today", "tomorrow"), today, _DAY),
        (("last week", "this week", "next week"), today - _DAY * today.weekday(), _DAY * 7),
        (("last month", "this month", "next month"), today.replace(day=1), _MONTH),
    ):
        named |= {
            name: (start + length * n, start + length * (n + 1)) for n, name in enumerate(names, -1)
        }
    name = take_name(tokens, named)
    if name:
        start, end = named[name]
    else:
        start, end = _written(call, tokens.take("word", "string", what="a date").text)
    return start.timestamp() * 1000, end.timestamp() * 1000


def _written(call: Call, text: str) -> tuple[datetime, datetime]:
    try:
        found = re.fullmatch(r"(minus|plus)((?: ?\d+[yMwdh])+)", text)
        if found:
            hours = sum(int(n) * _HOURS[unit] for n, unit in re.findall(r"(\d+)(\w)", found[2]))
            at = call.now + timedelta(hours=hours if found[1] == "plus" else -hours)
            return at, at + timedelta(milliseconds=1)
        if re.fullmatch(_DATE, text):
            start = datetime.fromisoformat(text if len(text) > 7 else f"{text}-01").replace(
                tzinfo=UTC
            )
            lengths = {7: _MONTH, 10: _DAY, 16: timedelta(minutes=1), 19: timedelta(seconds=1)}
            return start, start + lengths[len(text)]
    except (ValueError, OverflowError):
        raise Malformed(f"{text[:40]} is not a date.") from None
    raise NotModelled(f"The date `{text[:40]}` is not modelled.")
