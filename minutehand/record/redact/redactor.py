"""Learns a run's secrets, and hides them in any text."""

import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import unquote_plus

from minutehand.files.setting import Setting
from minutehand.model.wire import REDACTED
from minutehand.record.redact import sources
from minutehand.record.redact.config_files import secrets_of, settings_in
from minutehand.record.redact.env_files import env_files
from minutehand.record.redact.fields import Found, named_secrets
from minutehand.record.redact.known import Known
from minutehand.record.redact.marks import LOST, NUMBER, Hidden, Span, holds_a_quote, marked
from minutehand.record.redact.shapes import secrets_in_addresses, vendors_tokens
from minutehand.record.redact.spellings import in_json, occurrences
from minutehand.record.redact.values import SHORTEST

if TYPE_CHECKING:
    from minutehand.files.changes import MemoryValue
    from minutehand.files.scenario.memory import Remembered

_BETWEEN_TEXTS = "\n\0\n"
_ENCODED_SYNTAX = re.compile(r"%(?:22|3[ADad])")
_JSON_SCALAR = re.compile(r'"(?:[^"\\]|\\.)*+"|-?\d[\d.eE+-]*')
_SIMPLE_SECRET = re.compile(r"[A-Za-z][\w.+/=~-]{5,}")
_OUR_WORD = re.compile(r"[a-z_]{1,16}")
_REST_OF_A_KEY = re.compile(r'[a-z_]*":')
_OUR_VALUE = re.compile(
    r'"(?:verdict|stopped|severity|check|kind|provider|fidelity|reason|side|format|how)":"[a-z_]*$'
)
_KEY_MATERIAL = re.compile(r"[A-Za-z0-9+/=]{8,}")
_LONGEST_KEY_OF_OURS = 40
_LONGEST_ESCAPE = len(r"\u000")


