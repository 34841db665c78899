"""Says how an agent acted otherwise than its parent's did."""

from datetime import datetime

from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.replay.plan import Plan
from minutehand.replay.tape import Cue, Tape, Wording, contrast, meaning

_REMEDY = (
    "Playback needs the agent, its files and its environment as they were. "
    "To carry on from a checkpoint with a changed agent, use `fork --restart`."
)


def unexpected(plan: Plan, tape: Tape, what: Wording | Event | None, at: datetime) -> str:
    if isinstance(what, Wording):
        live = what.loose
    elif what:
        live = tape.told(what)
    else:
        live = "a call"
    free = [cue for cue in tape.pending if cue.required and not cue.turn]
    alike = (
        cue for cue in free[:50] if cue.at.date() == at.date() and _text(cue)[:60] == live[:60]
    )
    cue = next(alike, free[0] if free else None)
    if not cue:
        return _refusal(
            plan, f"On {shown(at)} it went on where the parent's had finished:\n  now: {live[:500]}"
        )
    if _text(cue) == live:
        return _refusal(
            plan,
            f"It did on {_exactly(at)} what #{cue.seq} did on {_exactly(cue.at)}:\n  {live[:500]}",
        )
    return _refusal(
        plan,
        f"On {shown(at)} it parted from #{cue.seq} ({shown(cue.at)}):\n{contrast(_text(cue), live)}",
    )


def missing(plan: Plan, cue: Cue) -> str:
    return _refusal(
        plan,
        f"On {shown(cue.at)}, #{cue.seq} did not happen again:\n  recorded: {_text(cue)[:500]}",
    )


def _refusal(plan: Plan, how: str) -> str:
    target = plan.target
    return f"The agent acted otherwise than in run {target.parent}, before checkpoint #{target.seq}. {how}\n{_REMEDY}"


def _text(cue: Cue) -> str:
    if cue.is_call:
        return cue.wording.loose
    return meaning(cue.event)


def _exactly(at: datetime) -> str:
    return f"{shown(at)}:{at:%S}"
