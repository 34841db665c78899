"""The parts that attach themselves to a stage. Their routes are tried in this order."""

from minutehand.engine.long_polls import LongPolls
from minutehand.engine.pushes import Pushes
from minutehand.engine.routes.model import ModelRoute
from minutehand.engine.routes.store import StoreRoute
from minutehand.engine.routes.telemetry import SpanRoute
from minutehand.engine.session import Stage


def attach_parts(stage: Stage) -> None:
    """Called inside the event loop, before the first request."""
    Pushes(stage)
    LongPolls(stage)
    StoreRoute(stage)
    SpanRoute(stage)
    ModelRoute(stage)
    if stage.options.model or stage.options.judge:
        from minutehand.engine.own_model import OwnModel

        OwnModel(stage)
    agent = stage.world.setting.agent
    if agent.inboxes:
        from minutehand.engine.inboxes import attach_inboxes

        attach_inboxes(stage)
    if agent.outbound or agent.reach or stage.options.capture_unknown:
        from minutehand.engine.routes.outbound import OutboundRoute

        OutboundRoute(stage)
