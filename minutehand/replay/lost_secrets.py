"""Refuses a fork or a replay that needs a secret which the record leaves out."""

import json

from minutehand.files.changes import MemoryEdit
from minutehand.model.errors import CannotRun, Diverged
from minutehand.record.blanks import DOC, KEY, Blanks
from minutehand.record.redact import Redactor
from minutehand.replay.plan import Plan, Point
from minutehand.replay.tape import Cue
from minutehand.world import agenda
from minutehand.world.agenda_entries import ENTRY_TYPES

_MOST_NAMED = 5


def learn_changes(plan: Plan, redactor: Redactor) -> None:
    """Learn the secrets in the files of changes, which are read again as the scenario is."""
    points = [plan.point_at(fork.seq) for fork in plan.earlier_forks]
    for point in [*points, plan.target]:
        rows = []
        for edit in _memory_edits(point):
            rows += edit.put
        origin = f"the changes at #{point.seq} of run {point.parent}"
        redactor.learn_declared(origin, point.source.text, rows)


def check_restart(plan: Plan, blanks: Blanks) -> None:
    """Raise `CannotRun` unless a restarted agent will find its store and the services as they were."""
    if not plan.resumes_at:
        return
    edited_rows = _edited_rows(plan.points[0])
    store_keys = []
    service_spaces = []
    for number, space, key, doc in plan.parent.marked_state(before=plan.resumes_at.seq):
        if not blanks.is_lost(KEY, number, key) and not blanks.is_lost(DOC, number, doc):
            continue
        if space.startswith("memory/"):
            if (space.removeprefix("memory/"), key) not in edited_rows:
                store_keys.append(f"`{key}`")
        elif not _is_dropped_at_a_restart(space, doc):
            service_spaces.append(space)
    if store_keys:
        place = f"the agent's store holds a secret, in {', '.join(store_keys[:_MOST_NAMED])}"
        remedy = "give each such row a value with a `memory_edit` in `--changes`"
    elif service_spaces:
        place = f"a fake holds a secret that the agent gave it, in `{service_spaces[0]}`"
        remedy = "have the agent take the secret from a variable and play the run again"
    else:
        return
    if blanks.unset:
        unset = "; ".join(sorted(blanks.unset)[:_MOST_NAMED])
        remedy += f", or set again what that run had: {unset}"
    raise CannotRun(
        f"At checkpoint #{plan.resumes_at.seq} of run {plan.target.parent} {place}. "
        "The record leaves it out, so the agent cannot start afresh there. "
        f"Fork without `--restart`, or {remedy}."
    )


def needs_the_secret(plan: Plan, cue: Cue, what_happened: str) -> Diverged:
    """The error for an agent that was played a response without its secret, and could not do without."""
    return Diverged(
        f"The answer from {cue.event.data['host']} at #{cue.seq} of run {plan.target.parent} "
        "held a secret, which the record leaves out. "
        f"The agent got `[redacted]` in its place, and {what_happened}\n"
        "Use `fork --restart`, so that the agent asks for a new one, or `minutehand run`. "
        "If it asks with a POST, the fork needs `--real-writes` too."
    )


def _is_dropped_at_a_restart(space: str, doc: str) -> bool:
    if space != agenda.SPACE:
        return False
    entry_type = ENTRY_TYPES.get(json.loads(doc).get("kind"))
    return entry_type is not None and entry_type.IN_FLIGHT


def _memory_edits(point: Point) -> list[MemoryEdit]:
    return [change for change in point.changes.overrides if isinstance(change, MemoryEdit)]


def _edited_rows(point: Point) -> set[tuple[str, str]]:
    """The collection and key of each row that is replaced or deleted there."""
    rows = set()
    for edit in _memory_edits(point):
        for row in (*edit.put, *edit.delete):
            rows.add((row.collection, row.key))
    return rows
