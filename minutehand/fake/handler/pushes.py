"""A provider's part in a push: signing each attempt, and hearing how it went. See docs/pushing.md."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from minutehand.fake.handler.hooks import mark
from minutehand.fake.spec.refusal import NotModelled
from minutehand.model.acts import Act
from minutehand.model.errors import suggest
from minutehand.model.pushes import Attempt, Push, Result
from minutehand.model.state import Doc

if TYPE_CHECKING:
    from minutehand.fake.handler.call import Call


class NeedsHandshake(NotModelled):
    """Whoever can deliver the push does so, and makes the call again. For anyone else it is a gap."""

    def __init__(self, push: Push) -> None:
        super().__init__(
            f"This call needs the agent's answer to `{push.name}`, which cannot be sent from here."
        )
        self.push = push


def on_act[F: Callable[["Call", Act], None]](handler: F) -> F:
    """Run for each act of a call, a move or a timer, in its transaction: one place from which to push them all."""
    return mark(handler, ("push", "act"))


def on_inbound[F: Callable[["Call", Doc], str | None]](handler: F) -> F:
    """Run at the start, with the agent file's `inbound` entry for this provider. A sentence becomes a note."""
    return mark(handler, ("push", "inbound"))


def on_attempt[F: Callable[["Call", Attempt], Attempt | None]](handler: F) -> F:
    """Run as each attempt is sent, to sign it. None calls the push off."""
    return mark(handler, ("push", "attempt"))


def on_result[F: Callable[["Call", Result], str | None]](handler: F) -> F:
    """Run as each attempt ends. A sentence that it returns is shown as a note on the run."""
    return mark(handler, ("push", "result"))


def on_ping[F: Callable[[bytes], bytes]](handler: F) -> F:
    """From a ping's payload on the provider's socket to its pong's."""
    return mark(handler, ("push", "ping"))


def describe_unknown_events(call: "Call", inbound: Doc, known: Collection[str]) -> str | None:
    """For `on_inbound`: a sentence about the subscriptions that are none of these."""
    unknown = [
        name for name in inbound["events"] or () if name.lower() not in map(str.lower, known)
    ]
    if unknown:
        names = "`, `".join(unknown)
        fix = suggest(unknown[0], known)
        return f"The fake {call.provider.name.title()} never sends `{names}`. {fix}"
    return None
