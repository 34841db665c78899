"""Why one event happened: what woke the agent, what it knew, what its model said, and what came of it."""

from pathlib import Path

from minutehand.commands.read import open_run
from minutehand.commands.story import Teller
from minutehand.model.acts import AGENT
from minutehand.model.events import Event, Finding
from minutehand.model.explanation import Explanation, ModelCall, OwnSpan, Read, Wake
from minutehand.model.moments import to_ns
from minutehand.record.reader import Reader

MOST = 10
"""Of each list, the entries nearest to the event."""
_NEWS = ("said", "changed", "decided")
_LEAD_NS = 100_000_000
"""A wake begins with its first call, a little after the agent set to work."""
_BOOKKEEPING = ("wake", "checkpoint", "finding", "saw")


def explain(run: str, seq: int, *, state: Path | None = None) -> Explanation:
    with open_run(run, state) as record:
        record.require(seq)
        return explain_among({event.seq: event for event in record.events()}, seq, record)


def explain_among(events: dict[int, Event], seq: int, record: Reader) -> Explanation:
    """`events` are all of the record's, so that many can be explained for one reading."""
    line = Teller(record).line
    event = events[seq]
    cause = _booking(event, events) or events.get(event.cause or 0)
    # A booked message was decided on when it was booked, and a finding is about the event that caused it.
    if cause and (cause.kind == "booked" or event.kind == "finding"):
        moment = cause
    else:
        moment = event
    before = [one for one in events.values() if one.seq < moment.seq]
    if moment.wake:
        in_wake = [one for one in (*before, moment) if one.wake == moment.wake]
    else:
        in_wake = []
    if in_wake and moment.actor in (AGENT, None):
        wake = in_wake[0]
    else:
        wake = None
    steps = [
        one for one in in_wake[:-1] if wake and one.actor == AGENT and one.kind not in _BOOKKEEPING
    ]
    read, unread = _known(before)
    if wake:
        woken_by = events.get(wake.cause or 0)
    else:
        woken_by = None
    return Explanation(
        run_id=record.path.stem,
        event=line(event),
        cause=cause and line(cause),
        woke=wake
        and Wake(wake.seq, wake.at, wake.data.get("reason", ""), woken_by and line(woken_by)),
        read=[Read(line(news), sight.seq, sight.at) for news, sight in read[-MOST:]],
        unread=[line(news) for news in unread[-MOST:]],
        steps=[line(step) for step in steps if step is not cause][-MOST:],
        model_call=_model_call(record, [*before, moment], moment) if wake else None,
        spans=_spans(record, wake, moment) if wake else [],
        followed=[line(one) for one in _followed(event, events)[:MOST]],
        findings=_findings(event, events),
        checkpoint=next((one.seq for one in reversed(before) if one.kind == "checkpoint"), None),
    )


def _booking(event: Event, events: dict[int, Event]) -> Event | None:
    item = event.data.get("booking")
    if not item:
        return None
    bookings = (
        one for one in reversed(events.values()) if one.kind == "booked" and one.seq < event.seq
    )
    return next((one for one in bookings if one.data["item"] == item), None)


def _known(before: list[Event]) -> tuple[list[tuple[Event, Event]], list[Event]]:
    """What others did: that which reached the agent, with the event in which it did, and that which did not."""
    read: list[tuple[Event, Event]] = []
    unread: dict[tuple[str, str], list[Event]] = {}
    for event in before:
        if event.kind in _NEWS and event.actor != AGENT:
            unread.setdefault((event.data["provider"], event.data["item"]), []).append(event)
        elif event.kind == "saw":
            for item in event.data["items"]:
                read += [(news, event) for news in unread.pop((event.data["provider"], item), ())]
    missed = (
        news for several in unread.values() for news in several if not news.data.get("seeded")
    )
    return read, sorted(missed, key=lambda news: news.seq)


def _model_call(record: Reader, so_far: list[Event], moment: Event) -> ModelCall | None:
    """The agent's last in that wake; or an earlier one that wrote these very words, as a draft that waited does."""
    calls = [
        one
        for one in reversed(so_far)
        if one.kind == "model_call" and one.data.get("side") == AGENT
    ]
    if moment.kind != "model_call":
        words = moment.data.get("text")
    else:
        words = None
    wrote = (one for one in calls if words and words in _answer(one))
    call = next(wrote, None) or next((one for one in calls if one.wake == moment.wake), None)
    if not call:
        return None
    return ModelCall(call.seq, call.data["model"], _last_message(record, call), _answer(call))


def _spans(record: Reader, wake: Event, moment: Event) -> list[OwnSpan]:
    at = to_ns(moment.at)
    depths = {}
    found = []
    for span in record.spans(since_ns=to_ns(wake.at) - _LEAD_NS, until_ns=at):
        depth = depths[span.span_id] = depths.get(span.parent_id, -1) + 1
        seconds = (span.end_ns - span.start_ns) / 1e9
        found.append(
            OwnSpan(span.name, depth, seconds, span.status, span.end_ns >= at, span.attributes)
        )
    return [span for place, span in enumerate(found) if span.is_open or place >= len(found) - MOST][
        -2 * MOST :
    ]


def _last_message(record: Reader, event: Event) -> str:
    from minutehand.llm import calls

    call = calls.ModelCall.recognise(record.request(event))
    if call and call.prompt and call.prompt.turns:
        return call.prompt.turns[-1].text
    return ""


def _answer(event: Event) -> str:
    tools = (f"{tool['name']}({tool['arguments']})" for tool in event.data["tool_calls"])
    return " ".join(filter(None, (event.data["text"], *tools)))


def _followed(event: Event, events: dict[int, Event]) -> list[Event]:
    """What it caused, what became of its ask, and the first sight of it with the agent's acts in that wake."""
    causes = {event.seq}
    wakes = set()
    found = []
    ask = event.data.get("ask_seq")
    item = event.data.get("item")
    for later in (one for one in events.values() if one.seq > event.seq):
        data = later.data
        if later.kind == "saw" and item in data["items"]:
            wakes.add(later.wake)
            found.append(later)
        elif (
            later.cause in causes
            or (ask and data.get("ask_seq") == ask)
            or (item and data.get("booking") == item)
        ):
            causes.add(later.seq)
            wakes |= {later.wake} if later.kind == "wake" else set()
            found += [later] if later.kind != "finding" else []
        elif (later.wake in wakes and "summary" in data and later.kind != "saw") or (
            item and data.get("item") == item
        ):
            found.append(later)
    return found


def _findings(event: Event, events: dict[int, Event]) -> list[Finding]:
    found = (one for one in events.values() if one.kind == "finding")
    return [
        Finding.from_data(one.data)
        for one in found
        if one is event or event.seq in one.data["evidence"]
    ]