class Redactor:
    """Knows a run's secrets, learns more from each text that it is shown, and hides them."""

    def __init__(self, folder: Path | None = None) -> None:
        """`folder` is the agent's."""
        self.folder = folder or Path()
        self.known = Known()
        self.minted: set[str] = set()
        """Ids and tokens that a fake made up. They follow from the seed, and open nothing real."""
        self.files: list[str] = []
        """The files of settings that held a secret, from the agent's folder."""
        self._in_private_key = False

    @classmethod
    def for_command(
        cls, folder: Path, command: Sequence[str], setting: Setting | None = None
    ) -> Self:
        """A redactor that knows every secret which this command could start with."""
        redactor = cls(folder)
        redactor.learn_environment(os.environ, "the environment")
        for path in env_files(folder, command):
            redactor.learn_file(path)
        if setting:
            redactor.learn_setting(setting)
        redactor._learn_command(command, "the command")
        return redactor

    def learn(self, secrets: Iterable[str]) -> None:
        for secret in secrets:
            # AWS signs each request afresh, and a signature is hidden by its shape.
            if len(secret) >= SHORTEST and "Signature=" not in secret:
                self.known.add(secret)

    def learn_environment(
        self, variables: Mapping[str, str], place: str = "the agent's environment"
    ) -> None:
        for name, value in variables.items():
            self._learn_from(f"`{name}` in {place}", sources.in_setting(name, value))

    def learn_file(self, path: Path) -> None:
        """Learn the secrets of a file of settings. One that is huge or cannot be read is ignored."""
        path = self.folder / path
        variables = settings_in(path)
        if not variables:
            return
        file = os.path.relpath(path, self.folder)
        for name, value in variables:
            secrets = secrets_of(path, name, value)
            self._learn_from(f"`{name}` in {file}", secrets)
            if secrets and file not in self.files:
                self.files.append(file)

    def learn_setting(self, setting: Setting) -> None:
        """Learn the secrets in the scenario and the agent file."""
        self.learn_environment(setting.agent.env, "the agent file")
        self._learn_command(setting.agent.command, "the agent file's command")
        self.learn_declared("the agent file", setting.agent_source.text)
        self.learn_declared("the scenario", setting.scenario_source.text, setting.scenario.memory)

    def learn_declared(
        self, place: str, text: str, rows: "Iterable[Remembered | MemoryValue]" = ()
    ) -> None:
        """Learn from the text of one of the user's files, and the rows that it puts in the store."""
        for row in rows:
            row_secrets = sources.in_row(row.collection, row.key, row.value)
            self._learn_from(f"`{row.key}` in {place}", row_secrets)
        secrets = []
        for found in self._search(text):
            self.learn(found.secrets)
            secrets += found.secrets_in(text)
        self._learn_from(f"a secret in {place}", secrets, everywhere=False)

    def learn_row(self, collection: str, key: str, value: Any) -> list[str]:
        """Learn, and give, the secrets that the name of a row of the store gives away."""
        secrets = sources.in_row(collection, key, value)
        self.learn(secrets)
        return secrets

    def learn_output(self, line: str) -> None:
        """Learn a private key that the agent prints.

        It comes a line at a time, and only its first says what it is.
        """
        line_text = line.strip()
        if "PRIVATE KEY" in line:
            self._in_private_key = line.rfind("BEGIN") > line.rfind("END ")
        elif self._in_private_key and _KEY_MATERIAL.fullmatch(line_text):
            self.learn([line_text])
        elif line_text and ":" not in line:
            self._in_private_key = False

    def is_minted(self, text: str) -> bool:
        """Whether it spells a token that a fake made up."""
        meaning = self.known.meaning(text)
        return meaning is not None and meaning.secret in self.minted

    def find(self, texts: Sequence[str]) -> list[list[Span]]:
        """Where the secrets are in each text. What one of them gives away is learnt, and found in all.

        They are searched as one, since most are so short that starting a search is most of its cost.
        """
        lengths = [len(text) + len(_BETWEEN_TEXTS) for text in texts]
        starts = list(accumulate(lengths, initial=0))
        spans: list[list[Span]] = [[] for _ in texts]
        for start, end in self._spans(_BETWEEN_TEXTS.join(texts)):
            place = bisect_right(starts, start) - 1
            offset = starts[place]
            if end - offset <= len(texts[place]):
                spans[place].append((start - offset, end - offset))
        return spans

    def hide(self, text: str) -> Hidden:
        """Mark the secrets in a text, and learn those that the text itself gives away."""
        return marked(text, self._spans(text))

    def hide_in_json(self, text: str, spans: Iterable[Span]) -> Hidden:
        """Mark secrets in the record's own JSON, whose syntax and own words outlast any secret."""
        spans = [span for span in spans if not _is_our_word(text, *span)]
        hidden = marked(text, spans)
        if all(_is_inside_a_string(text, *span) for span in spans):
            return hidden
        swallows_a_quote = any(holds_a_quote(fill) for fill in hidden.fills)
        if not swallows_a_quote and _is_json(hidden.text):
            return hidden
        return self._hide_in_each_scalar(text)

    def text(self, text: str) -> str:
        """Any text, without its secrets."""
        return self.hide(text).text

    def document(self, text: str) -> str:
        """JSON without its secrets, and still valid."""
        return self.hide_in_json(text, self._spans(text)).text

    def message(self, text: str) -> str:
        """Our own words without their secrets. They may quote only the start of one."""
        spans = self._spans(text)
        spans += self.known.beginnings_in(text)
        return marked(text, spans).text

    def command(self, command: Sequence[str]) -> list[str]:
        """A command's words without their secrets."""
        as_json = json.dumps(list(command), ensure_ascii=False)
        return json.loads(self.document(as_json))

    def _learn_command(self, command: Sequence[str], place: str) -> None:
        for name, secrets in sources.in_command(command):
            self._learn_from(f"`{name}` in {place}", secrets)

    def _learn_from(self, source: str, secrets: Sequence[str], *, everywhere: bool = True) -> None:
        for number, secret in enumerate(secrets, 1):
            label = source if number == 1 else f"{source}, part {number}"
            self.known.add(secret, label, everywhere=everywhere)

    def _spans(self, text: str) -> list[Span]:
        """Where a text holds a secret or a mark. What it gives away is learnt first."""
        spans = []
        for found in self._search(text):
            spans.append((found.start, found.end))
            self.learn(found.secrets)
        if "%" in text and _ENCODED_SYNTAX.search(text):
            for found in self._search(unquote_plus(text)):
                self.learn(found.secrets)
        spans += self.known.spans_in(text)
        if "[redacted" in text:
            spans += occurrences(REDACTED, text)
            spans += occurrences(LOST, text)
        return spans

    def _search(self, text: str) -> list[Found]:
        return [
            *named_secrets(text),
            *secrets_in_addresses(text),
            *vendors_tokens(text, self._is_familiar),
        ]

    def _is_familiar(self, word: str) -> bool:
        return word in self.known or word in self.minted

    def _hide_in_each_scalar(self, text: str) -> Hidden:
        """Hide secrets one string or number at a time, which is slower and sure to leave JSON.

        It is for a text in which a secret ran over the end of a string.
        """
        fills: list[str] = []

        def replace(scalar: re.Match[str]) -> str:
            written = scalar[0]
            value = json.loads(written)
            if not isinstance(value, str):
                if written not in self.known:
                    return written
                fills.append(NUMBER + written)
                return f'"{REDACTED}"'
            if _is_our_word(text, scalar.start() + 1, scalar.end() - 1):
                return written
            hidden = self.hide(value)
            for fill in hidden.fills:
                fills.append(in_json(fill, ensure_ascii=False))
            return json.dumps(hidden.text, ensure_ascii=False)

        hidden_text = _JSON_SCALAR.sub(replace, text)
        return Hidden(hidden_text, tuple(fills))


def _is_our_word(text: str, start: int, end: int) -> bool:
    """Whether a span of the record's JSON is in a key, or in a value that we chose."""
    if not _OUR_WORD.fullmatch(text, start, end):
        return False
    if _REST_OF_A_KEY.match(text, end):
        return True
    return bool(_OUR_VALUE.search(text, max(0, start - _LONGEST_KEY_OF_OURS), start))


def _is_inside_a_string(text: str, start: int, end: int) -> bool:
    """Whether a span plainly lies inside one JSON string.

    That is so if it starts with a letter, after no escape, and holds no JSON syntax.
    """
    if not _SIMPLE_SECRET.fullmatch(text, start, end):
        return False
    before = text[max(0, start - _LONGEST_ESCAPE) : start]
    return "\\" not in before


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
