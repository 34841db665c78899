"""Finding events: by id, by time, by what has changed, and by a list's filters."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from math import inf
from typing import NamedTuple

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.query import Field, Term, holding, matcher, vocabulary
from minutehand.model.moments import stamp
from minutehand.overrides.calendar.store import (
    StoredEvent,
    event_changes,
    events,
    is_cancelled_in,
    shows_in,
)
from minutehand.overrides.calendar.times import occurrences
from minutehand.overrides.google.values import parse_instant

_DAY = timedelta(days=1).total_seconds()
_HORIZON = 730 * _DAY
"""How far past the present, or the start of the wanted period, a series is played out."""
_NOT_WITH_SYNC_TOKEN = {
    "iCalUID",
    "orderBy",
    "q",
    "timeMin",
    "timeMax",
    "updatedMin",
    "privateExtendedProperty",
    "sharedExtendedProperty",
}
_LONGEST_SYNC_NUMBER = 12
_TEXT_FIELDS = {"text": Field("_vocabulary")}


class Period(NamedTuple):
    """A stretch of time, in seconds since 1970."""

    start: float = -inf
    end: float = inf


def read_period(time_min: str | None, time_max: str | None) -> Period:
    start = -inf if time_min is None else parse_instant(time_min).timestamp()
    end = inf if time_max is None else parse_instant(time_max).timestamp()
    if end < start:
        raise Refusal("timeRangeEmpty")
    return Period(start, end)


def need_event(call: Call, calendar_id: str, key: str) -> StoredEvent:
    """Return an event that the calendar shows, or an occurrence of such a series."""
    event = events(call).get(key) or _find_occurrence(call, key)
    if not event or not shows_in(event, calendar_id):
        raise Refusal("not_found")
    return event


def events_during(
    call: Call, calendar_id: str, period: Period, expand: bool, words: str = ""
) -> Iterator[StoredEvent]:
    """Yield a calendar's events that overlap a period, and may hold the words.

    With `expand`, a series comes as its occurrences.
    """
    for event in _candidates(call, words):
        if not shows_in(event, calendar_id):
            continue
        if not event.get("recurrence"):
            if event["_end"] > period.start and event["_start"] < period.end:
                yield event
        elif expand:
            yield from _unchanged_occurrences(call, event, period)
        elif next(occurrences(event, period.start, period.end), None):
            yield event


def sync_token(call: Call) -> str:
    """Return the token with which to ask for the changes after now."""
    return f"sync{len(event_changes(call))}"


def changed_since(call: Call, calendar_id: str, token: str, expand: bool) -> Iterator[StoredEvent]:
    """Yield a calendar's events that have changed since a sync token was given out."""
    if _NOT_WITH_SYNC_TOKEN & call.params.keys():
        raise Refusal("invalid", "Sync token cannot be used with other request restrictions.")
    for key in _ids_changed_since(call, token):
        event = events(call).need(key)
        if not shows_in(event, calendar_id):
            continue
        if expand and event.get("recurrence"):
            yield from _unchanged_occurrences(call, event, Period())
        else:
            yield event


def without_cancelled(
    call: Call, found: Iterable[StoredEvent], calendar_id: str, keep_gaps: bool
) -> Iterator[StoredEvent]:
    """Leave out cancelled events. `keep_gaps` spares the cancelled occurrences of a live series."""
    for event in found:
        if not is_cancelled_in(event, calendar_id) or (keep_gaps and _is_gap(call, event)):
            yield event


def filtered(found: Iterable[StoredEvent], params: Doc) -> Iterable[StoredEvent]:
    """Keep the events that pass a list's filters, other than those on time and cancellation."""
    words = params.get("q")
    if words:
        found = filter(matcher(Term("text", "words", words), _TEXT_FIELDS), found)
    if "updatedMin" in params:
        since = stamp(parse_instant(params["updatedMin"]))
        found = (event for event in found if event["updated"] >= since)
    if "iCalUID" in params:
        uid = params["iCalUID"]
        found = (event for event in found if event["iCalUID"] == uid)
    event_types = params.get("eventTypes")
    if event_types:
        found = (event for event in found if event["eventType"] in event_types)
    private = set(params.get("privateExtendedProperty", ()))
    if private:
        found = (event for event in found if private <= _properties(event, "private"))
    shared = set(params.get("sharedExtendedProperty", ()))
    if shared:
        found = (event for event in found if shared <= _properties(event, "shared"))
    return found


def ordered(found: Iterable[StoredEvent], order: str | None) -> Iterable[StoredEvent]:
    """Sort events by a list's `orderBy`, if it has one."""
    if order == "startTime":
        return sorted(found, key=lambda event: event["_start"])
    if order == "updated":
        return sorted(found, key=lambda event: event["_number"])
    return found


def _find_occurrence(call: Call, key: str) -> StoredEvent | None:
    """Return the occurrence that an id such as `SERIES_20260105T090000Z` names."""
    series_id, _, suffix = key.rpartition("_")
    series = events(call).get(series_id)
    if not series or not series.get("recurrence"):
        return None
    try:
        day = datetime.strptime(suffix[:8], "%Y%m%d")
    except ValueError:
        return None
    # A day on either side allows for the series' zone.
    midnight = day.replace(tzinfo=UTC).timestamp()
    for occurrence in occurrences(series, midnight - _DAY, midnight + 2 * _DAY):
        if occurrence["id"] == key:
            return occurrence
    return None


def _candidates(call: Call, words: str) -> Iterable[StoredEvent]:
    """Return the stored events, less those whose vocabulary rules them out."""
    stored = events(call)
    wanted = vocabulary([words]).split()
    if not wanted:
        return stored
    likely = holding(call["events"], "_vocabulary", wanted)
    return [stored.need(event["id"]) for event in likely]


def _unchanged_occurrences(
    call: Call, series: StoredEvent, period: Period
) -> Iterator[StoredEvent]:
    """Yield a series' occurrences, but for those changed or cancelled alone, which are stored."""
    horizon = max(period.start, call.now.timestamp(), series["_start"]) + _HORIZON
    stored = events(call)
    for occurrence in occurrences(series, period.start, min(period.end, horizon)):
        if occurrence["id"] not in stored:
            yield occurrence


def _ids_changed_since(call: Call, token: str) -> list[str]:
    log = event_changes(call)
    digits = token.removeprefix("sync")
    if digits == token or not digits.isdecimal() or len(digits) > _LONGEST_SYNC_NUMBER:
        raise Refusal("fullSyncRequired")
    last_seen = int(digits)
    if last_seen > len(log):
        raise Refusal("fullSyncRequired")
    changes = [log.need(number) for number in range(last_seen + 1, len(log) + 1)]
    kept_since = call.now - call.manifest.leases["sync"].lasts.nominal
    if changes and changes[0]["at"] < kept_since.timestamp():
        raise Refusal("fullSyncRequired")
    return list(dict.fromkeys(change["id"] for change in changes))


def _is_gap(call: Call, event: StoredEvent) -> bool:
    series = events(call).get(event.get("recurringEventId")) or event
    return series["status"] != "cancelled"


def _properties(event: StoredEvent, scope: str) -> set[str]:
    properties = event.get("extendedProperties", {}).get(scope, {})
    return {f"{name}={value}" for name, value in properties.items()}
