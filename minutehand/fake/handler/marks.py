"""How a function carries the hooks that it handles, for a provider to find in its modules."""

from minutehand.fake.spec.api import Hook

_ATTRIBUTE = "minutehand_hooks"


def hooks_of(function: object) -> tuple[Hook, ...]:
    return getattr(function, "__dict__", {}).get(_ATTRIBUTE, ())


def mark[F](function: F, hook: Hook) -> F:
    vars(function)[_ATTRIBUTE] = (*hooks_of(function), hook)
    return function
