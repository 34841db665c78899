"""Text that YAML cut short without a word: at a comma inside brackets, or at a ` #`."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from minutehand.files.setting import Steps, dotted
from minutehand.model.errors import Problem

_SENTENCE_KEYS = frozenset(("facts", "stale_facts", "instructions"))
_TEXT_KEYS = _SENTENCE_KEYS | frozenset(
    """
    about anywhere body comment description find folder goal holding item labels last mentions message name profile
    project reason result say sql subject summary system take text title topic user value verbatim when
    """.split()  # noqa: SIM905
)
_DATA_KEYS = frozenset(("values", "value", "body", "arguments", "say"))
"""All that stands below these is the user's own data, under keys of any name."""
_HASH_KEYS = frozenset(("channel", "to", "emoji", "key", "ticket", "in_thread_of"))
"""Their values are no free text, but may well start with `#`."""

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?P<gap>[ \t]+)#(?P<words>.*)")
_REAL_COMMENT = re.compile(r"[ \t]+#(?: (?!\d).*)?$")
_END_OF_ENTRY = re.compile(r"\s*(?:[\]}]|,\s*\w+:\s|,\s*$)")
_BEFORE_THOUSANDS = re.compile(r"(?:^|[^\w-])(?:[A-Z]{3})?-?\d{1,3}$")
_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_BEFORE_DECIMALS = re.compile(r"[$£€₹ ]\d[\d.]*$")
_NUMBER = re.compile(r"-?[\d.]+")
_PAIR = re.compile(r"\w+ (?:and|or) \w+")
_CONJUNCTIONS = frozenset(("and", "because", "but", "or", "so", "which"))
_SENTENCE_ENDS = (".", "!", "?")
_FEWEST_WORDS_IN_A_SENTENCE = 3
_LONGEST_LINE = 1000


@dataclass(frozen=True, slots=True)
class Unquoted:
    """A value or a key that was typed without quotes. Lines and columns count from 0."""

    text: str
    steps: Steps
    line: int
    end_line: int
    end_column: int


class Cuts:
    """Is told of a file's unquoted text as it is read, and gathers the problems."""

    def __init__(self, file: str, text: str) -> None:
        self.problems: list[Problem] = []
        self._file = file
        self._lines = _LINE_BREAK.split(text.removeprefix("\ufeff"))

    def check_value(self, value: Unquoted, *, in_brackets: bool) -> None:
        """Report a value whose end, or whole, became a comment."""
        comment = _COMMENT.fullmatch(self._after(value))
        if not comment or not _is_part_of(value, comment["gap"], comment["words"]):
            return
        lost = _REAL_COMMENT.sub("", "#" + comment["words"])
        if in_brackets:
            lost = _END_OF_ENTRY.split(lost, maxsplit=1)[0]
        meant = (value.text + comment["gap"] + lost).strip()
        kept = f"only `{value.text}`" if value.text else "nothing"
        message = f"YAML takes ` #` for the start of a comment, and reads {kept} here."
        fix = (
            f"Write it in quotes: {_quoted(meant)}. "
            "If it is a comment, put two spaces before the `#` and one after."
        )
        self._report(value, message, fix)

    def check_list(self, entries: Sequence[Unquoted | None]) -> None:
        """Report the entries of a list in brackets that are pieces of one text. None stands for any other entry."""
        for pieces in self._runs(entries):
            if len(pieces) > 1:
                apart = ", ".join(_quoted(piece.text) for piece in pieces)
                self._report_comma(pieces, f" If they are separate, write {apart}.")

    def check_stray_keys(self, pieces: Sequence[Unquoted]) -> None:
        """Report a value in braces, given with the keys after it that have no colon and so are the rest of it."""
        if len(pieces) > 1:
            self._report_comma(pieces, " If the rest is a key, give it a `: ` and a value.")

    def has_colon(self, key: Unquoted) -> bool:
        return self._after(key).lstrip().startswith(":")

    def _runs(self, entries: Sequence[Unquoted | None]) -> Iterator[list[Unquoted]]:
        """The entries, in groups that each read as one text."""
        run: list[Unquoted] = []
        for entry in entries:
            if run and not (entry and self._goes_on(run, entry)):
                yield run
                run = []
            if entry:
                run.append(entry)
        yield run

    def _goes_on(self, run: Sequence[Unquoted], entry: Unquoted) -> bool:
        """Whether an entry reads as more of the text that the run began."""
        if not _is_free_text(entry.steps):
            return False
        first = run[0]
        last = run[-1]
        if self._comma_after(last) == "," and _splits_a_number(last.text, entry.text):
            are_numbers = _NUMBER.fullmatch(first.text) and _NUMBER.fullmatch(entry.text)
            return not (are_numbers and _is_data(entry.steps))
        if _key_of(entry.steps) not in _SENTENCE_KEYS or last.text.endswith(_SENTENCE_ENDS):
            return False
        if len(run) > 1 and entry.text.endswith(_SENTENCE_ENDS):
            return True
        return _splits_a_sentence(first.text, entry.text)

    def _comma_after(self, piece: Unquoted) -> str:
        """The comma after a piece, with a space unless the file has none there."""
        following = self._lines[piece.end_line][piece.end_column : piece.end_column + 2]
        if re.fullmatch(r",\S", following):
            return ","
        return ", "

    def _after(self, piece: Unquoted) -> str:
        """The rest of its line, so far as a message could show it."""
        if piece.end_line >= len(self._lines):
            return ""
        return self._lines[piece.end_line][piece.end_column : piece.end_column + _LONGEST_LINE]

    def _report_comma(self, pieces: Sequence[Unquoted], otherwise: str) -> None:
        first = pieces[0]
        meant = "".join(piece.text + self._comma_after(piece) for piece in pieces[:-1])
        meant += pieces[-1].text
        message = (
            f"Inside brackets, YAML ends a text at a comma, and reads only `{first.text}` here."
        )
        self._report(first, message, f"Write it in quotes: {_quoted(meant)}.{otherwise}")

    def _report(self, value: Unquoted, message: str, fix: str) -> None:
        message = f"{dotted(value.steps)}: {message}"
        self.problems.append(Problem(self._file, value.line + 1, message, fix))


