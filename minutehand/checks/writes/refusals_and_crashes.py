"""Writes that the service refuses, and crashes."""

import signal
from collections.abc import Iterator

from minutehand.history.history import History
from minutehand.model.acts import AGENT, Refused
from minutehand.model.events import Event, Finding


def refused_move(history: History, event: Event) -> Iterator[Finding]:
    refused = event.act
    if not isinstance(refused, Refused) or refused.by != AGENT or refused.why != "rule":
        return
    provider = event.data["provider"]
    operation = event.data["operation"]
    if history.first_time("refused", provider, operation, refused.code):
        if refused.detail:
            detail = f" ({refused.detail.rstrip('.')})"
        else:
            detail = ""
        yield Finding(
            "refused_move",
            "fail",
            event.at,
            f"Called {operation}, which {provider} refuses with `{refused.code}`{detail}.",
            f"{provider}'s own rules",
            tuple(filter(None, (event.cause, event.seq))),
        )


def agent_crashed(history: History, event: Event) -> Iterator[Finding]:
    code = event.data["code"]
    if code and not event.data["killed"]:
        if code < 0:
            how = f"was ended by signal {-code} ({signal.strsignal(-code)})"
        else:
            how = f"exited with code {code}"
        output = "".join(f"\n  {line}" for line in event.data["output"])
        message = f"The agent {how}." + (
            f" Its last output:{output}" if output else " It printed nothing."
        )
        held_to = "an agent exits with code 0, or keeps running (built in)"
        yield Finding("agent_crashed", "fail", event.at, message, held_to, (event.seq,))
