"""Whether a value looks like a secret, given what its name says."""

import re
from functools import lru_cache

from minutehand.record.redact.names import Sign

SHORTEST = 8
"""A shorter secret could be part of any text, so as a rule it is hidden only where its name stands beside it."""

_PLACEHOLDER = re.compile(
    r"""true|false|yes|no|on|off|none|null|nil|undefined|unset|empty|required|optional|enabled|disabled|missing
    |invalid|expired|hidden|redacted|string|str|todo|tbd|n/a|change[-_ ]?(?:me|it|this)|replace[-_ ]?me|placeholder
    |example|minutehand-verification|[x*.•-]+|(?:[a-z]+[-_])?(?:x{4,}|\.\.\.)
    |(?:[a-z]+[-_])?(?:your|insert|enter|paste)[-_ ][a-z_ -]+
    |<[^<>]*>|\$(?:[{(].*)?|(?-i:\$[A-Z_]+)|\{\{.*\}\}|\{\w*\}|%s""",
    re.IGNORECASE | re.VERBOSE,
)
_MARK = re.compile(r"(?:\[|%5B)redacted|REDACTED")
_STOCK_PASSWORDS = (
    "password",
    "postgres",
    "postgresql",
    "rabbitmq",
    "localhost",
    "minutehand",
    "development",
)
_PLAIN = re.compile(
    r"""[A-Z]?[a-z]{1,12}|[A-Z]{1,15}|[A-Z]?[a-z]{2,}(?:[A-Z][a-z]{2,}){1,3}  # a word, or some in camel case
    |[a-z]+(?:[_.][a-z]+)+|[A-Z]+(?:_[A-Z]+)+                                 # an identifier
    |(?=.{1,15}$)[a-z]+(?:-[a-z]+)+                                           # a short slug
    |[A-Z][A-Z0-9]{1,9}-\d{1,7}                                               # a ticket's key
    |[-+]?[\d.,]{1,15}[a-z%]{0,3}|\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?             # an amount or a time
    |[\w.+-]+@[\w-]+(?:\.[a-z]+)+""",
    re.VERBOSE,
)
_ADDRESS = re.compile(
    r"[a-z][a-z0-9+.-]*://.*|(?:~|\.{1,2})/.*|/[a-z]{2,12}/.*|[\w./-]+\.(?:json|pem|key|ya?ml|txt|csv)"
)
_RUN = re.compile(r"[A-Za-z0-9]{8,}")
_TURN = re.compile(r"\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z]{2}")
_SPACE = re.compile(r"\s")
_SHORTEST_RANDOM = 16
_FEWEST_TURNS = 3
_SHORTEST_DISTINCTIVE = 6


def is_secret(value: str, sign: Sign) -> bool:
    """Whether a value is a secret, under a name that has this sign."""
    if not sign or not value or is_placeholder(value) or _ADDRESS.fullmatch(value):
        return False
    if sign == Sign.SURE:
        return True
    if sign == Sign.LIKELY:
        return len(value) >= SHORTEST and not is_plain(value)
    return looks_random(value)


@lru_cache(maxsize=256)
def is_placeholder(value: str) -> bool:
    """Whether a value only stands in for a secret, as `changeme` and `${TOKEN}` do."""
    return bool(_MARK.search(value) or _PLACEHOLDER.fullmatch(value))


@lru_cache(maxsize=256)
def is_plain(value: str) -> bool:
    """Whether it is words, an identifier, an amount or the like."""
    return bool(_SPACE.search(value) or _PLAIN.fullmatch(value))


def looks_random(value: str) -> bool:
    """Whether a value is long, and often turns between letters and digits or between cases."""
    if len(value) < _SHORTEST_RANDOM or _SPACE.search(value):
        return False
    turns = sum(len(_TURN.findall(run)) for run in _RUN.findall(value))
    return turns >= _FEWEST_TURNS


def is_distinctive(secret: str) -> bool:
    """Whether it can be hidden wherever it appears, without taking ordinary text with it."""
    if secret.lower() in _STOCK_PASSWORDS or is_placeholder(secret):
        return False
    if len(secret) >= SHORTEST:
        return True
    return len(secret) >= _SHORTEST_DISTINCTIVE and not is_plain(secret)
