"""Reads numbers with what they count: amounts of money, quantities and percentages."""

# ruff: noqa: RUF001, RUF002  (other scripts are meant)

import re
from decimal import Decimal

from minutehand.reader.values import usage
from minutehand.reader.values.lexicon import Word, is_letter, past_space, table
from minutehand.reader.values.numbers import Number, digits_at, multiplied, words_at
from minutehand.reader.values.spelling import Cleaned, is_unspaced
from minutehand.reader.values.units import CURRENCIES, dimension_of, is_currency
from minutehand.reader.values.value import Clock, Day, Found, Kind, Meaning, Measure

_OF = re.compile(r"\.? (?:de |di |d')")
_NO_CENTS = re.compile(r"[.,]--?")
_MILLION = 10**6


def with_leading_unit(source: Cleaned, start: int) -> Found | None:
    """`€48k`, `EUR 48 000` or the Turkish `%15`."""
    text = source.text
    unit = table("leading_units").at(text, start)
    if not unit or not _is_meant(source, unit):
        return None
    position = past_space(text, unit.end)
    if unit.spelling == "%" and position > unit.end:
        return None
    is_negative = text.startswith("-", unit.end)
    number = digits_at(text, position + is_negative)
    if not number and unit.spelling == "yüzde":
        number = next(iter(words_at(text, position)), None)
    if not number:
        return None
    number = multiplied(text, number, is_money=True) or number
    if is_negative:
        number = number._replace(sizes=tuple(-size for size in number.sizes))
    # "$500 CAD" says which dollars.
    narrower = table("units").after(text, number.end)
    if narrower and len(unit.meanings) > 1 and set(narrower.meanings) <= set(unit.meanings):
        if narrower.spelling.isalpha():
            return _measured(number, narrower.meanings, narrower.end)
    return _measured(number, unit.meanings, number.end)


def in_digits(source: Cleaned, start: int) -> Found | None:
    """A number in digits, with the multiple and the unit that follow it."""
    text = source.text
    number = digits_at(text, start)
    if not number:
        return None
    is_million = source.cased.startswith("M", number.end)
    larger = multiplied(text, number, is_money=is_million)
    unit = _unit_after(source, larger or number, is_multiplied=bool(larger))
    number = larger or number
    if not unit or _is_a_year(number, unit):
        return _measured(number, [""], number.end)
    found = _measured(number, unit.meanings, unit.end)
    return found._replace(meanings=found.meanings + _other_meanings(number.sizes[0], unit))


def in_words(source: Cleaned, start: int) -> Found | None:
    """A number in words, with the unit that follows it."""
    text = source.text
    numbers = words_at(text, start)
    if not numbers:
        return None
    number = numbers[0]
    word = text[start : number.end]
    is_unclear = _is_also_a_word(word, number)
    unit = _unit_after(source, number, is_multiplied=number.sizes[0] >= _MILLION)
    if unit and (len(unit.spelling) > 1 or not unit.spelling.isascii() or unit.spelling == "%"):
        is_one_language = any(number.language in unit.languages for number in numbers)
        is_preposition = len(word) == 2 and is_currency(unit.meanings[0]) and word.isascii()
        if is_unspaced(word[0]):
            # One syllable and a short unit make many an ordinary word: 사원 is an employee.
            written = text[start : unit.end]
            is_doubtful = len(written) < 3 and not source.is_all(start, unit.end)
            return _measured(number, unit.meanings, unit.end)._replace(is_doubtful=is_doubtful)
        if not is_unclear or (is_one_language and not is_preposition):
            return _measured(number, unit.meanings, unit.end)
    found = _measured(number, [""], number.end)
    if source.is_all(start, number.end):
        return found
    if word in usage.ENGLISH_HOMOGRAPHS or text.startswith(("-", "'"), number.end):
        return None
    return found._replace(is_doubtful=is_unclear or _is_foreign(word, text))


