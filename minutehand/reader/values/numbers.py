"""Reads a number, in digits or in words."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from minutehand.reader.values.lexicon import all_entries, head_at, is_within_a_word, table
from minutehand.reader.values.spelling import is_unspaced

MOST_DIGITS = 18
_MOST_WORDS = 16
_SPACED = re.compile(r"[1-9][0-9]{0,2}(?: [0-9]{3}){1,5}(?:[.,][0-9]{1,6})?(?![0-9]|[:/][0-9])")
_DIGITS = re.compile(r"[0-9]+(?:[.,'][0-9]+)*")
_INTEGER = re.compile(r"[0-9]{1,18}(?![0-9])")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,' ])(?:[0-9]{2},)*[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>[0-9]+))?"
)
_UNGROUPED = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_MYRIAD_PART = re.compile(r" ?([0-9]{1,4}|[0-9],[0-9]{3})(?![0-9.,]?[0-9])([千百천백]?)([万萬만]?)")
_JOINT = re.compile(r" (?:and|y|e|et) |[ -]|und|")
_COMPOUND = re.compile(r"hundert|tausend|honderd|duizend|hundra|tusen|cento|mila|mille")
_COMPOUNDING = ("de", "nl", "sv", "it")


class Number(NamedTuple):
    end: int
    sizes: tuple[Decimal, ...]
    """What it can be, the likeliest first. `1.250` is 1250 or 1.25."""
    language: str = ""
    """Empty for digits."""


def digits_at(text: str, position: int) -> Number | None:
    """The number in digits at the position, with its marks for thousands and decimals."""
    found = _SPACED.match(text, position) or _DIGITS.match(text, position)
    if not found or len(found[0]) > MOST_DIGITS + 6:
        return None
    sizes = _sizes(found[0])
    is_listed = text[position - 1 : position] == "," and text[position - 2 : position - 1].isdigit()
    if sizes and not is_listed:
        return Number(found.end(), sizes)
    # A list without spaces, such as "1,2,3".
    first = _INTEGER.match(text, position)
    return Number(first.end(), (Decimal(first[0]),)) if first else None


def _sizes(written: str) -> tuple[Decimal, ...]:
    if written.isdigit():
        return (Decimal(written),)
    sizes = []
    grouped = _GROUPED.fullmatch(written)
    if grouped:
        whole = re.sub(r"\D", "", grouped["whole"])
        sizes.append(Decimal(f"{whole}.{grouped['fraction'] or ''}"))
        if written.endswith("00"):
            # Hardly anybody writes 48 as "48.000", or 1.5 as "1,500".
            return tuple(sizes)
    if _UNGROUPED.fullmatch(written):
        sizes.append(Decimal(written.replace(",", ".")))
        if "." in written and not written.endswith("0"):
            sizes.reverse()
    return tuple(sizes)


def multiplied(text: str, number: Number, is_money: bool) -> Number | None:
    """The number times the word after it, as in `48k`, `1,2 Mio.` and `4万8000`."""
    multiple = table("multiples").after(text, number.end)
    if not multiple:
        return None
    factor = multiple.meanings[0]
    end = multiple.end
    if text[end : end + 1].isdigit() and not is_unspaced(multiple.spelling):
        return None
    is_ambiguous = multiple.spelling in ("m", "b", "mm", "mi", "mn", "md", "bi")
    if len(multiple.spelling) > 1 and text.startswith(". ", end):
        if table("units").after(text, end + 1):
            end += 1
    if is_ambiguous and not is_money and not _currency_follows(text, end):
        return None
    rest = 0
    if is_unspaced(multiple.spelling):
        factor, rest, end = _myriads(text, factor, end)
    return Number(end, tuple(size * factor + rest for size in number.sizes), number.language)


def _currency_follows(text: str, position: int) -> bool:
    unit = table("units").after(text, position)
    return bool(unit and unit.meanings[0].isupper())


def _myriads(text: str, factor: int, end: int) -> tuple[int, int, int]:
    """The factor, the rest to add and the end of a number such as `1億2000万` or `5천만`."""
    multiples = table("multiples")
    larger = multiples.at(text, end)
    if larger and larger.meanings[0] > factor:
        factor *= larger.meanings[0]
        end = larger.end
    rest = 0
    limit = factor
    while part := _MYRIAD_PART.match(text, end):
        size = int(part[1].replace(",", ""))
        if part[2]:
            size *= 1000 if part[2] in "千천" else 100
        if part[3]:
            size *= 10_000
        if not 0 < size < limit or (part[0][0] == " " and not part[2] + part[3]):
            break
        rest += size
        limit = min(size, limit // 10)
        end = part.end()
    return factor, rest, end


@cache
def _number_words() -> dict[str, dict[str, list[list[int]]]]:
    """Each language's words for numbers."""
    tables = all_entries().items()
    return {name[-2:]: entries for name, entries in tables if name.startswith("numbers_")}


