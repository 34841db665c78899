"""The particular things that a text names: by a code, by a proper name, or by an amount of money."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from minutehand.history.words import common_words, stems
from minutehand.reader.values import is_calendar_word, plain, values_in
from minutehand.reader.values.value import Measure

_HYPHENS = str.maketrans("\u2010\u2011\u2012\u2013\u2019", "----'")
_NAMING_NOTHING = ("amount", "date", "time", "quantity", "percent")
_CODE = re.compile(
    r"""(?<![\w.-])(?:
        (?P<key>[A-Z][A-Z0-9]{1,9})-(?P<key_number>[A-Z]{0,3}\d+(?:[-.]\d+)*)
      | (?P<prefix>[A-Za-z]{1,12})(?P<joint>[-_]?)(?P<number>\d+(?:[-.]\d+)*)
      | (?P<kind>[a-z]{2,6})_(?P<opaque>(?=[A-Za-z]{0,40}\d)[A-Za-z0-9]{6,})
      | (?P<hash>\#?)(?P<bare>\d+(?:\.\d+)*)(?![-:%,]\d|%)
    )(?!\w)""",
    re.VERBOSE,
)
_YEAR = re.compile(r"20[2-9]\d")
_WORD_BEFORE = re.compile(r"([^\W\d_]+)(?:[ _](?:id|no\.?|number))?[\s:/=]*$", re.IGNORECASE)
_WORD_AFTER = re.compile(r" ([^\W\d_]+)")
_RANGE = re.compile(r" ?(?:to|through|thru|-|\.\.+|…) ?")
_WORD = re.compile(r"[^\W_]+(?:[-&.@][^\W_]+)*")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_LISTING = re.compile(r"[\s,;&*•-]*(?:\([^()]*\))?[\s,;&*•-]*(?:(?:and|or) )?")
_SUBJECT = re.compile(r"'s\b| (?:is|are|has|have|owes?|wants?|asked)\b| \(")
_NEAR = 40
"""How many characters beside a number or a name are looked at."""
_MOST_LISTED = 10
_LONGEST_NUMBER = 20


@dataclass(frozen=True, slots=True)
class Code:
    """`INV-101`, `#12`, or the number in "invoice 101"."""

    written: str
    family: str
    """Its prefix, or else the stem of the word before it. Two codes of one family name things of one kind."""
    number: str
    has_prefix: bool
    is_firm: bool
    """It can hardly be anything but a thing's own name, as `Q1`, `v2` and "order 100" can."""
    up_to: int | None = None
    """The last number, if it starts a range."""

    @property
    def ending(self) -> str:
        """The last part of its number: `0042` of `2026-0042`."""
        return self.number.rpartition("-")[2]

    def names(self, other: "Code") -> bool:
        """Whether the two name the same thing. `101` names `INV-101`, but `PO-101` does not."""
        if self.has_prefix and other.has_prefix and self.family != other.family:
            return False
        if (
            self.up_to is not None
            and other.number.isdecimal()
            and len(other.number) < _LONGEST_NUMBER
        ):
            return int(self.number) <= int(other.number) <= self.up_to
        return self.number == other.number or self._shortens(other) or other._shortens(self)

    def rivals(self, other: "Code") -> bool:
        """Whether the two name different things of one kind."""
        if self.names(other) or not self.family:
            return False
        if self.has_prefix != other.has_prefix:
            is_kin = self.family.startswith(other.family) or other.family.startswith(self.family)
            return is_kin and min(len(self.family), len(other.family)) > 1
        return self.family == other.family

    def _shortens(self, other: "Code") -> bool:
        return len(self.number) >= 3 and other.number.endswith(f"-{self.number}")


@dataclass(frozen=True, slots=True)
class Name:
    """A proper name or an email address."""

    written: str
    words: frozenset[str]
    slot: str
    """The word before it, or before the list that it is in."""

    def is_in(self, things: "Things") -> bool:
        """Whether a text has it. `Acme` is in a text that has `Acme Ltd`, and the other way round."""
        if self.words <= things.words:
            return True
        return any(name.words <= self.words for name in things.names)


@dataclass(frozen=True)
class Things:
    """What a text names. It is false if that is no code and no name."""

    codes: tuple[Code, ...] = ()
    names: tuple[Name, ...] = ()
    amounts: frozenset[float] = frozenset()
    words: frozenset[str] = frozenset()
    """All of the text's, in lower case."""

    def __bool__(self) -> bool:
        return bool(self.codes or self.names)

    def __or__(self, other: "Things") -> "Things":
        return Things(
            tuple(dict.fromkeys(self.codes + other.codes)),
            tuple(dict.fromkeys(self.names + other.names)),
            self.amounts | other.amounts,
            self.words | other.words,
        )

    def has(self, code: Code) -> bool:
        near = (*self._by_ending.get(code.ending, ()), *self._by_ending.get(None, ()))
        return any(candidate.names(code) for candidate in near)

    def rivals_of(self, code: Code) -> Iterator[Code]:
        return (candidate for candidate in self.codes if candidate.rivals(code))

    def has_rival_of(self, code: Code) -> bool:
        return any(self.rivals_of(code))

    @cached_property
    def _by_ending(self) -> dict[str | None, list[Code]]:
        """The codes by their endings. Ranges are under None."""
        index: dict[str | None, list[Code]] = {}
        for code in self.codes:
            ending = code.ending if code.up_to is None else None
            index.setdefault(ending, []).append(code)
        return index


def things_in(text: str, not_names: Collection[str] = ()) -> Things:
    """The things that a text names.

    `not_names` are words, in lower case, that name no thing here, such as the reader's own name.
    """
    text = text.translate(_HYPHENS)
    amounts = set()
    pieces = []
    end = 0
    for value in values_in(text):
        meaning = value.meanings[0]
        if value.kind == "amount" and isinstance(meaning, Measure):
            amounts.add(float(meaning.number))
        if value.kind in _NAMING_NOTHING:
            pieces += [text[end : value.start], "0"]
            end = value.end
    text = "".join(pieces) + text[end:]
    codes = tuple(dict.fromkeys(_codes(text)))
    addresses = (Name(address, _words(address), "@") for address in _ADDRESS.findall(text))
    names = tuple(dict.fromkeys((*_names(text, not_names), *addresses)))
    return Things(codes, names, frozenset(amounts), _words(text))


def listed(things: Iterable[Code | Name]) -> str:
    """The first few, as they were written."""
    written = list(dict.fromkeys(thing.written for thing in things))
    text = ", ".join(written[:_MOST_LISTED])
    if len(written) > _MOST_LISTED:
        text += " and more"
    return text


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", plain(text)))


def _codes(text: str) -> Iterator[Code]:
    before: Code | None = None
    before_ends = 0
    for found in _CODE.finditer(text):
        between = text[before_ends : found.start()]
        code = _bare(found, before, between) if found["bare"] else _prefixed(found)
        if not code:
            continue
        if before and _RANGE.fullmatch(between) and _can_be_a_range(before, code):
            yield replace(before, up_to=int(code.number))
        yield code
        before = code
        before_ends = found.end()


def _prefixed(found: re.Match[str]) -> Code:
    """A code such as `INV-101`, `cus_9s6XKz` or `v2`."""
    if found["key"]:
        number = _number(found["key_number"])
        return Code(found[0], found["key"].lower(), number, has_prefix=True, is_firm=True)
    if found["kind"]:
        return Code(found[0], found["kind"], found["opaque"].lower(), has_prefix=True, is_firm=True)
    prefix = found["prefix"].lower()
    digits = found["number"]
    is_long = len(digits) >= 3 and "." not in digits and not _YEAR.fullmatch(digits)
    is_firm = is_long and len(prefix) > 1
    return Code(found[0], prefix, _number(digits), has_prefix=True, is_firm=is_firm)


def _bare(found: re.Match[str], before: Code | None, between: str) -> Code | None:
    """A number as a code. It names a thing after a `#`, after a noun, or in a list of codes."""
    number = _number(found["bare"])
    has_hash = bool(found["hash"])
    if number == "0":
        return None
    if not has_hash and (_is_a_count(found) or _YEAR.fullmatch(number)):
        return None
    if before and _joins_a_list(between) and (has_hash or len(number) == len(before.number)):
        return Code(found[0], before.family, number, before.has_prefix, before.is_firm)
    word_before = _WORD_BEFORE.search(_lead_in(found.string, found.start()))
    noun = word_before[1].lower() if word_before else ""
    family = min(stems([noun]), default="")
    if has_hash:
        return Code(found[0], family or "#", number, has_prefix=False, is_firm=bool(family))
    if is_calendar_word(noun) or (not family and len(number) < 3):
        return None
    return Code(found[0], family, number, has_prefix=False, is_firm=False)


def _is_a_count(number: re.Match[str]) -> bool:
    """Whether a noun or a unit follows the number."""
    word_after = _WORD_AFTER.match(number.string, number.end())
    if not word_after:
        return False
    return bool(stems([word_after[1].lower()]))


def _joins_a_list(between: str) -> bool:
    if len(between) >= _NEAR:
        return False
    return bool(_LISTING.fullmatch(between) or _RANGE.fullmatch(between))


def _lead_in(text: str, start: int) -> str:
    return text[max(0, start - _NEAR) : start]


def _number(written: str) -> str:
    """A number without the zeros that lead its parts."""
    return "-".join(part.lstrip("0") or "0" for part in written.split("-"))


def _can_be_a_range(first: Code, last: Code) -> bool:
    digits = first.number + last.number
    return first.family == last.family and digits.isdecimal() and len(digits) < 2 * _LONGEST_NUMBER


def _names(text: str, not_names: Collection[str]) -> Iterator[Name]:
    slot = ""
    before_ends: int | None = None
    for start, end in _capitalised_runs(text, not_names):
        written = text[start:end]
        lead_in = _lead_in(text, start)
        is_in_a_list = (
            before_ends is not None
            and start - before_ends <= _NEAR
            and _LISTING.fullmatch(text, before_ends, start)
        )
        if not is_in_a_list:
            word_before = re.search(r"([^\W_]+)[ :(*]*$", lead_in)
            slot = word_before[1].lower() if word_before else ""
        starts_a_sentence = re.search(r"(?:^|[.!?\n])[ *_>]*$", lead_in)
        if starts_a_sentence and not _SUBJECT.match(text, end):
            # Any word has a capital at the start of a sentence.
            first_word, _, written = written.partition(" ")
            if not written:
                continue
            slot = first_word.lower()
        yield Name(written, _words(written), slot)
        before_ends = end


def _capitalised_runs(text: str, not_names: Collection[str]) -> list[tuple[int, int]]:
    """The start and the end of each run of words that may be a name."""
    runs: list[tuple[int, int]] = []
    for word in _WORD.finditer(text):
        if not _may_be_a_name(word[0], not_names):
            continue
        if runs and text[runs[-1][1] : word.start()] == " ":
            runs[-1] = (runs[-1][0], word.end())
        else:
            runs.append(word.span())
    return runs


def _may_be_a_name(word: str, not_names: Collection[str]) -> bool:
    if not word[0].isupper() or len(word) < 3 or any(map(str.isdigit, word)):
        return False
    lower = word.lower()
    return lower not in common_words() and lower not in not_names and not is_calendar_word(lower)