def with_article(source: Cleaned, start: int) -> Found | None:
    """The week of "in a week". It is doubtful, as "twice a week" shows."""
    article_end = start + (2 if source.text.startswith("an", start) else 1)
    unit = table("units").after(source.text, article_end)
    if unit and unit.spelling in ("hour", "day", "week", "month", "year"):
        meaning = Measure(Decimal(1), unit.spelling)
        return Found("quantity", unit.end, (meaning,), not source.is_all(start, unit.end))
    return None


def _is_a_year(number: Number, unit: Word) -> bool:
    """Whether it is a year of the calendar, as `2026年` and "2026 г." are."""
    return ("year" in unit.meanings or unit.spelling == "г") and 2000 < number.sizes[0] < 2100


def _is_also_a_word(word: str, number: Number) -> bool:
    # In most languages, the word for 1 is an article or a pronoun too.
    if number.sizes[0] == 1 or is_unspaced(word[0]):
        return True
    if word in table("multiples").entries:
        return True
    return word in usage.ENGLISH_HOMOGRAPHS or word in usage.NUMBER_HOMOGRAPHS


def _is_foreign(word: str, text: str) -> bool:
    """Whether "ten" may be the Polish for "this"."""
    return word == "ten" and re.search("[ąćęłńśźż]", text[:2000]) is not None


def _unit_after(source: Cleaned, number: Number, is_multiplied: bool) -> Word | None:
    text = source.text
    position = number.end
    joint = _OF.match(text, position) if is_multiplied else _NO_CENTS.match(text, position)
    if joint:
        position = joint.end()
    elif text.startswith("-", position) and is_letter(text, position + 2):
        position += 1
    unit = table("units").after(text, position)
    if not unit or not _is_meant(source, unit):
        return None
    if len(unit.spelling) == 1 and is_letter(text, unit.end - 1):
        is_capital = source.cased[unit.end - 1] not in (unit.spelling, "L", "W")
        is_apart = text[position] == " " and unit.spelling in "dsyw"
        if is_capital or is_apart or text.startswith(("'", "-"), unit.end):
            return None
    if text[unit.end : unit.end + 1].isdigit() and not is_unspaced(unit.spelling[-1]):
        # In "2 €50" the sign is the next number's, and "3d4f" is a code.
        return None
    return unit


def _is_meant(source: Cleaned, unit: Word) -> bool:
    """Whether a currency's code that is also a word, such as TRY, is in capitals."""
    if unit.spelling not in usage.NOT_UNITS:
        return True
    return source.cased[unit.end - len(unit.spelling) : unit.end].isupper()


def _measured(number: Number, units: list[str], end: int) -> Found:
    sizes = number.sizes
    if len(units) > 1 and all(map(is_currency, units)):
        units = sorted(units, key=CURRENCIES.index)
    kind: Kind = "quantity"
    if not units[0]:
        kind = "number"
    elif units[0] == "percent":
        kind = "percent"
        sizes = tuple(sorted(sizes))
    elif any(map(is_currency, units)):
        kind = "amount"
        units = sorted(units, key=is_currency, reverse=True)
        # Money has two decimals at most, unless it is the price of fuel.
        sizes = tuple(sorted(sizes, key=lambda size: size != int(size)))
        if len(sizes) > 1 and sizes[1] != int(sizes[1]):
            sizes = sizes[:1]
    return Found(kind, end, tuple(Measure(size, unit) for unit in units for size in sizes))


def _other_meanings(size: Decimal, unit: Word) -> tuple[Meaning, ...]:
    """What else a quantity can be: `5m` a million, "15 heures" a time, and `30日` a day of the month."""
    if unit.spelling == "m":
        return (Measure(size * _MILLION),)
    if size != int(size) or dimension_of(unit.meanings[0]) != "duration":
        return ()
    if "hour" in unit.meanings and size < 24 and not is_unspaced(unit.spelling):
        if unit.languages and not {"en", "de", "sv"} & set(unit.languages):
            return (Clock(int(size)),)
    if unit.spelling in ("日", "일") and 1 <= size <= 31:
        return (Day(day=int(size)),)
    return ()
