"""Where two runs first part in meaning, and how their findings differ."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from pathlib import Path

from minutehand.commands.read import findings, open_run
from minutehand.commands.story import KINDS, Teller
from minutehand.model.events import Event, Finding
from minutehand.model.explanation import Difference, Side
from minutehand.model.report import StoryLine
from minutehand.record.jitter import without_ids

MOST_LINES = 10


def diff(a: str, b: str, *, state: Path | None = None) -> Difference:
    reports = findings(a, state=state), findings(b, state=state)
    (ours, our_changes), (theirs, their_changes) = (
        _told(report.run_id, state) for report in reports
    )
    only = _lacking(ours, theirs, _gist), _lacking(theirs, ours, _gist)
    parts_at = min((lines[0].at for lines in only if lines), default=None)

    def side(place: int, changes: list[str], others: list[str]) -> Side:
        report = reports[place]
        other = reports[1 - place]
        return Side(
            run_id=report.run_id,
            verdict=report.verdict,
            changes=_lacking(changes, others, str),
            lines=only[place][:MOST_LINES],
            findings=_lacking(report.findings, other.findings, _charge),
        )

    if only[0]:
        first = only[0][0].seq
    else:
        first = None
    shared = [
        line
        for line in ours
        if not parts_at or (line.at <= parts_at and (not first or line.seq < first))
    ]
    sides = side(0, our_changes, their_changes), side(1, their_changes, our_changes)
    return Difference(shared=len(shared), parts_at=parts_at, a=sides[0], b=sides[1])


def _told(run_id: str, state: Path | None) -> tuple[list[StoryLine], list[str]]:
    """The story, with what the agent sent to hosts that have no fake; and what forks changed."""
    with open_run(run_id, state) as record:
        teller = Teller(record)
        events = list(record.events(*KINDS, "call"))
        told = {line.seq for line in teller.story(events)}
        lines = [
            teller.line(one)
            for one in events
            if one.kind != "fork" and (one.seq in told or _sent_out(one))
        ]
    return lines, [words for one in events if one.kind == "fork" for words in one.data["changes"]]


def _sent_out(event: Event) -> bool:
    return (
        event.kind == "call"
        and not event.data.get("provider")
        and event.data["method"] not in ("GET", "HEAD")
    )


def _lacking[T](ours: Sequence[T], theirs: Sequence[T], key: Callable[[T], Hashable]) -> list[T]:
    """Ours that have no match among theirs. Order does not count, as threads race within a moment."""
    left = Counter(map(key, theirs))
    lacking = []
    for one in ours:
        left[key(one)] -= 1
        if left[key(one)] < 0:
            lacking.append(one)
    return lacking


def _gist(line: StoryLine) -> Hashable:
    return _minute(line.at), line.kind, without_ids(line.who), line.people, without_ids(line.text)


def _charge(finding: Finding) -> Hashable:
    return (
        _minute(finding.at),
        finding.check,
        finding.severity,
        without_ids(re.sub(r"#\d+", "#", finding.message)),
    )


def _minute(at: datetime) -> datetime:
    return at.replace(second=0, microsecond=0)
