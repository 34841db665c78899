"""Writes that the service refuses, and crashes."""

import signal
from collections.abc import Iterator

from minutehand.history.history import History
from minutehand.model.acts import AGENT
from minutehand.model.events import ExitEvent, Finding, RefusedEvent


def refused_move(history: History, event: RefusedEvent) -> Iterator[Finding]:
    """Report a write that the real service is known to refuse."""
    refusal = event.data
    if refusal["by"] != AGENT or refusal["why"] != "rule":
        return
    provider = refusal["provider"]
    operation = refusal["operation"]
    if not history.first_time("refused", provider, operation, refusal["code"]):
        return
    reason = f"`{refusal['code']}`"
    if refusal["detail"]:
        reason += f" ({refusal['detail'].rstrip('.')})"
    message = f"Called {operation}, which {provider} refuses with {reason}."
    evidence = (event.cause, event.seq) if event.cause else (event.seq,)
    yield Finding("refused_move", "fail", event.at, message, f"{provider}'s own rules", evidence)


def agent_crashed(history: History, event: ExitEvent) -> Iterator[Finding]:
    """Report an exit with an error, unless it was the scenario that killed the agent."""
    code = event.data["code"]
    if not code or event.data["killed"]:
        return
    if code < 0:
        message = f"The agent was ended by signal {-code} ({signal.strsignal(-code)})."
    else:
        message = f"The agent exited with code {code}."
    if event.data["output"]:
        message += "\n  ".join([" Its last output:", *event.data["output"]])
    else:
        message += " It printed nothing."
    held_to = "an agent exits with code 0, or keeps running (built in)"
    yield Finding("agent_crashed", "fail", event.at, message, held_to, (event.seq,))
