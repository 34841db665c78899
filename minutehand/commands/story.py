"""A run as a colleague would tell it: who said and did what, without the calls that only looked."""

import json
import shlex
from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from minutehand.model.acts import AGENT
from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.model.report import StoryLine
from minutehand.record.reader import Reader

KINDS = (
    "said",
    "changed",
    "booked",
    "unbooked",
    "decided",
    "refused",
    "launch",
    "exit",
    "fork",
    "dispatch",
    "push",
)


def story(record: Reader) -> list[StoryLine]:
    return Teller(record).story(record.events(*KINDS))


class Teller:
    def __init__(self, record: Reader) -> None:
        people = record.meta.get("people", [])
        first_names = Counter(person["name"].partition(" ")[0] for person in people)
        self._record = record
        self._names = {
            person["key"]: first
            if first_names[first := person["name"].partition(" ")[0]] == 1
            else person["name"]
            for person in people
        }

    def story(self, events: Iterable[Event]) -> list[StoryLine]:
        played = [event for event in events if not event.data.get("seeded")]
        first_launch = next((event for event in played if event.kind == "launch"), None)
        texts = (
            (event, _text(event, self._names)) for event in played if event is not first_launch
        )
        return [_line(event, text, self._names) for event, text in texts if text]

    def line(self, event: Event) -> StoryLine:
        """Of any event, even one that the story leaves out."""
        if event.kind == "launch":
            text = None
        else:
            text = _text(event, self._names)
        return _line(event, text or f"({self._aside(event)})", self._names)

    def _aside(self, event: Event) -> str:
        data = event.data
        match event.kind:
            case "call":
                if data["query"]:
                    query = f"?{data['query']}"
                else:
                    query = ""
                what = (
                    data.get("operation") or f"{data['method']} {data['host']}{data['path']}{query}"
                )
                body = self._record.body(data["request_body"]).decode(errors="replace")[:2000]
                return f"called {what}, got {data.get('status', 'no response')}" + (
                    f": {body}" if body else ""
                )
            case "model_call":
                return f"asked the model {data['model']}"
            case "memory":
                if data.get("value") is not None:
                    value = f" = {json.dumps(data['value'], ensure_ascii=False)}"
                else:
                    value = ""
                return f"memory: {data['op']} {data['key']}{value}"
            case "finding":
                return f"{data['severity']} {data['check']}: {data['message']}"
            case "launch":
                return f"started {shlex.join(data['command'])}"
        details = (
            data.get(key) for key in ("summary", "reason", "name", "outcome", "verdict", "code")
        )
        return ": ".join(map(str, filter(None, (event.kind, *details))))


def _line(event: Event, text: str, names: dict[str, str]) -> StoryLine:
    data = event.data
    actor = event.actor or ""
    others = [*data.get("to", ()), *data.get("owners", ())]
    who = names.get(actor, actor) or data.get("provider", "")
    if event.kind == "said":
        who += " -> " + (
            data["place"] or ", ".join(names.get(key) or key for key in others) or data["where"]
        )
    people = tuple(key for key in dict.fromkeys((actor, *others)) if key != AGENT)
    return StoryLine(event.seq, event.at, event.kind, actor, who, text, people)


def _text(event: Event, names: dict[str, str]) -> str | None:
    data = event.data
    match event.kind:
        case "said":
            return (
                data["text"] + "".join(f" [{button}]" for button in data["buttons"]) or "(no text)"
            )
        case "changed" if data["kind"] in ("visit", "form") and event.actor != AGENT:
            if data["text"]:
                return f"(submitted {data['title']}: {data['text']})"
            return f"(opened {data['title']})"
        case "changed":
            if data["state"] and data["how"] == "updated":
                state = f", now {data['state']}"
            else:
                state = ""
            return f"({data['how']} {data['kind']} {data['title'] or data['text'] or data['item']}{state})"
        case "booked":
            to = ", ".join(names.get(key) or key for key in data["to"])
            if to:
                what = f"a message to {to}"
            else:
                what = data["text"] or data["item"]
            return f"(booked {what} for {shown(datetime.fromisoformat(data['due']))})"
        case "dispatch":
            fate = {
                "late": f"comes {data['by']} late",
                "twice": "comes twice",
                "dropped": "is dropped",
            }[data["fault"]]
            return f"({'a booking' if data['wakes'] == 'booked' else 'a push'} {fate})"
        case "push" if data["attempt"] > 1 or data["method"] == "GET":
            if data["attempt"] == 1:
                return f"({data['name']}: {data['target']})"
            return f"(retried {data['name']})"
        case "unbooked":
            return "(cancelled a booking)"
        case "decided":
            return f"(chose {data['choice']})"
        case "refused" if data["why"] not in ("lookup", "harmless"):
            return f"({data['provider']} refused {data['operation']}: {data['code']})"
        case "fork":
            return f"(forked from run {data['parent']}) {' '.join(data['changes'])}"
        case "launch" if data.get("reason") != "cron":
            return "(started again)"
        case "exit" if data["killed"] or data["code"]:
            if data["killed"]:
                return "(was killed)"
            return f"(exited with code {data['code']})"
    return None
