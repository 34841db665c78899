"""Secrets that stand beside their names: in JSON, YAML, forms, queries, headers, reprs, commands and log lines."""

import base64
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from minutehand.model.wire import REDACTED
from minutehand.record.redact.names import Sign, sign_of_field
from minutehand.record.redact.values import is_placeholder, is_plain, is_secret, looks_random


class Found(NamedTuple):
    """Where a text holds a secret."""

    start: int
    end: int
    secrets: tuple[str, ...] = ()
    """What to hide in other places too."""

    def secrets_in(self, text: str) -> tuple[str, ...]:
        """Its `secrets`, or if it has none, what stands at its place in the text."""
        if self.secrets:
            return self.secrets
        return (text[self.start : self.end],)


_HINTS = (
    "token",
    "secret",
    "key",
    "pass",
    "pw",
    "auth",
    "cred",
    "cookie",
    "assertion",
    "_pat",
    "jwt",
    "sig=",
)
"""One of these is in every name that is looked at."""
_REST_OF_NAME = r"""[\w-]{0,40}+(?P<close>\\*["']|\]|%5d)?(?:(?P<joint> ?(?:=>|[:=]) *)|, ?(?=[^\s-])| (?=[^\s-]))"""
_LONGEST_NAME = 60
_START_OF_NAME = re.compile(rf"[\w-]{{0,{_LONGEST_NAME}}}")
_AFTER_ESCAPE = re.compile(r"(?<=\\)[nrt]|(?<=%)[0-9A-F]{2}")
_OPENING = re.compile(r"""\[?b?(\\*["'])""")
_QUOTED = {
    '"': re.compile(r'(?:[^"\\\n]|\\.)*+'),
    '\\"': re.compile(r'(?:[^"\\\n]|\\\\\\["\\]|\\[^"])*+'),
    "'": re.compile(r"""(?:[^'"\\\n]|\\.|"(?![,:}\]]))*+"""),
}
_DEEPLY_QUOTED = re.compile(r"""[^"'\\\n]*""")
_BARE = re.compile(r"""[^\s"'`\\&,;<>(){}\[\]]*""")
_BARE_SETTING = re.compile(r"""[^\s"'`\\]*[^\s"'`\\,;)}\]]|""")
_LONG_VALUE = re.compile(r"""[^\s"'\\&]{1000,}""")
_REST_OF_LINE = re.compile(r"""[^\n"'\\]{0,4096}""")
_END_OF_ENTRY = re.compile(r"""$|\n|\\n|["}]""")
_IN_CODE = re.compile(r"[A-Za-z_]+(?:\.[A-Za-z_]+)+")
_SCHEME = re.compile(
    r"(?:bearer|basic|token|bot|digest|oauth|api-?key|key|splunk|ssws|aws4-[\w-]+) +", re.IGNORECASE
)
_COOKIE = re.compile(r"(?:^|[;,] ?)([^\s=;,]+)=([^;,]+)")
_COOKIE_ATTRIBUTES = ("path", "domain", "expires", "max-age", "samesite", "priority", "version")
_SHORTEST_SECRET_COOKIE = 16
_SHORTEST_PIN = 4


def named_secrets(text: str) -> Iterator[Found]:
    """Find the values in a text whose names say that they are secret."""
    lower = text.lower()
    if len(lower) != len(text):  # one letter has two in lower case, which would shift the places
        lower = text.replace("İ", "I").lower()
    for hint in _HINTS:
        if hint in lower:
            yield from _with_hint(text, lower, hint)


def basic_credentials(encoded: str) -> tuple[str, ...]:
    """The secrets in what follows `Basic`. Some services take their key as the user's name."""
    try:
        decoded = base64.b64decode(encoded, validate=True).decode()
    except ValueError:
        return ()
    user, _, password = decoded.partition(":")
    if looks_random(user) and not looks_random(password):
        return (user,)
    return (password,)


def _with_hint(text: str, lower: str, hint: str) -> Iterator[Found]:
    """Find the secrets beside the names that hold `hint`.

    It goes on after each secret and each long value, or `token=token=...` would take quadratic time.
    """
    pattern = _name_endings(hint)
    ending = pattern.search(lower)
    while ending:
        place = ending.end()
        for found in _beside_name(text, ending):
            place = found.end
            yield found
        long_value = _LONG_VALUE.match(text, place)
        if long_value:
            place = long_value.end()
        ending = pattern.search(lower, place)


@cache
def _name_endings(hint: str) -> re.Pattern[str]:
    """The pattern for a name from `hint` on, and what joins it to its value.

    One that starts with plain text is searched for many times faster than a choice of such texts.
    """
    return re.compile(hint.removesuffix("=") + _REST_OF_NAME)


def _beside_name(text: str, ending: re.Match[str]) -> Iterator[Found]:
    """Find the secrets in the value that follows the `ending` of a name."""
    start, name = _name(text, ending)
    if not _introduces_a_value(text, start, name, ending):
        return
    sign = sign_of_field(name)
    if not sign:
        return
    opening = _OPENING.match(text, ending.end())
    value = _value(text, name, ending, opening)
    if _is_only_syntax(value, ending, is_quoted=bool(opening)):
        return

    lower_name = name.lower()
    if lower_name.endswith("cookie"):
        yield from _cookies(value)
    elif lower_name.endswith(("authorization", "auth")) and _SCHEME.match(value[0]):
        yield from _credential(value, is_quoted=bool(opening))
    elif opening:
        yield from _quoted(value, sign)
    else:
        yield from _bare(value, name, sign, ending)


