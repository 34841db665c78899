"""Refuses a fork or a replay that is sure to need a database, or another real server that no record can stand for."""

from minutehand.engine.way_out import NO_REAL_DATABASE
from minutehand.model.errors import CannotRun
from minutehand.model.events import FindingEvent
from minutehand.model.verdict import Gap
from minutehand.replay.plan import Plan


def check_reach(plan: Plan) -> None:
    """Raise `CannotRun` if the agent used such a server in the part of the run that is played back.

    What the parent did only after a fork's checkpoint may not happen again, nor need a restarted agent do it.
    """
    if plan.target.restart:
        return
    since = plan.resumes_at.seq if plan.resumes_at else 0
    for event in plan.parent.events_of(FindingEvent):
        is_played_back = plan.replays or since < event.seq <= plan.target.seq
        if event.data["check"] != Gap.OUTSIDE_STATE.check or not is_played_back:
            continue
        for reach in plan.setting.agent.reach:
            if event.data["message"].startswith(f"The agent used {reach.name}. "):
                raise CannotRun(
                    f"Run {plan.target.parent} used {reach.name} through `reach`. A record holds "
                    "only HTTP, so all that the agent sent there would be sent again. "
                    f"Nothing was started. {NO_REAL_DATABASE}"
                )
