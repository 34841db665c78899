"""Asks a run to start the agent's command again. Outside a run this does nothing: your own scheduler starts it."""

from __future__ import annotations

from datetime import datetime

from minutehand.agent.link import ask, in_run


def at(moment: datetime | str | float) -> None:
    """Start my command again then, if it has exited. Text is ISO 8601, and a number is seconds since the epoch."""
    if not in_run():
        return
    if isinstance(moment, datetime):
        moment = moment.astimezone().isoformat()
    ask("wake", at=moment)


def clear() -> None:
    """Take back every wake asked for so far."""
    if in_run():
        ask("clear")