@cache
def first_words() -> dict[str, list[str]]:
    """The words that can start a number, each with its languages."""
    languages: dict[str, list[str]] = {}
    for language, words in _number_words().items():
        for word in words:
            # A longer spelling starts with a word or a character that is a number itself.
            head = word[0] if is_unspaced(word[0]) else word
            if language not in languages.setdefault(head, []):
                languages[head].append(language)
    return languages


def may_be_a_compound(word: str) -> bool:
    """Whether the word may be a number such as "achtundvierzigtausend"."""
    return len(word) > 7 and _COMPOUND.search(word) is not None


# Dates, times and measures each ask about the same place in turn.
@lru_cache(maxsize=4)
def words_at(text: str, position: int) -> list[Number]:
    """The longest number in words at the position, once for each language that has it."""
    head = head_at(text, position)
    languages = first_words().get(head, ())
    if not languages and may_be_a_compound(head):
        languages = _COMPOUNDING
    numbers = [_spelled(text, position, language) for language in languages]
    end = max((number.end for number in numbers if number), default=0)
    return [number for number in numbers if number and number.end == end]


def _spelled(text: str, position: int, language: str) -> Number | None:
    words = _number_words()[language]
    parts: list[int] = []
    number = None
    for _ in range(_MOST_WORDS):
        word = _longest_word(text, position, language)
        if not word:
            break
        parts.append(words[word][0][0])
        total = _total(parts)
        if total is None:
            break
        position += len(word)
        if not is_within_a_word(text, position):
            number = Number(position, (Decimal(total),), language)
        joint = _JOINT.match(text, position)
        if not joint or (joint[0] == " and " and parts[-1] < 100):
            break
        position = joint.end()
    return number


@cache
def _by_initial(language: str) -> dict[str, list[str]]:
    """A language's words for numbers by their first character, the longest first."""
    words: dict[str, list[str]] = {}
    for word in sorted(_number_words()[language], key=len, reverse=True):
        words.setdefault(word[0], []).append(word)
    return words


def _longest_word(text: str, position: int, language: str) -> str:
    for word in _by_initial(language).get(text[position : position + 1], ()):
        if text.startswith(word, position):
            return word
    return ""


def _total(parts: list[int]) -> int | None:
    """The number that words with these values make, or None if they make none, as "two three"."""
    terms: list[int] = []
    for part in parts:
        is_multiple = part >= 100 and str(part).rstrip("0") == "1"
        if is_multiple and terms and terms[-1] < part:
            count = 0
            while terms and terms[-1] < part:
                count += terms.pop()
            part *= count
        if terms:
            room = 10 ** (len(str(terms[-1])) - len(str(terms[-1]).rstrip("0")))
            if not 0 < part < room:
                return None
        terms.append(part)
    return sum(terms)


def integer_at(text: str, position: int) -> tuple[int, int] | None:
    """A whole number in digits or in Han characters, and its end."""
    digits = _INTEGER.match(text, position)
    if digits:
        return int(digits[0]), digits.end()
    if is_unspaced(text[position : position + 1]):
        for number in words_at(text, position):
            return int(number.sizes[0]), number.end
    return None
