"""Secrets that their shape gives away.

detect-secrets supplies many vendors' shapes. Here are those that it lacks, and those that most runs meet.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from string import ascii_letters, digits
from urllib.parse import unquote

from minutehand.record.redact.fields import Found
from minutehand.record.redact.values import is_placeholder, is_plain, looks_random

_DETECTORS = {
    "artifactory.ArtifactoryDetector": r"AKC",
    "aws.AWSKeyDetector": r"A[A-Z0-9]{19}$",
    "discord.DiscordBotTokenDetector": r"[MNO][\w-]{23,25}\.",
    "gitlab_token.GitLabTokenDetector": r"gl[a-z]+-|GR\d",
    "mailchimp.MailchimpDetector": r"\w+-us\d",
    "pypi_token.PypiTokenDetector": r"pypi-",
    "sendgrid.SendGridDetector": r"SG\.",
    "square_oauth.SquareOAuthDetector": r"sq0",
    "telegram_token.TelegramBotTokenDetector": r"\d{8,}:",
    "twilio.TwilioKeyDetector": r"SK[a-z0-9]{8}",
}
"""The library takes 80 ms to load, so each of its detectors waits for a word that starts as its tokens do."""
_ANY_DETECTOR = re.compile("|".join(f"({start})" for start in _DETECTORS.values()))

_LONGEST_TOKEN = 16_384
_SHORTEST_TOKEN = b"a" * 20
_AS_WORDS = bytes(
    ord("a") if chr(code) in f"{ascii_letters}{digits}_.:-" else ord(" ") for code in range(256)
)
_MORE_TOKENS = re.compile(
    r"(?:xox[a-z]|xapp)-[\w-]{8,}"
    r"|(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|AIza|ya29\.|GOCSPX-|ATATT)[\w-]{16,}"
    r"|(?:whsec_|ntn_|secret_|hf_|gsk_|xai-|pplx-|tvly-|npm_|lin_api_|shpat_|dop_v1_)[A-Za-z0-9]{24,}"
    r"|eyJ[\w-]{10,}\.eyJ[\w-]+\.[\w-]+"
)
_AFTER_ESCAPE = re.compile(r"(?<=\\)[nrt]|(?<=%)[0-9A-F]{2}|(?<=/)bot(?=\d+:)")

_IN_TEXT = (
    ("@", r"://(?P<user>[^\s/:@\"\\]*):(?P<secret>[^\s/\"\\]+)@"),
    ("@tcp(", r"(?P<user>\w+):(?P<secret>[^\s:\"\\]+)@tcp\("),
    ("@", r"://(?P<random>[\w.~-]{16,})@"),
    (
        "hooks.slack.com",
        r"hooks\.slack\.com\\?/(?:services|workflows|triggers)\\?/(?:\w+\\?/){2,3}(?P<secret>[\w-]{16,})",
    ),
    ("/api/webhooks/", r"/api/webhooks/\d+/(?P<secret>[\w-]{16,})"),
    ("/IncomingWebhook/", r"/IncomingWebhook/(?P<secret>[\w/-]{16,})"),
    ("hooks.zapier.com", r"hooks\.zapier\.com/hooks/catch/\d+/(?P<secret>\w{6,})"),
    ("ssword>", r"[<:][\w-]*[Pp]assword>(?P<secret>[^<\s]+)</"),
    ("Bearer ", r"Bearer (?P<random>[\w.~+/=-]{16,})"),
    ("/bot", r"/bot(?P<secret>\d+:[\w-]{16,})"),
    ("Signature=", r"Signature=(?P<unique>[\w%]{32,})"),
    (
        "PRIVATE KEY",
        r"PRIVATE KEY(?: BLOCK)?-----(?:\s|\\+[nr])+(?P<secret>[A-Za-z0-9+/]{16}(?:[\w+/=\s]|\\+[nr/])*)",
    ),
)
"""Each pattern, after a text that must be there for it to be tried."""
_END_OF_KEY = re.compile(r"(?:\s|\\+[nr])+$")


def secrets_in_addresses(text: str) -> Iterator[Found]:
    """Also those that other text frames, as its markers do a private key."""
    for hint, pattern in _IN_TEXT:
        if hint in text:
            for match in _compiled(pattern).finditer(text):
                yield from _in_context(match)


def vendors_tokens(text: str, is_familiar: Callable[[str], bool]) -> Iterator[Found]:
    """A familiar word needs no look."""
    for start, end in _long_words(text):
        escape = _AFTER_ESCAPE.match(text, start)
        if escape:
            start = escape.end()
        word = text[start:end].rstrip(".:")
        if len(word) <= _LONGEST_TOKEN and not is_familiar(word):
            for offset, token in _tokens_in(word):
                yield Found(start + offset, start + offset + len(token), (token,))


def _long_words(text: str) -> Iterator[tuple[int, int]]:
    """A regular expression would take ten times as long."""
    outline = text.encode("ascii", "replace").translate(_AS_WORDS) + b" "
    start = outline.find(_SHORTEST_TOKEN)
    while start >= 0:
        end = outline.find(b" ", start)
        yield start, end
        start = outline.find(_SHORTEST_TOKEN, end)


def _in_context(match: re.Match[str]) -> Iterator[Found]:
    kind = match.lastgroup
    assert kind
    secret = _END_OF_KEY.sub("", match[kind])
    if is_placeholder(secret) or (kind == "random" and not looks_random(secret)):
        return
    secrets = (secret, unquote(secret))
    if kind == "unique" or ("user" in match.re.groupindex and is_plain(secret)):
        secrets = ()
    yield Found(match.start(kind), match.start(kind) + len(secret), secrets)


@lru_cache(maxsize=1024)
def _tokens_in(word: str) -> tuple[tuple[int, str], ...]:
    """A token starts the word, or follows a colon or a dot in it. It comes with its offset."""
    starts = [0, *(mark.end() for mark in re.finditer(r"[:.]", word))]
    for start in starts[:8]:
        token = _token_at_start(word[start:])
        if token and not is_placeholder(token):
            return ((start, token),)
    return ()


def _token_at_start(word: str) -> str | None:
    token = _MORE_TOKENS.match(word)
    if token:
        return token[0]
    detector = _ANY_DETECTOR.match(word)
    if (
        detector
        and detector.lastindex
        and any(pattern.match(word) for pattern in _patterns(detector.lastindex - 1))
    ):
        return word
    return None


@cache
def _patterns(place: int) -> Iterable[re.Pattern[str]]:
    module, _, detector = list(_DETECTORS)[place].partition(".")
    return getattr(import_module(f"detect_secrets.plugins.{module}"), detector).denylist


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)
