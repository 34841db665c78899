"""Polling the log of events with a sync token."""

import re

from minutehand.fake import Call, Refusal
from minutehand.generated import asana as api
from minutehand.overrides.asana import store, views

_PAGE_SIZE = 100
_TOKEN = re.compile(r"(?P<place>[\da-f]{16})(?P<issued>[\da-f]{16})")


@api.get_events
def get_events(call: Call, req: api.GetEventsRequest) -> api.GetEventsResponse:
    resource = req["resource"]
    if not store.find(call, resource):
        raise Refusal("not_found", f"resource: Not a recognized ID: {resource}")
    log = call["events"]
    events = []
    next_place = len(log)
    for place in range(_read_token(call, req.get("sync", "")), len(log)):
        event = log.need(place)
        if resource not in event["_watched"]:
            continue
        if len(events) == _PAGE_SIZE:
            next_place = place
            break
        events.append(event)

    data = views.show_compact(call, events)
    for event, shown in zip(events, data, strict=True):
        shown["type"] = event["_bare"]["resource_type"]
        if not shown.get("resource"):
            shown["resource"] = event["_bare"]
    return {"data": data, "sync": _token(call, next_place), "has_more": next_place < len(log)}


def _token(call: Call, place: int) -> str:
    """A sync token, which holds a place in the log and when it was issued."""
    return f"{place:016x}{int(call.now.timestamp()):016x}"


def _read_token(call: Call, token: str) -> int:
    """Return a token's place in the log. A bad or old one is refused with a fresh one."""
    match = _TOKEN.fullmatch(token)
    if match:
        age = int(call.now.timestamp()) - int(match["issued"], 16)
        if age < call.manifest.leases["sync"].lasts.nominal.total_seconds():
            return int(match["place"], 16)
    raise Refusal("old_sync", sync=_token(call, len(call["events"])))
