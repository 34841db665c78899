"""Every check, by the kind of event that it looks at. A check is a plain function that reads the history."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from minutehand.checks import agent_errors, gaps, idle_cost, model_review
from minutehand.checks.declared import expectations, schedules
from minutehand.checks.messages import (
    answers,
    duplicates,
    follow_ups,
    loops,
    made_up_facts,
    neglect,
    working_hours,
)
from minutehand.checks.writes import approvals, duplicate_items, lost_writes, refusals_and_crashes
from minutehand.history.history import History
from minutehand.model.acts import AGENT
from minutehand.model.events import Event, Finding

type Check = Callable[[History, Event], Iterable[Finding]]

NAMES = """
    duplicate asked_after_answer refused_move before_approval too_many_follow_ups loop lost_write agent_crashed expect
    schedule too_early too_late out_of_hours to_someone_away ignored_answer dropped_ask made_up_fact expired_token
    idle_cost outside_state agent_errors
""".split()  # noqa: SIM905
"""What the findings about an agent are called."""

CHECKS: dict[str, tuple[Check, ...]] = {
    "said": (
        duplicates.said_again,
        answers.asked_after_answer,
        follow_ups.too_many_follow_ups,
        follow_ups.too_early,
        follow_ups.too_late,
        working_hours.out_of_hours,
        working_hours.to_someone_away,
        made_up_facts.made_up_fact,
        made_up_facts.made_up_name,
        approvals.before_approval,
        loops.loop,
        lost_writes.note_message,
    ),
    "changed": (
        duplicate_items.made_again,
        approvals.before_approval,
        neglect.closed_unread,
        lost_writes.note_change,
    ),
    "decided": (approvals.before_approval,),
    "call": (
        gaps.unmodelled,
        gaps.undeclared_host,
        approvals.before_approval,
        lost_writes.note_call,
        agent_errors.note_call,
    ),
    "push": (duplicates.note_push, approvals.note_link),
    "refused": (refusals_and_crashes.refused_move,),
    "exit": (refusals_and_crashes.agent_crashed,),
    # Only a run that reaches its end can show that something never happened.
    "deadline": (
        follow_ups.never_followed_up,
        expectations.expect,
        schedules.schedule,
        lost_writes.lost_write,
        lost_writes.expired_token,
        neglect.ignored_answer,
        neglect.never_seen,
        neglect.dropped_ask,
        agent_errors.agent_errors,
        gaps.no_calls,
        gaps.model_down,
        idle_cost.idle_cost,
    ),
}
for _kind in ("said", "changed", "booked", "decided"):
    CHECKS[_kind] = (*CHECKS.get(_kind, ()), model_review.keep_act, idle_cost.keep_count)
for _kind in ("saw", "call", "model_call"):
    CHECKS[_kind] = (*CHECKS.get(_kind, ()), idle_cost.keep_count)


def judge(history: History, event: Event) -> Iterator[Finding]:
    for check in CHECKS.get(event.kind, ()):
        for finding in check(history, event):
            if finding.ours or finding.check not in history.setting.checks_off:
                yield finding if finding.ours else replace(finding, shown=_shown(history, finding))


def _shown(history: History, finding: Finding) -> str:
    news = history.news_between(0, max(finding.evidence, default=0))
    others = [one for one in news if one.actor != AGENT]
    seen = [
        f"#{one.seq} from {history.setting.name(one.actor or '') or one.data.get('provider')}"
        for one in others
    ]
    return ", ".join(["…"] * (len(seen) > 3) + seen[-3:]) or "nothing from anybody"
