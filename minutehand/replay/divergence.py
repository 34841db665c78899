"""Says how an agent acted otherwise than its parent's did."""

from datetime import datetime

from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.replay.plan import Plan
from minutehand.replay.tape import Cue, Tape
from minutehand.replay.wording import Wording, contrast, meaning

_REMEDY = (
    "Playback needs the agent, its files and its environment as they were. "
    "To carry on from a checkpoint with a changed agent, use `fork --restart`."
)
_LONGEST_QUOTE = 500
_CUES_LOOKED_AT = 50
_SAME_START = 60


def unexpected(plan: Plan, tape: Tape, deed: Wording | Event | None, at: datetime) -> str:
    """The message for a request or an event that the parent's record does not hold."""
    if isinstance(deed, Wording):
        live = deed.loose
    elif deed:
        live = tape.meaning_as_recorded(deed)
    else:
        live = "a call"
    cue = _nearest(tape, live, at)
    quote = live[:_LONGEST_QUOTE]
    if not cue:
        how = f"On {shown(at)} it went on where the parent's had finished:\n  now: {quote}"
    elif _text(cue) == live:
        how = f"It did on {_exactly(at)} what #{cue.seq} did on {_exactly(cue.at)}:\n  {quote}"
    else:
        lines = contrast(_text(cue), live)
        how = f"On {shown(at)} it parted from #{cue.seq} ({shown(cue.at)}):\n{lines}"
    return _message(plan, how)


def missing(plan: Plan, cue: Cue) -> str:
    """The message for a recorded event that did not happen again."""
    quote = _text(cue)[:_LONGEST_QUOTE]
    how = f"On {shown(cue.at)}, #{cue.seq} did not happen again:\n  recorded: {quote}"
    return _message(plan, how)


def _nearest(tape: Tape, live: str, at: datetime) -> Cue | None:
    """A cue of the same day that starts with the same words, or else the next that is required."""
    unclaimed = [cue for cue in tape.pending if cue.required and not cue.turn]
    for cue in unclaimed[:_CUES_LOOKED_AT]:
        if cue.at.date() == at.date() and _text(cue)[:_SAME_START] == live[:_SAME_START]:
            return cue
    return unclaimed[0] if unclaimed else None


def _message(plan: Plan, how: str) -> str:
    target = plan.target
    return (
        f"The agent acted otherwise than in run {target.parent}, "
        f"before checkpoint #{target.seq}. {how}\n{_REMEDY}"
    )


def _text(cue: Cue) -> str:
    if cue.is_call:
        return cue.wording.loose
    return meaning(cue.event)


def _exactly(at: datetime) -> str:
    return f"{shown(at)}:{at:%S}"
