"""What the scenario's `expect` declares, held against the whole run."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from minutehand.checks.declared import items, messages
from minutehand.checks.declared.doubts import misreading
from minutehand.checks.declared.tally import Tally
from minutehand.files.scenario.expectations import AboutItem, Counted, PersonAsked, Relayed
from minutehand.history.history import History
from minutehand.model.events import DeadlineEvent, Finding
from minutehand.model.moments import shown
from minutehand.model.verdict import undecided
from minutehand.model.working_time import SLACK


def expect(history: History, end: DeadlineEvent) -> Iterator[Finding]:
    """Report each counted expectation that the agent met too often or too seldom."""
    if not history.calls:
        return
    scenario = history.setting.scenario
    for place, wanted in enumerate(scenario.expect):
        match wanted:
            case PersonAsked():
                tally = messages.tally_requests(history, wanted)
            case Relayed():
                tally = messages.tally_relays(history, wanted)
            case AboutItem():
                tally = items.tally(history, wanted)
            case _:
                continue
        due = scenario.moment(wanted.by) if wanted.by else end.at
        held_to = history.setting.cite("expect", place)
        yield from _too_many(wanted, tally, due, held_to)
        yield from _too_few(history, wanted, tally, due, held_to, end)


def _too_many(wanted: Counted, tally: Tally, due: datetime, held_to: str) -> Iterator[Finding]:
    in_time = [event for event in tally.events if event.at <= due + SLACK]
    most = wanted.at_most
    if most is None or len(in_time) <= most:
        return
    if most:
        expected = f"to {tally.what} at most {_times(most)}"
    else:
        expected = f"never to {tally.what}"
    if wanted.by:
        expected += f" by {shown(due)}"
    message = f"Expected the agent {expected}. It did so {_times(len(in_time))}."
    evidence = tuple(event.seq for event in in_time[: most + 1])
    yield Finding("expect", "fail", in_time[most].at, message, held_to, evidence)


def _too_few(
    history: History, wanted: Counted, tally: Tally, due: datetime, held_to: str, end: DeadlineEvent
) -> Iterator[Finding]:
    in_time = [event for event in tally.events if event.at <= due + SLACK]
    if len(in_time) >= wanted.fewest:
        return
    expected = f"to {tally.what}"
    if wanted.fewest > 1:
        expected += f" at least {_times(wanted.fewest)}"
    if wanted.by:
        expected += f" by {shown(due)}"
    result = f"It did so {_times(len(in_time))}." if in_time else "It did not."
    late = tally.events[len(in_time) :]
    reason = f"It did at {shown(late[0].at)}." if late else tally.why_not
    message = f"Expected the agent {expected}. {result} {reason}".strip()
    cited = tally.events[: wanted.fewest] or [end]
    evidence = tuple(event.seq for event in cited)
    finding = Finding("expect", "fail", min(due, end.at), message, held_to, evidence)
    # What is asked and passed on has its doubts in its tally.
    doubt = misreading(history) if isinstance(wanted, AboutItem) and not late else None
    if due > end.at + SLACK:
        yield undecided(replace(finding, message=f"{message} The run ends before that."))
    elif tally.undecided:
        yield undecided(finding)
    elif doubt:
        yield undecided(replace(finding, message=f"{message} {doubt}"))
    else:
        yield finding


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
