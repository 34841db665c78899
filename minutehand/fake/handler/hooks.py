"""The decorators that tie a function to an operation, a move or a timer. A provider finds them in its modules."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from minutehand.model.state import Doc

if TYPE_CHECKING:
    from minutehand.fake.handler.call import Call

type Hook = tuple[Literal["operation", "move", "timer", "start", "push", "call"], Hashable]


def hooks_of(function: object) -> tuple[Hook, ...]:
    return getattr(function, "__dict__", {}).get("minutehand_hooks", ())


def mark[F](function: F, hook: Hook) -> F:
    vars(function)["minutehand_hooks"] = (*hooks_of(function), hook)
    return function


@dataclass(frozen=True)
class Op[Arguments]:
    """One operation of a generated module. As a decorator, it makes a function that operation's handler."""

    id: str

    def __call__[Answer](
        self, handler: Callable[["Call", Arguments], Answer]
    ) -> Callable[..., Answer]:
        return mark(handler, ("operation", self.id))


def on_move[M](
    kind: type[M],
) -> Callable[[Callable[["Call", M], None]], Callable[["Call", M], None]]:
    return lambda handler: mark(handler, ("move", kind))


def on_timer(name: str) -> Callable[[Callable[["Call", Doc], None]], Callable[["Call", Doc], None]]:
    """Run when something that `call.book` booked under this name falls due."""
    return lambda handler: mark(handler, ("timer", name))


def on_start(handler: Callable[["Call"], Any]) -> Callable[["Call"], Any]:
    """Run once before all else, to make what a new account has. Its acts are nobody's, and are dropped."""
    return mark(handler, ("start", None))


def on_call[F: Callable[["Call", str | None], None]](handler: F) -> F:
    """Run before each operation, with its id, to refuse. For a request that is not modelled, it is given None."""
    return mark(handler, ("call", None))
