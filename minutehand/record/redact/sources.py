"""The secrets in what a user gives an agent: variables, a command and rows of its store."""

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from minutehand.record.redact.fields import named_secrets
from minutehand.record.redact.names import Sign, sign_of_field, sign_of_setting
from minutehand.record.redact.shapes import secrets_in_addresses
from minutehand.record.redact.values import is_secret, looks_random

_WEBHOOK = re.compile(r"://[^? ]{0,200}hook[^? ]{0,200}/([\w-]{16,})")
_USER_OR_PASSWORD = re.compile(r"://(?:[^\s/:@]*:)(\S+)@|://([\w.~-]{16,})(?::\S*)?@")
_ASSIGNMENT = re.compile(r"(-{0,2}[A-Za-z_][\w.-]*)=(.*)", re.DOTALL)
_SHELL = re.compile(r"(?:\S*/)?(?:ba|da|z|k|a|fi)?sh")
_TAKES_A_SCRIPT = re.compile(r"-[a-z]{0,3}c")
_WORKING_FOLDERS = ("PWD", "OLDPWD")
_DEEPEST = 20


def in_setting(name: str, value: str) -> list[str]:
    """The secrets in the value of a variable or a flag."""
    found = []
    value = value.strip()
    sign = sign_of_setting(name)
    if name not in _WORKING_FOLDERS and is_secret(value, sign):
        found.append(value)
    if sign:
        found += [part for part in re.split(r"[\s,]+", value) if looks_random(part)]
    if "://" in value:
        found += _WEBHOOK.findall(value)
        found += ["".join(parts) for parts in _USER_OR_PASSWORD.findall(value)]
    if any(mark in value for mark in ":=\n"):
        for secret in (*secrets_in_addresses(value), *named_secrets(value)):
            found += secret.secrets or [value[secret.start : secret.end]]
    return list(dict.fromkeys(found))


def in_command(command: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Each flag, variable or other word, with the secrets that it holds."""
    words = ["", *words_of(command)]
    for place, (before, word) in enumerate(pairwise(words), 1):
        assignment = _ASSIGNMENT.fullmatch(word)
        if assignment:
            yield assignment[1], in_setting(assignment[1], assignment[2])
        elif before in ("-u", "--user") and ":" in word:
            yield before, in_setting("password", word.partition(":")[2])
        elif before.startswith("-") and "=" not in before and not word.startswith("-"):
            yield before, in_setting(before, word)
        else:
            yield f"word {place}", in_setting("", word)


def words_of(command: Sequence[str]) -> Iterator[str]:
    """Its words, with those of a script that it gives to a shell in place of that script."""
    has_shell = any(map(_SHELL.fullmatch, command))
    for before, word in pairwise(["", *command]):
        if not has_shell or not _TAKES_A_SCRIPT.fullmatch(before):
            yield word
            continue
        script = shlex.shlex(word, posix=True, punctuation_chars=True)
        script.whitespace_split = True
        script.commenters = ""
        try:
            words = list(script)
        except ValueError:
            words = word.split()
        yield from words_of(words)


def in_row(collection: str, key: str, value: Any) -> list[str]:
    """The secrets that the name of a row gives away, as in `refresh_token`, `sam/api_key` or `tokens/sam`."""
    parts = re.split(r"[/:]", key)
    sign = sign_of_field(parts[-1])
    if any(map(sign_of_field, [collection, *parts[:-1]])):
        sign = max(sign, Sign.LIKELY if isinstance(value, str) else Sign.FAINT)
    if isinstance(value, str):
        if is_secret(value, sign):
            return [value]
        return []
    if sign:
        return list(_random_strings(value, _DEEPEST))
    return []


def _random_strings(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, str) and is_secret(value, Sign.FAINT):
        yield value
    elif isinstance(value, list) and depth:
        for item in value:
            yield from _random_strings(item, depth - 1)
    elif isinstance(value, dict) and depth:
        for name, item in value.items():
            if not str(name).lower().endswith("id"):
                yield from _random_strings(item, depth - 1)
