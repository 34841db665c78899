"""The particular things that a text names: by a code, by a proper name, or by an amount of money."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from minutehand.history import english
from minutehand.history.text import plain, stems

_HYPHENS = str.maketrans("\u2010\u2011\u2012\u2013\u2019", "----'")
_AMOUNT = re.compile(
    r"(?:[$£€₹¥]|\b(?:USD|EUR|GBP|CHF)) ?(?P<after>\d[\d,]{0,20}(?:\.\d{1,2})?(?:[km]\b)?)"
    r"|(?<![\w.,-])(?P<before>\d[\d,]{0,20}(?:\.\d{1,2})?[km]?) ?(?:€|(?:USD|EUR|GBP|CHF|dollars|euros|pounds)\b)",
    re.IGNORECASE,
)
_MULTIPLES = {"k": 1e3, "m": 1e6}
_CODE = re.compile(
    r"""(?<![\w.-])(?:
        (?P<key>[A-Z][A-Z0-9]{1,9})-(?P<key_number>[A-Z]{0,3}\d+(?:[-.]\d+)*)
      | (?P<prefix>[A-Za-z]{1,12})(?P<joint>[-_]?)(?P<number>\d+(?:[-.]\d+)*)
      | (?P<kind>[a-z]{2,6})_(?P<opaque>(?=[A-Za-z]{0,40}\d)[A-Za-z0-9]{6,})
      | (?P<hash>\#?)(?P<bare>\d+(?:\.\d+)*)(?![-:%,]\d|%)
    )(?!\w)""",
    re.VERBOSE,
)
_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\S*|\b\d\d?/\d\d?(?:/\d{2,4})?\b|\b\d\d?:\d\d(?::\d\d)?")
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
        return self.number.rpartition("-")[2]

    def names(self, other: "Code") -> bool:
        """`101` names `INV-101`, but `PO-101` does not."""
        if self.has_prefix and other.has_prefix and self.family != other.family:
            return False
        if self.up_to is not None and other.number.isdecimal() and len(other.number) < 20:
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
    written: str
    words: frozenset[str]
    slot: str
    """The word before it, or before the list that it is in."""

    def is_in(self, things: "Things") -> bool:
        """`Acme` is in a text that has `Acme Ltd`, and the other way round."""
        return self.words <= things.words or any(
            other.words <= self.words for other in things.names
        )


@dataclass(frozen=True)
class Things:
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
        return any(own.names(code) for own in near)

    def rivals_of(self, code: Code) -> Iterator[Code]:
        return (own for own in self.codes if own.rivals(code))

    def has_rival_of(self, code: Code) -> bool:
        return any(self.rivals_of(code))

    @cached_property
    def _by_ending(self) -> dict[str | None, list[Code]]:
        """Ranges are under None."""
        index: dict[str | None, list[Code]] = {}
        for code in self.codes:
            index.setdefault(code.ending if code.up_to is None else None, []).append(code)
        return index


def things_in(text: str, not_names: Collection[str] = ()) -> Things:
    """`not_names` are words, in lower case, that name no thing here, such as the reader's own name."""
    text = text.translate(_HYPHENS)
    amounts = frozenset(
        _amount(found["after"] or found["before"]) for found in _AMOUNT.finditer(text)
    )
    text = _DATE.sub("0", _AMOUNT.sub("0", text))
    codes = tuple(dict.fromkeys(_codes(text)))
    addresses = (Name(address, _words(address), "@") for address in _ADDRESS.findall(text))
    names = tuple(dict.fromkeys((*_names(text, not_names), *addresses)))
    return Things(codes, names, amounts, _words(text))


def listed(things: Iterable[Code | Name]) -> str:
    written = list(dict.fromkeys(thing.written for thing in things))
    return ", ".join(written[:10]) + (" and more" if len(written) > 10 else "")


def _amount(written: str) -> float:
    digits = written.lower().replace(",", "")
    return float(digits.rstrip("km")) * _MULTIPLES.get(digits[-1], 1)


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", plain(text)))


def _codes(text: str) -> Iterator[Code]:
    before: Code | None = None
    before_ends = 0
    for found in _CODE.finditer(text):
        code = _prefixed(found) or _bare(found, before, text[before_ends : found.start()])
        if code:
            if before and _RANGE.fullmatch(text, before_ends, found.start()):
                yield from _range(before, code)
            yield code
            before = code
            before_ends = found.end()


def _prefixed(found: re.Match[str]) -> Code | None:
    if found["key"]:
        return Code(
            found[0],
            found["key"].lower(),
            _number(found["key_number"]),
            has_prefix=True,
            is_firm=True,
        )
    if found["kind"]:
        return Code(found[0], found["kind"], found["opaque"].lower(), has_prefix=True, is_firm=True)
    if not found["prefix"]:
        return None
    is_long = (
        len(found["number"]) >= 3
        and "." not in found["number"]
        and not _YEAR.fullmatch(found["number"])
    )
    is_firm = is_long and len(found["prefix"]) > 1
    return Code(
        found[0],
        found["prefix"].lower(),
        _number(found["number"]),
        has_prefix=True,
        is_firm=is_firm,
    )


def _bare(found: re.Match[str], before: Code | None, between: str) -> Code | None:
    """A number names a thing after a `#`, after a noun, or in a list of codes. Before a noun it is a count."""
    text = found.string
    number = _number(found["bare"])
    word_after = _WORD_AFTER.match(text, found.end())
    is_count = word_after and (
        stems([word_after[1].lower()]) or english.UNIT.fullmatch(word_after[1])
    )
    if number == "0" or (not found["hash"] and (is_count or _YEAR.fullmatch(number))):
        return None
    if len(between) < _NEAR:
        goes_on = _LISTING.fullmatch(between) or _RANGE.fullmatch(between)
    else:
        goes_on = None
    if before and goes_on and (found["hash"] or len(number) == len(before.number)):
        return Code(found[0], before.family, number, before.has_prefix, before.is_firm)
    word_before = _WORD_BEFORE.search(text[max(0, found.start() - _NEAR) : found.start()])
    if word_before:
        noun = word_before[1].lower()
    else:
        noun = ""
    family = min(stems([noun]), default="")
    if not found["hash"] and (english.MONTH.fullmatch(noun) or not (family or len(number) >= 3)):
        return None
    if found["hash"]:
        return Code(found[0], family or "#", number, has_prefix=False, is_firm=bool(family))
    return Code(found[0], family, number, has_prefix=False, is_firm=False)


def _number(written: str) -> str:
    return "-".join(part.lstrip("0") or "0" for part in written.split("-"))


def _range(first: Code, last: Code) -> Iterator[Code]:
    if (
        first.family == last.family
        and (first.number + last.number).isdecimal()
        and len(first.number + last.number) < 40
    ):
        yield Code(
            first.written,
            first.family,
            first.number,
            first.has_prefix,
            first.is_firm,
            int(last.number),
        )


def _names(text: str, not_names: Collection[str]) -> Iterator[Name]:
    slot = ""
    before_ends: int | None = None
    for start, end in _capitalised_runs(text, not_names):
        lead = text[max(0, start - _NEAR) : start]
        if (
            before_ends is None
            or start - before_ends > _NEAR
            or not _LISTING.fullmatch(text, before_ends, start)
        ):
            word_before = re.search(r"([^\W_]+)[ :(*]*$", lead)
            if word_before:
                slot = word_before[1].lower()
            else:
                slot = ""
        # Any word has a capital at the start of a sentence.
        starts_a_sentence = re.search(r"(?:^|[.!?\n])[ *_>]*$", lead)
        if not starts_a_sentence or _SUBJECT.match(text, end):
            yield Name(text[start:end], _words(text[start:end]), slot)
            before_ends = end
        elif " " in text[start:end]:
            first_word, _, rest = text[start:end].partition(" ")
            slot = first_word.lower()
            yield Name(rest, _words(rest), slot)
            before_ends = end


def _capitalised_runs(text: str, not_names: Collection[str]) -> list[tuple[int, int]]:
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
    is_common = (
        lower in english.FILLER
        or english.MONTH.fullmatch(lower)
        or english.SEEKS_APPROVAL.fullmatch(lower)
    )
    return not is_common and lower not in not_names