def _name(text: str, ending: re.Match[str]) -> tuple[int, str]:
    """Where the name starts, and all of it."""
    hint_start = ending.start()
    before = text[max(0, hint_start - _LONGEST_NAME) : hint_start]
    backwards = _START_OF_NAME.match(before[::-1])
    forwards = _START_OF_NAME.match(text, hint_start)
    assert backwards and forwards
    start = hint_start - backwards.end()
    escape = _AFTER_ESCAPE.match(text, start)
    if escape:
        start = escape.end()
    return start, text[start : forwards.end()]


def _introduces_a_value(text: str, start: int, name: str, ending: re.Match[str]) -> bool:
    """Whether a name stands where a secret could follow it, and is not a word in a sentence."""
    joint = ending["joint"]
    if not joint and not name.startswith("--") and not _is_in_a_pair(text, start, ending):
        return False
    if name == "key" and joint != "=":
        # A bare `key` names a ticket, a file or a row, except in a query.
        return text[start - 1 : start] in ("", "\n", "?", "&")
    return True


def _is_in_a_pair(text: str, start: int, ending: re.Match[str]) -> bool:
    """Whether a name is the first of a tuple, as in `('x-api-key', '...')`."""
    return bool(ending["close"]) and text.endswith(("('", "(b'"), 0, start)


def _value(
    text: str, name: str, ending: re.Match[str], opening: re.Match[str] | None
) -> re.Match[str]:
    """The value after a name, without its quotes. `opening` is the first of those."""
    start = ending.end()
    if opening:
        pattern = _QUOTED.get(opening[1], _DEEPLY_QUOTED)
        start = opening.end()
    elif name.lower().endswith(("authorization", "cookie")):
        pattern = _REST_OF_LINE
    elif name.isupper() or name.startswith("--"):
        pattern = _BARE_SETTING
    else:
        pattern = _BARE
    value = pattern.match(text, start)
    assert value
    return value


def _is_only_syntax(value: re.Match[str], ending: re.Match[str], *, is_quoted: bool) -> bool:
    """Whether what looks like a name's value belongs to the text around the name."""
    # In `"Your password:", ...` the quote closes a string.
    if is_quoted and not ending["close"] and value[0].startswith((",", "}", "]", ":")):
        return True
    if ending["joint"]:
        return False
    # What follows a flag that takes no value is another flag, or the next key of the JSON around it.
    return value[0].startswith("--") or value.string.startswith('":', value.end())


def _quoted(value: re.Match[str], sign: Sign) -> Iterator[Found]:
    secret = value[0]
    if "\\" in secret:
        with suppress(ValueError):
            secret = json.loads(f'"{secret}"')
    if is_secret(secret, sign):
        yield Found(value.start(), value.end(), _unless_plain(secret))


def _bare(value: re.Match[str], name: str, sign: Sign, ending: re.Match[str]) -> Iterator[Found]:
    """Find the secret in a value that has no quotes."""
    text = value.string
    start, end = value.span()
    secret = value[0]
    is_code = text.startswith(("(", "["), end) or secret == name or _IN_CODE.fullmatch(secret)
    if is_code:
        return
    is_assigned = ending["joint"] in (None, "=")
    if not is_assigned:
        closing_quote = ending["close"] or ""
        if closing_quote.endswith('"'):
            # In JSON, the only secret without quotes is a number.
            if sign == Sign.SURE and secret.isdigit() and len(secret) >= _SHORTEST_PIN:
                yield Found(start, end)
            return
        # It may be a sentence, as in "Keep it secret: tell nobody."
        if not _is_an_entry(name, value):
            sign = min(sign, Sign.LIKELY)
        secret = secret.rstrip(".")
        end = start + len(secret)
    if is_secret(secret, sign):
        yield Found(start, end, _unless_plain(unquote(secret)) + _unless_plain(secret))


def _is_an_entry(name: str, value: re.Match[str]) -> bool:
    """Whether `name: value` reads as a setting, and not as part of a sentence."""
    if name.isupper():
        return True
    return "pass" in name.lower() and bool(_END_OF_ENTRY.match(value.string, value.end()))


def _credential(value: re.Match[str], *, is_quoted: bool) -> Iterator[Found]:
    """Find the secret after a scheme such as `Bearer`."""
    scheme = _SCHEME.match(value[0])
    assert scheme
    secret = value[0][scheme.end() :]
    first_word, _, _ = secret.partition(" ")
    if not is_quoted and "," not in first_word:
        secret = first_word
    if not secret or is_placeholder(secret):
        return
    secrets = _unless_plain(secret)
    if scheme[0].lower().startswith("basic"):
        secrets += basic_credentials(secret)
    start = value.start() + scheme.end()
    yield Found(start, start + len(secret), secrets)


def _cookies(header: re.Match[str]) -> Iterator[Found]:
    for cookie in _COOKIE.finditer(header[0]):
        name, secret = cookie.groups()
        if name.lower() in _COOKIE_ATTRIBUTES or REDACTED in secret:
            continue
        start = header.start() + cookie.start(2)
        secrets = _unless_plain(secret) if len(secret) >= _SHORTEST_SECRET_COOKIE else ()
        yield Found(start, start + len(secret), secrets)


def _unless_plain(secret: str) -> tuple[str, ...]:
    """What to hide everywhere for a secret: itself, unless it is plain.

    A field's name is too little to go on for hiding a word in all the record.
    """
    if is_plain(secret):
        return ()
    return (secret,)
