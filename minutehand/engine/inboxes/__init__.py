"""Finds what waits on people in the agent's own product, and takes their decisions there."""

from minutehand.engine.inboxes.client import Line
from minutehand.engine.inboxes.decisions import Decisions
from minutehand.engine.inboxes.watcher import Lookout
from minutehand.engine.session import Stage


def attach_inboxes(stage: Stage) -> None:
    line = Line(stage)
    Lookout(stage, line)
    Decisions(stage, line)
