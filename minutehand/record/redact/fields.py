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
    start: int
    end: int
    secrets: tuple[str, ...] = ()
    """What to hide in other places too."""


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
_START_OF_NAME = re.compile(r"[\w-]{0,60}")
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


def named_secrets(text: str) -> Iterator[Found]:
    lower = text.lower()
    if len(lower) != len(text):
        lower = text.replace("İ", "I").lower()
    for hint in _HINTS:
        if hint in lower:
            yield from _with_hint(text, lower, hint)


def basic_credentials(encoded: str) -> tuple[str, ...]:
    """The secrets in what follows `Basic`. Some services take their key as the user's name."""
    try:
        user, _, password = base64.b64decode(encoded, validate=True).decode().partition(":")
    except ValueError:
        return ()
    if looks_random(user) and not looks_random(password):
        return (user,)
    return (password,)


def _with_hint(text: str, lower: str, hint: str) -> Iterator[Found]:
    """It goes on after each secret and each long value, or `token=token=...` would take quadratic time."""
    ending = _name_endings(hint).search(lower)
    while ending:
        place = ending.end()
        for found in _beside_name(text, ending):
            place = found.end
            yield found
        long_value = _LONG_VALUE.match(text, place)
        ending = _name_endings(hint).search(lower, long_value.end() if long_value else place)


@cache
def _name_endings(hint: str) -> re.Pattern[str]:
    """A pattern that starts with plain text is searched for many times faster than a choice of such texts."""
    return re.compile(hint.removesuffix("=") + _REST_OF_NAME)


def _beside_name(text: str, ending: re.Match[str]) -> Iterator[Found]:
    start, name = _name(text, ending)
    is_flag = name.startswith("--")
    if not ending["joint"] and not is_flag and not _is_in_a_pair(text, start, ending):
        return
    sign = sign_of_field(name)
    # A bare `key` names a ticket, a file or a row, except in a query.
    if not sign or (
        name == "key"
        and text[start - 1 : start] not in ("", "\n", "?", "&")
        and ending["joint"] != "="
    ):
        return
    lower = name.lower()
    opening = _OPENING.match(text, ending.end())
    if opening:
        value = _QUOTED.get(opening[1], _DEEPLY_QUOTED).match(text, opening.end())
    elif lower.endswith(("authorization", "cookie")):
        value = _REST_OF_LINE.match(text, ending.end())
    elif name.isupper() or is_flag:
        value = _BARE_SETTING.match(text, ending.end())
    else:
        value = _BARE.match(text, ending.end())
    assert value
    # In `"Your password:", ...` the quote closes a string.
    if opening and not ending["close"] and value[0].startswith((",", "}", "]", ":")):
        return
    # What follows a flag that takes no value is another flag, or the next key of the JSON around it.
    if not ending["joint"] and (value[0].startswith("--") or text.startswith('":', value.end())):
        return
    if lower.endswith("cookie"):
        yield from _cookies(value)
    elif lower.endswith(("authorization", "auth")) and _SCHEME.match(value[0]):
        yield from _credential(value, is_quoted=bool(opening))
    elif opening:
        yield from _quoted(value, sign)
    else:
        yield from _bare(value, name, sign, ending)


def _name(text: str, ending: re.Match[str]) -> tuple[int, str]:
    """Where the name starts, and all of it."""
    backwards = _START_OF_NAME.match(text[max(0, ending.start() - 60) : ending.start()][::-1])
    forwards = _START_OF_NAME.match(text, ending.start())
    assert backwards and forwards
    start = ending.start() - backwards.end()
    escape = _AFTER_ESCAPE.match(text, start)
    if escape:
        start = escape.end()
    return start, text[start : forwards.end()]


def _is_in_a_pair(text: str, start: int, ending: re.Match[str]) -> bool:
    """As in `('x-api-key', '...')`."""
    return bool(ending["close"]) and text.endswith(("('", "(b'"), 0, start)


def _quoted(value: re.Match[str], sign: Sign) -> Iterator[Found]:
    secret = value[0]
    if "\\" in secret:
        with suppress(ValueError):
            secret = json.loads(f'"{secret}"')
    if is_secret(secret, sign):
        yield Found(*value.span(), _unless_plain(secret))


def _bare(value: re.Match[str], name: str, sign: Sign, ending: re.Match[str]) -> Iterator[Found]:
    text = value.string
    start, end = value.span()
    secret = value[0]
    if text.startswith(("(", "["), end) or secret == name or _IN_CODE.fullmatch(secret):
        return
    is_assigned = ending["joint"] in (None, "=")
    if (ending["close"] or "").endswith('"') and not is_assigned:
        if secret.isdigit() and len(secret) > 3 and sign == Sign.SURE:
            yield Found(start, end)
        return
    if not is_assigned:
        # It may be a sentence, as in "Keep it secret: tell nobody."
        secret = secret.rstrip(".")
        end = start + len(secret)
        is_entry = name.isupper() or (
            "pass" in name.lower() and _END_OF_ENTRY.match(text, value.end())
        )
        if not is_entry:
            sign = min(sign, Sign.LIKELY)
    if is_secret(secret, sign):
        yield Found(start, end, _unless_plain(unquote(secret)) + _unless_plain(secret))


def _credential(value: re.Match[str], *, is_quoted: bool) -> Iterator[Found]:
    scheme = _SCHEME.match(value[0])
    assert scheme
    secret = value[0][scheme.end() :]
    if not is_quoted and "," not in secret.partition(" ")[0]:
        secret = secret.partition(" ")[0]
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
        if name.lower() not in _COOKIE_ATTRIBUTES and REDACTED not in secret:
            start = header.start() + cookie.start(2)
            yield Found(
                start, start + len(secret), _unless_plain(secret) if len(secret) >= 16 else ()
            )


def _unless_plain(secret: str) -> tuple[str, ...]:
    """A field's name is too little to go on for hiding a word in all the record."""
    if is_plain(secret):
        return ()
    return (secret,)
