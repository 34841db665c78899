"""Compiles `cldr.json`, so that a run loads neither Babel nor unicode-rbnf.

Run `python -m minutehand.reader.values.tables` after changing this file, `units.py` or `usage.py`.
The words are from the Unicode Common Locale Data Repository (CLDR), under the Unicode License v3.
"""

# ruff: noqa: RUF001  (other scripts are meant)

import json
import re
from collections.abc import Iterator
from typing import Any

from babel import Locale
from unicode_rbnf import RbnfEngine

from minutehand.reader.values.lexicon import TABLES_FILE
from minutehand.reader.values.spelling import Cleaned, is_unspaced, without_accents
from minutehand.reader.values.units import CURRENCIES, SIZES
from minutehand.reader.values.usage import NOT_UNITS

LOCALES = (
    *("en", "en_GB", "de", "fr", "es", "pt", "pt_PT", "it", "nl", "pl", "sv", "ru", "tr"),
    *("ja", "zh", "zh_Hant", "ko"),
)
CREDIT = "Compiled from Unicode CLDR, © Unicode, Inc., under the Unicode License v3. Do not edit."

_ENGLISH_ONLY = ("ounce", "inch", "foot", "square-foot", "mile")
"""Their names elsewhere are mostly other words: "once", "uns", "fit"."""
_KNOWN_BY_A_NOUN = CURRENCIES[: CURRENCIES.index("TWD")]
_UNCLEAR_MULTIPLES = (("B", 10**3), ("tn", 10**3), ("mM", 10**9), ("Mr", 10**9))
"""In English these are other numbers, or other words."""
_NOUN_FIRST = ("fr", "es", "pt", "it", "pl")
_INFORMAL: dict[str, dict[Any, str]] = {
    "units": {
        "tonne": "tons tonnes",
        "kilogram": "kilo kilos kgs килограммов",
        "gram": "граммов",
        "pound": "lbs",
        "hour": "hrs",
        "minute": "mins",
        "second": "secs",
        "week": "wks 个星期 星期 주일",
        "month": "ヶ月 カ月 ヵ月 달",
        "square-meter": "m2 sqm qm",
        "percent": "pct",
        "USD": "ドル 美金 달러",
        "EUR": "евро",
        "CNY": "元 块 rmb",
        "TRY": "tl lira",
        "RUB": "руб",
        "JPY": "엔",
    },
    "multiples": {10**6: "mm mio", 10**9: "bn"},
    "from_today": {1: "imorgon", 0: "idag", -1: "igår"},
    "hours": {0: "o'clock 点 點 点钟"},
    "periods": {0: "a.m", 12: "p.m"},
}
"""Common spellings that CLDR lacks."""

type Entries = Iterator[tuple[str, str, Any]]
"""A table's name, a spelling and what it means."""


def compiled() -> str:
    """The text of `cldr.json`. Each table gives a spelling's meanings, and then its languages."""
    tables: dict[str, dict[str, tuple[list[Any], list[str]]]] = {}

    def add(table: str, spelling: str, meaning: Any, language: str) -> None:
        spelling = Cleaned(spelling).text.strip().rstrip(".")
        if not spelling or spelling[0].isdigit():
            return
        if table == "units" and spelling in NOT_UNITS and spelling.upper() != meaning:
            return
        meanings, languages = tables.setdefault(table, {}).setdefault(spelling, ([], []))
        if meaning not in meanings:
            meanings.append(meaning)
        if language and language not in languages:
            languages.append(language)

    for name in LOCALES:
        locale = Locale.parse(name)
        for source in (_calendar, _clock, _multiples, _units, _currencies, _numbers):
            for table, spelling, meaning in source(locale):
                add(table, spelling, meaning, locale.language)
    for table, meanings in _INFORMAL.items():
        for meaning, spellings in meanings.items():
            for spelling in spellings.split():
                add(table, spelling, meaning, "")
    sections = [f'"credit": {_json(CREDIT)}']
    for table, entries in sorted(tables.items()):
        lines = [f"{_json(spelling)}:{_json(entry)}" for spelling, entry in sorted(entries.items())]
        sections.append(f'"{table}": {{\n' + ",\n".join(lines) + "\n}")
    return "{\n" + ",\n".join(sections) + "\n}\n"


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _data(locale: Locale, key: str) -> Any:
    """A part of the locale's data for which Babel has no property."""
    return locale._data[key]


def _calendar(locale: Locale) -> Entries:
    for table, names in (("months", locale.months), ("weekdays", locale.days)):
        for context in ("format", "stand-alone"):
            for number, name in names[context]["wide"].items():
                yield table, name, number
                yield table, without_accents(name.lower()), number
                if table == "weekdays" and locale.language in ("ru", "pl"):
                    for inflected in _cases(name):
                        yield table, inflected, number
            for number, name in names[context]["abbreviated"].items():
                is_whole_word = is_unspaced(name[0]) and len(name) > 1
                yield (table if is_whole_word else f"short_{table}"), name, number
    for offset, name in _data(locale, "date_fields")["day"]["relative"].items():
        yield "from_today", name, int(offset)


def _cases(weekday: str) -> list[str]:
    """The forms that a Russian or Polish weekday takes after "on" and "by"."""
    stem = weekday[:-1]
    if weekday.endswith("ek"):
        return [weekday[:-2] + "ku", weekday[:-2] + "ka"]
    endings = {"а": "уые", "е": "яю", "a": "ęyi"}.get(weekday[-1])
    if endings:
        return [stem + ending for ending in endings]
    return [weekday + "а", weekday + "у"]


