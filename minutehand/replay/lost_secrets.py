"""Refuses a fork or a replay that needs a secret which the record leaves out."""

import json

from minutehand.files.changes import MemoryEdit
from minutehand.model.errors import CannotRun, Diverged
from minutehand.record.blanks import DOC, KEY, Blanks
from minutehand.record.redact import Redactor
from minutehand.replay.plan import Plan
from minutehand.replay.restore import IN_FLIGHT
from minutehand.replay.tape import Cue
from minutehand.world.agenda import SPACE

_MOST_ROWS = 5


def learn_changes(plan: Plan, redactor: Redactor) -> None:
    """A file of changes is read again as the scenario is, so it too can supply a secret."""
    forks = [event for event in plan.parent.events("fork") if event.seq < plan.target.seq]
    for point in [*map(plan.point_of, forks), plan.target]:
        rows = [
            row
            for change in point.changes.overrides
            if isinstance(change, MemoryEdit)
            for row in change.put
        ]
        redactor.learn_declared(
            f"the changes at #{point.seq} of run {point.parent}", point.source.text, rows
        )


def check_restart(plan: Plan, blanks: Blanks) -> None:
    """A restarted agent must find its store and the services as they were."""
    if not plan.resumes_at:
        return
    edited = _edited_rows(plan)
    rows = []
    services = []
    for number, space, key, doc in plan.parent.marked_state(before=plan.resumes_at.seq):
        if not blanks.is_lost(KEY, number, key) and not blanks.is_lost(DOC, number, doc):
            continue
        if space.startswith("memory/"):
            if (space.removeprefix("memory/"), key) not in edited:
                rows.append(f"`{key}`")
        elif space != SPACE or json.loads(doc).get("kind") not in IN_FLIGHT:
            services.append(space)
    if not rows and not services:
        return
    if rows:
        place = f"the agent's store holds a secret, in {', '.join(rows[:_MOST_ROWS])}"
        remedy = "give each such row a value with a `memory_edit` in `--changes`"
    else:
        place = f"a fake holds a secret that the agent gave it, in `{services[0]}`"
        remedy = "have the agent take the secret from a variable and play the run again"
    if blanks.unset:
        remedy += (
            f", or set again what that run had: {'; '.join(sorted(blanks.unset)[:_MOST_ROWS])}"
        )
    raise CannotRun(
        f"At checkpoint #{plan.resumes_at.seq} of run {plan.target.parent} {place}. The record leaves it out, so the "
        f"agent cannot start afresh there. Fork without `--restart`, or {remedy}."
    )


def needs_the_secret(plan: Plan, cue: Cue, what_happened: str) -> Diverged:
    return Diverged(
        f"The answer from {cue.event.data['host']} at #{cue.seq} of run {plan.target.parent} held a secret, which the "
        f"record leaves out. The agent got `[redacted]` in its place, and {what_happened}\n"
        "Use `fork --restart`, so that the agent asks for a new one, or `minutehand run`. "
        "If it asks with a POST, the fork needs `--real-writes` too."
    )


def _edited_rows(plan: Plan) -> set[tuple[str, str]]:
    """Those that are replaced or deleted before the agent starts."""
    assert plan.resumes_at
    edits = [
        change for change in plan.points[0].changes.overrides if isinstance(change, MemoryEdit)
    ]
    return {(row.collection, row.key) for edit in edits for row in (*edit.put, *edit.delete)}