def _is_part_of(value: Unquoted, gap: str, comment: str) -> bool:
    """Whether the words after a `#` were meant as text. A comment has a space after its `#`, or stands well apart."""
    is_attached = bool(re.match(r"[^\s#]", comment))
    if not value.text:
        return is_attached and (_is_free_text(value.steps) or _key_of(value.steps) in _HASH_KEYS)
    if not _is_free_text(value.steps):
        return False
    if _is_data(value.steps) and (_NUMBER.fullmatch(value.text) or value.text in ("true", "false")):
        return False
    if is_attached:
        return gap == " " or comment[0].isdigit()
    if gap != " " or value.text.endswith(_SENTENCE_ENDS):
        return False
    return _is_number_sign(value.text, comment)


def _is_number_sign(before: str, after: str) -> bool:
    """Whether a `#` means "number": in "ticket # 4410" and "the # of seats", but not in "the lease # 2 days late"."""
    if before[-1].isdigit():
        return False
    return bool(re.match(r" (?:of |\d{3,}\b|\d+[.,]?\s*$)", after))


def _splits_a_number(before: str, after: str) -> bool:
    if _BEFORE_THOUSANDS.search(before) and _THOUSANDS.match(after):
        return True
    return bool(_BEFORE_DECIMALS.search(before)) and after[:1].isdigit()


def _splits_a_sentence(start: str, rest: str) -> bool:
    """Whether two entries read as one sentence: `It is in Austin, Texas`, but not `It is late, It is paid`."""
    start_words = start.split()
    rest_words = rest.split()
    starts_a_sentence = len(start_words) >= _FEWEST_WORDS_IN_A_SENTENCE
    is_a_sentence = len(rest_words) >= _FEWEST_WORDS_IN_A_SENTENCE and not _PAIR.fullmatch(rest)
    if starts_a_sentence and not is_a_sentence:
        return True
    if rest.endswith(_SENTENCE_ENDS) and not (starts_a_sentence and rest[0].isupper()):
        return True
    if rest_words[0] in _CONJUNCTIONS and is_a_sentence:
        return True
    goes_on_in_lower_case = rest_words[0].replace("'", "").isalpha() and rest_words[0].islower()
    return start[0].isupper() and goes_on_in_lower_case and len(start_words) + len(rest_words) > 2


def _key_of(steps: Steps) -> str:
    """The innermost key on a path."""
    keys = [step for step in steps if isinstance(step, str)]
    return keys[-1] if keys else ""


def _is_free_text(steps: Steps) -> bool:
    return _key_of(steps) in _TEXT_KEYS or _is_data(steps)


def _is_data(steps: Steps) -> bool:
    return not _DATA_KEYS.isdisjoint(steps[:-1])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
