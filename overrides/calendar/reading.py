"""Reading events: by id, by time, by what has changed, and by watching."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from math import inf
from operator import itemgetter
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import public
from minutehand.fake.query import Field, Term, holding, matcher, vocabulary
from minutehand.generated import calendar as api
from minutehand.model.moments import stamp
from minutehand.overrides.calendar.calendars import (
    between,
    calendar,
    instances,
    is_cancelled,
    need_event,
    shows,
)
from minutehand.overrides.calendar.times import spelt, zone
from minutehand.overrides.google import channels
from minutehand.overrides.google.values import instant, reveals

_NOT_WITH_SYNC = {"iCalUID", "orderBy", "q", "timeMin", "timeMax", "updatedMin"}
_NOT_WITH_SYNC |= {"privateExtendedProperty", "sharedExtendedProperty"}
_TEXT = {"text": Field("_vocabulary")}


@api.calendar_events_get
def get(call: Call, req: api.CalendarEventsGetRequest) -> Doc:
    within = calendar(call, req["calendarId"])
    event = need_event(call, within, req["eventId"])
    return _seen(call, shown(call, event, within), [event])


@api.calendar_events_list
def list_events(call: Call, req: api.CalendarEventsListRequest) -> Doc:
    within = calendar(call, req["calendarId"])
    single = req.get("singleEvents", False)
    if req.get("orderBy") == "startTime" and not single:
        raise Refusal(
            "badRequest", "The requested ordering is not available for the particular query."
        )
    token = req.get("syncToken")
    if token:
        events = _changed_since(call, token, within["id"], single)
    else:
        likely = holding(call["events"], "_vocabulary", vocabulary([req.get("q", "")]).split())
        events = between(call, within["id"], *_stretch(call), single, likely)
    return _listed(
        call, within, events, bool(token or req.get("showDeleted") or req.get("updatedMin"))
    )


@api.calendar_events_instances
def list_instances(call: Call, req: api.CalendarEventsInstancesRequest) -> Doc:
    within = calendar(call, req["calendarId"])
    key = need_event(call, within, req["eventId"])["id"]
    events = between(call, within["id"], *_stretch(call), True)
    own = sorted(
        (one for one in events if one.get("recurringEventId") == key), key=lambda one: one["_start"]
    )
    return _listed(call, within, own, req.get("showDeleted", False))


@api.calendar_events_watch
def watch(call: Call, req: api.CalendarEventsWatchRequest) -> Doc:
    return channels.watch(call, "events", f"calendar {calendar(call, req['calendarId'])['id']}")


@api.calendar_channels_stop
def stop(call: Call, req: Mapping[str, Any]) -> None:
    channels.stop(call, req)


def shown(call: Call, event: Doc, within: Doc) -> Doc:
    def marked(person: Doc) -> Doc:
        if person["email"] == within["id"]:
            return person | {"self": True}
        return person

    answer = public(event) | {name: marked(event[name]) for name in ("creator", "organizer")}
    answer |= {"attendees": list(map(marked, event["attendees"]))} if "attendees" in event else {}
    local = zone(call.params.get("timeZone") or within["timeZone"])
    if "dateTime" in event["start"]:
        for side in ("start", "end"):
            answer[side] = event[side] | {
                "dateTime": spelt(datetime.fromtimestamp(event[f"_{side}"], local))
            }
    return answer | ({"status": "cancelled"} if is_cancelled(event, within["id"]) else {})


def _stretch(call: Call) -> tuple[float, float]:
    limits = (("timeMin", -inf), ("timeMax", inf))
    after, before = (
        instant(call.params[name]).timestamp() if name in call.params else end
        for name, end in limits
    )
    if before < after:
        raise Refusal("timeRangeEmpty")
    return after, before


def _changed_since(call: Call, token: str, key: str, single: bool) -> Iterable[Doc]:
    if _NOT_WITH_SYNC & call.params.keys():
        raise Refusal("invalid", "Sync token cannot be used with other request restrictions.")
    log = call["event_changes"]
    number = token.removeprefix("sync")
    if number == token or not number.isdecimal() or len(number) > 12 or int(number) > len(log):
        raise Refusal("fullSyncRequired")
    changes = [log.need(one) for one in range(int(number) + 1, len(log) + 1)]
    if (
        changes
        and changes[0]["at"] < (call.now - call.manifest.leases["sync"].lasts.nominal).timestamp()
    ):
        raise Refusal("fullSyncRequired")
    for event in map(call["events"].need, dict.fromkeys(change["id"] for change in changes)):
        if shows(event, key):
            yield from (
                instances(call, event, -inf, inf) if single and event.get("recurrence") else [event]
            )


def _listed(call: Call, within: Doc, events: Iterable[Doc], deleted: bool) -> Doc:
    asked = call.params
    tests = []
    if not deleted:
        # A series comes with its cancelled occurrences, so that a reader can leave them out.
        gaps = call.operation.id.endswith("list") and not asked.get("singleEvents")
        tests.append(
            lambda one: not is_cancelled(one, within["id"]) or (gaps and _is_gap(call, one))
        )
    if asked.get("q"):
        tests.append(matcher(Term("text", "words", asked["q"]), _TEXT))
    if "updatedMin" in asked:
        since = stamp(instant(asked["updatedMin"]))
        tests.append(lambda one: one["updated"] >= since)
    if "iCalUID" in asked:
        tests.append(lambda one: one["iCalUID"] == asked["iCalUID"])
    if asked.get("eventTypes"):
        tests.append(lambda one: one["eventType"] in asked["eventTypes"])
    for side in ("private", "shared"):
        pairs = set(asked.get(f"{side}ExtendedProperty", ()))
        if pairs:
            tests.append(lambda one, side=side, pairs=pairs: pairs <= _properties(one, side))
    for test in tests:
        events = filter(test, events)
    order = {"startTime": "_start", "updated": "_number"}.get(asked.get("orderBy", ""))
    if order:
        events = sorted(events, key=itemgetter(order))
    page = call.page(events)
    answer = {
        "kind": "calendar#events",
        "summary": within["summary"],
        "timeZone": within["timeZone"],
    }
    answer |= {"items": [shown(call, one, within) for one in page.items], "defaultReminders": []}
    if page.next is None and not {"orderBy", "q"} & asked.keys():
        answer["nextSyncToken"] = f"sync{len(call['event_changes'])}"
    return _seen(call, answer, page.items)


def _is_gap(call: Call, event: Doc) -> bool:
    return (call["events"].get(event.get("recurringEventId")) or event)["status"] != "cancelled"


def _properties(event: Doc, side: str) -> set[str]:
    return {
        f"{name}={value}"
        for name, value in event.get("extendedProperties", {}).get(side, {}).items()
    }


def _seen(call: Call, answer: Doc, events: list[Doc]) -> Doc:
    call.saw(
        *(key for event in events for key in (event["id"], event.get("recurringEventId")) if key)
    )
    if reveals(call, answer, "responseStatus", "comment"):
        call.saw(*(item for event in events for item in event.get("_words", {}).values()))
    return answer
