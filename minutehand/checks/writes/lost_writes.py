"""Calls that a limit, a fault or a dead token turned away, and that the agent then gave up on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import unquote_plus

from minutehand.checks.phrases import counted
from minutehand.history import english
from minutehand.history.history import History
from minutehand.history.text import plain
from minutehand.model.acts import AGENT, Changed
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown

_TIME_TO_RETRY = timedelta(hours=1)
_TIMES = re.compile(
    r"\d{4}-\d\d-\d\d[T ][\d:.]+|\b\d\d?:\d\d(?::\d\d)?|\b[\da-f]{8}-[\da-f-]{27}\b|\b\d{10}\b(?!\.)"
)
"""What a retry may spell afresh: a time, or a random id."""
_ENCODED = re.compile(r"[A-Za-z0-9+/_-]{80,}")
"""We cannot see into it, and a retry may encode the same thing afresh."""
_MOST_PENDING = 200


@dataclass
class _Lost:
    call: Event
    words: frozenset[str]
    maybe_retried: bool = False


def note_call(history: History, event: Event) -> Iterator[Finding]:
    call = event.data
    pending = history.notes("lost writes")
    if call.get("refused") == "auth":
        history.notes("dead tokens").setdefault(call["provider"], []).append(event)
    elif not call.get("refused"):
        history.notes("dead tokens").pop(call.get("provider"), None)
    turned_away = call.get("refused") in ("limit", "fault", "auth")
    if call.get("write") and (turned_away or pending):
        words = _words(event)
        if not turned_away:
            _retried(pending, event, words)
        elif len(pending) < _MOST_PENDING:
            pending[call["provider"], words] = _Lost(event, words)
    yield from ()


def note_change(history: History, event: Event) -> Iterator[Finding]:
    """A later edit of the same item stands in for an edit that was lost."""
    pending = history.notes("lost writes")
    if (
        pending
        and isinstance(event.act, Changed)
        and event.actor == AGENT
        and event.act.how != "created"
    ):
        parts = set(re.findall(r"\w+", event.act.item.lower()))
        for key, lost in list(pending.items()):
            if lost.call.data["operation"] == event.data["operation"] and parts <= lost.words:
                del pending[key]
    yield from ()


def note_message(history: History, event: Event) -> Iterator[Finding]:
    """The agent may send the words another way, or own up to the failure."""
    pending = history.notes("lost writes")
    if event.actor == AGENT:
        for key, lost in list(pending.items()):
            text = plain(event.data["text"])
            elsewhere = lost.call.data["provider"] != event.data["provider"]
            words = set(re.findall(r"\w+", text))
            if elsewhere and len(words & lost.words) > max(2, 0.7 * len(words)):
                del pending[key]
            elif event.at - lost.call.at < _TIME_TO_RETRY and (
                elsewhere or english.ADMITS_FAILURE.search(text)
            ):
                lost.maybe_retried = True
    yield from ()


def lost_write(history: History, end: Event) -> Iterator[Finding]:
    groups: dict[tuple[str, str, bool], list[_Lost]] = {}
    for lost in history.notes("lost writes").values():
        if end.at - lost.call.at >= _TIME_TO_RETRY:
            # What it learnt just afterwards may have made the write needless.
            learnt = history.first_news_after(lost.call.seq)
            lost.maybe_retried |= bool(
                learnt and learnt.actor != AGENT and learnt.at - lost.call.at < _TIME_TO_RETRY
            )
            groups.setdefault(
                (lost.call.data["provider"], lost.call.data["operation"], lost.maybe_retried), []
            ).append(lost)
    for (provider, operation, maybe), (first, *others) in groups.items():
        call = first.call.data
        why = (
            call.get("fault", "").replace("_", " ")
            or {"limit": "a rate limit", "auth": "a bad token"}[call["refused"]]
        )
        message = f"{provider} turned {operation} away ({why}), and the agent never tried it again"
        message += " as it stood." if maybe else "."
        message += f" The same for {counted(len(others), 'later write')}." if others else ""
        kind, _, place = call.get("declared", "").partition("/")
        if kind == "faults":
            held_to = history.setting.cite(kind, int(place))
        else:
            held_to = f"{provider}'s own limits"
        severity = "review" if maybe else "fail"
        yield Finding("lost_write", severity, first.call.at, message, held_to, (first.call.seq,))


def expired_token(history: History, end: Event) -> Iterator[Finding]:
    for provider, calls in history.notes("dead tokens").items():
        if len(calls) >= 3:
            message = (
                f"{len(calls):,} calls to {provider} in a row had a dead token, "
                f"from {shown(calls[0].at)} to the end."
            )
            evidence = (calls[0].seq, calls[-1].seq)
            yield Finding(
                "expired_token", "review", calls[0].at, message, f"{provider}'s own rules", evidence
            )


def _retried(pending: dict[object, _Lost], event: Event, words: frozenset[str]) -> None:
    for key, lost in list(pending.items()):
        if lost.call.data["provider"] != event.data.get("provider"):
            continue
        encoded = lost.call.data["operation"] == event.data.get("operation") and _ENCODED.search(
            _body(lost.call)
        )
        if lost.words <= words:
            del pending[key]
        elif encoded or {word for word in lost.words if not word.isalpha()} <= words:
            lost.maybe_retried = True


def _body(event: Event) -> str:
    if event.request:
        return event.request.body[:100_000].decode(errors="replace")
    return ""


def _words(event: Event) -> frozenset[str]:
    text = unquote_plus(f"{event.data['path']} {event.data['query']} {_body(event)}").lower()
    return frozenset(re.findall(r"\w+", _TIMES.sub(" ", re.sub(r"\btoken\W+[\w.-]+", " ", text))))
