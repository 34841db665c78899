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
            found += secret.secrets_in(value)
    return list(dict.fromkeys(found))


def in_command(command: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Each flag, variable or other word, with the secrets that it holds."""
    words = ["", *words_of(command)]
    for place, (before, word) in enumerate(pairwise(words), 1):
        assignment = _ASSIGNMENT.fullmatch(word)
        if assignment:
            name, value = assignment.groups()
            yield name, in_setting(name, value)
        elif before in ("-u", "--user") and ":" in word:
            _user, _, password = word.partition(":")
            yield before, in_setting("password", password)
        elif before.startswith("-") and "=" not in before and not word.startswith("-"):
            yield before, in_setting(before, word)
        else:
            yield f"word {place}", in_setting("", word)


def words_of(command: Sequence[str]) -> Iterator[str]:
    """A command's words, with those of a script that it gives to a shell in place of that script."""
    has_shell = any(_SHELL.fullmatch(word) for word in command)
    for before, word in pairwise(["", *command]):
        if has_shell and _TAKES_A_SCRIPT.fullmatch(before):
            yield from words_of(_split_script(word))
        else:
            yield word


def in_row(collection: str, key: str, value: Any) -> list[str]:
    """The secrets that the name of a row gives away, as in `refresh_token`, `sam/api_key` or `tokens/sam`."""
    *folders, name = re.split(r"[/:]", key)
    sign = sign_of_field(name)
    is_among_secrets = any(sign_of_field(folder) for folder in (collection, *folders))
    if isinstance(value, str):
        if is_among_secrets:
            sign = max(sign, Sign.LIKELY)
        return [value] if is_secret(value, sign) else []
    if sign or is_among_secrets:
        return list(_random_strings(value, _DEEPEST))
    return []


def _split_script(script: str) -> list[str]:
    lexer = shlex.shlex(script, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    try:
        return list(lexer)
    except ValueError:
        return script.split()


def _random_strings(value: Any, depth: int) -> Iterator[str]:
    """The strings in a document that look random, except under the names of ids."""
    if isinstance(value, str) and is_secret(value, Sign.FAINT):
        yield value
    elif isinstance(value, list) and depth:
        for item in value:
            yield from _random_strings(item, depth - 1)
    elif isinstance(value, dict) and depth:
        for name, item in value.items():
            if not str(name).lower().endswith("id"):
                yield from _random_strings(item, depth - 1)
