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
_MOST_STARTS_IN_A_WORD = 8
_SHORTEST_TOKEN = b"a" * 20
_IN_A_WORD = f"{ascii_letters}{digits}_.:-".encode()
_AS_WORDS = b"".join(b"a" if code in _IN_A_WORD else b" " for code in range(256))
"""Turns each character that a token may hold into `a`, and any other into a space."""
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
"""Each pattern, after a text that must be there for it to be tried.

The last group holds the secret. One called `random` counts only if it looks random, and one called
`unique` is not looked for elsewhere.
"""
_END_OF_KEY = re.compile(r"(?:\s|\\+[nr])+$")


def secrets_in_addresses(text: str) -> Iterator[Found]:
    """Find the secrets in URLs, and those that other text frames, as its markers do a private key."""
    for hint, pattern in _IN_TEXT:
        if hint in text:
            for match in _compiled(pattern).finditer(text):
                yield from _in_context(match)


def vendors_tokens(text: str, is_familiar: Callable[[str], bool]) -> Iterator[Found]:
    """Find the words that have the shape of a vendor's token. A familiar word needs no look."""
    for start, end in _long_words(text):
        escape = _AFTER_ESCAPE.match(text, start)
        if escape:
            start = escape.end()
        word = text[start:end].rstrip(".:")
        if len(word) > _LONGEST_TOKEN or is_familiar(word):
            continue
        found = _token_in(word)
        if found:
            yield Found(start + found.start, start + found.end, found.secrets)


def _long_words(text: str) -> Iterator[tuple[int, int]]:
    """Where the words are that are long enough to be a token.

    A regular expression would take ten times as long.
    """
    outline = text.encode("ascii", "replace").translate(_AS_WORDS) + b" "
    start = outline.find(_SHORTEST_TOKEN)
    while start >= 0:
        end = outline.find(b" ", start)
        yield start, end
        start = outline.find(_SHORTEST_TOKEN, end)


def _in_context(match: re.Match[str]) -> Iterator[Found]:
    """Find the secret in a match of one of `_IN_TEXT`."""
    kind = match.lastgroup
    assert kind
    secret = _END_OF_KEY.sub("", match[kind])
    if is_placeholder(secret):
        return
    if kind == "random" and not looks_random(secret):
        return
    is_a_plain_password = "user" in match.re.groupindex and is_plain(secret)
    if kind == "unique" or is_a_plain_password:
        secrets = ()
    else:
        secrets = (secret, unquote(secret))
    start = match.start(kind)
    yield Found(start, start + len(secret), secrets)


@lru_cache(maxsize=1024)
def _token_in(word: str) -> Found | None:
    """The first token that starts the word, or follows a colon or a dot in it."""
    starts = [0] + [mark.end() for mark in re.finditer(r"[:.]", word)]
    for start in starts[:_MOST_STARTS_IN_A_WORD]:
        token = _token_at_start(word[start:])
        if token and not is_placeholder(token):
            return Found(start, start + len(token), (token,))
    return None


def _token_at_start(word: str) -> str | None:
    token = _MORE_TOKENS.match(word)
    if token:
        return token[0]
    opening = _ANY_DETECTOR.match(word)
    if not opening or not opening.lastindex:
        return None
    detector = list(_DETECTORS)[opening.lastindex - 1]
    if any(pattern.match(word) for pattern in _patterns(detector)):
        return word
    return None


@cache
def _patterns(detector: str) -> Iterable[re.Pattern[str]]:
    """Load a detector of detect-secrets, and return its patterns."""
    module_name, _, class_name = detector.partition(".")
    module = import_module(f"detect_secrets.plugins.{module_name}")
    return getattr(module, class_name).denylist


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)