def _clock(locale: Locale) -> Entries:
    hour_mark = re.sub(r"[H' ]", "", locale.datetime_skeletons["H"].pattern)
    yield "hours", hour_mark, 0
    for width in ("abbreviated", "wide"):
        for period, name in locale.day_periods["format"][width].items():
            if period in ("noon", "midnight"):
                yield "named_times", name, 12 if period == "noon" else 0
            elif period == "am" or period.startswith("morning"):
                yield "periods", name, 0
            elif period == "pm" or period.startswith(("afternoon", "evening")):
                yield "periods", name, 12


def _multiples(locale: Locale) -> Entries:
    for width in ("long", "short"):
        for patterns in locale.compact_decimal_formats[width].values():
            for size, pattern in patterns.items():
                zeros = pattern.pattern.count("0")
                word = re.sub(r"[0']", "", pattern.pattern).strip()
                # Above this, languages disagree: a "billion" is a thousand times larger in French.
                if (
                    zeros == 1
                    and int(size) <= 10**9
                    and (word, int(size)) not in _UNCLEAR_MULTIPLES
                ):
                    yield "multiples", word, int(size)
                    if width == "long" and not word.startswith("mil m"):
                        yield f"numbers_{locale.language}", word, int(size)


def _units(locale: Locale) -> Entries:
    patterns = _data(locale, "unit_patterns")
    by_name = {key.partition("-")[2]: widths for key, widths in patterns.items()}
    for unit in (unit for sizes in SIZES.values() for unit in sizes):
        if unit in _ENGLISH_ONLY and locale.language != "en":
            continue
        for width, forms in by_name.get(unit, {}).items():
            for form, pattern in forms.items():
                word = pattern.replace("{0}", "").strip()
                if form == "per" or "{0}" not in pattern or not word:
                    continue
                if not pattern.startswith("{0}"):
                    if unit == "percent":
                        yield "leading_units", word, unit
                elif width == "long" or _is_a_clear_abbreviation(word, unit, locale):
                    yield "units", word, unit
        # "In 3 days" has the case that follows a preposition.
        for pattern in _data(locale, "date_fields").get(unit, {}).get("future", {}).values():
            words = pattern.partition("{0}")[2].split()
            if words and not is_unspaced(words[0][0]):
                yield "units", words[0], unit


def _is_a_clear_abbreviation(word: str, unit: str, locale: Locale) -> bool:
    if not any(map(str.isalpha, word)):
        return word == "%"
    if locale.language == "en":
        return True
    if word.rstrip(".") in ("г", "л", "м") and unit in ("year", "month"):
        # They are more often grams, litres and metres.
        return False
    return len(word.rstrip(".")) > 2 or word[0] > "\u0400" or word in ("dk.", "dk")


def _currencies(locale: Locale) -> Entries:
    for code in CURRENCIES:
        signs = [code, locale.currency_symbols.get(code, code)]
        home = Locale.parse(f"und_{code[:2]}") if code != "EUR" else locale
        signs.append(home.currency_symbols.get(code, code))
        for sign in signs:
            if sign in ("R", "Ft"):
                continue
            yield "units", sign, code
            if not is_unspaced(sign):
                yield "leading_units", sign, code
        plurals = _data(locale, "currency_names_plural").get(code, {})
        for name in (locale.currencies.get(code, code), *plurals.values()):
            yield "units", name, code
            if code in _KNOWN_BY_A_NOUN:
                yield "units", _noun(name, locale), code


def _noun(currency: str, locale: Locale) -> str:
    """The "dollars" of "US dollars"."""
    words = [word for word in re.split(r"[\s-]", currency) if not word.isupper()] or [currency]
    return words[0] if locale.language in _NOUN_FIRST else words[-1]


def _numbers(locale: Locale) -> Entries:
    engine = RbnfEngine.for_language(locale.language)
    table = f"numbers_{locale.language}"
    cardinal = [
        name for name in engine.rulesets if re.match(r"spellout-(cardinal|numbering$)", name)
    ]
    cardinal = [name for name in cardinal if not re.search("financial|verbose|with", name)]
    ordinal = [name for name in engine.rulesets if name.startswith("spellout-ordinal")]
    ones = _spelled(engine, 1, cardinal)
    for number in range(100):
        for word in _spelled(engine, number, cardinal):
            # The rest are read as the sum of their words.
            if " " not in word or locale.language == "fr":
                yield table, word, number
    for number in range(100, 1000, 100):
        for word in _spelled(engine, number, cardinal):
            if " " in word:
                yield table, word.split()[-1], 100
                continue
            yield table, word, number
            for one in ones:
                if number == 100 and word.startswith(one):
                    yield table, word.removeprefix(one), 100
    for word in _spelled(engine, 101, cardinal):
        if locale.language in ("es", "pt"):
            yield table, word.split()[0], 100
    for word in _spelled(engine, 1000, cardinal):
        if " " not in word and not word.startswith(tuple(ones)):
            yield table, word, 1000
        elif is_unspaced(word[0]):
            yield table, word[-1], 1000
    if locale.language in ("en", "de", "fr", "es", "pt", "it"):
        last = 31 if locale.language in ("en", "de") else 1
        for number in range(1, last + 1):
            for word in _spelled(engine, number, ordinal):
                yield "ordinals", word, number


def _spelled(engine: RbnfEngine, number: int, rulesets: list[str]) -> list[str]:
    spellings = engine.format_number(number, ruleset_names=rulesets).text_by_ruleset.values()
    return sorted({Cleaned(spelling).text for spelling in spellings})


if __name__ == "__main__":
    TABLES_FILE.write_text(compiled(), encoding="utf-8")
