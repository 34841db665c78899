"""Says whether a text gives what a phrase says, and where."""

# ruff: noqa: RUF001  (other scripts are meant)

import re
from bisect import bisect_left
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from minutehand.reader.values import usage
from minutehand.reader.values.comparing import same_value
from minutehand.reader.values.scanning import MOST_CHARACTERS, scan, values_in
from minutehand.reader.values.spelling import Cleaned, is_unspaced
from minutehand.reader.values.value import Day, Identifier, Measure, Value
from minutehand.reader.values.wording import Span, stands_literally, worded_spans

_WORD = re.compile(r"[^\W_]+")
_AFTER_LABEL = re.compile(r"[^\W\d]{0,3}[\s:#=*_`]*(?:(?:no|nr|number|is)\b\.?[\s:#*_`]*)?", re.I)
_AFTER_HEADING = re.compile(r"\w{0,3}[\s*_`]*[:=x×(][\s*_`]*")
_BEFORE_NOUN = re.compile(r"[ *_`-]*(?:[^\W\d]+[ *_`-]+){0,2}[^\x00-\u303f]{0,3}")
_NOUN = re.compile(r" [^\W\d_]{5}")
_NEAR = 40
_MOST_LABEL_WORDS = 2
_LONGEST_UNSPACED_LABEL = 5


class _Wanted(NamedTuple):
    """A phrase, taken apart."""

    values: tuple[Value, ...]
    words: tuple[str, ...]
    """Those that the text must have too."""
    labels: dict[Value, str]
    """The word just before each number that means little alone."""
    nouns: dict[Value, str]
    """The word just after each such number."""
    numberings: set[Value]
    """The distinctive numbers that name a thing and count nothing, as in "Room 412"."""
    has_words: bool
    """Whether it is more than its values."""


def holds(text: str, phrase: str, today: date | None = None) -> bool:
    """Whether the text gives what the phrase says.

    It does if the phrase stands in it, whatever the case, markup and accents. `CC-44` does not stand
    in `CC-4410`, but `laptop` does in `laptops`.

    It also does if it has each of the phrase's values, by `same_value`, and its other words. Of those:

    - Up to two words just before a distinctive value may be missing or translated, as "budget" in
      "budget €48k". So may the noun after a distinctive number, as in "1,250 units". A word such as
      "not" or "before" may not, nor a word with a capital, unless it labels a code or a number.
    - Words of one or two letters may be missing.
    - A small or round number is not distinctive, and must stand beside its word: "Room 4" is not in
      "a room for 4 people".
    """
    return stands_literally(text, phrase) or bool(_spans(text, phrase, today))


def find(text: str, phrase: str, today: date | None = None) -> list[Span]:
    """The start and the end of each place where the text holds the phrase, in order. None overlap."""
    spans: list[Span] = []
    for start, end in sorted(_spans(text, phrase, today)):
        if spans and start < spans[-1][1]:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
        else:
            spans.append((start, end))
    if not spans and stands_literally(text, phrase):
        # It stands in what cleaning takes out, such as a mention.
        found = re.finditer(re.escape(phrase), text, re.IGNORECASE) if phrase.strip() else ()
        return [match.span() for match in found] or [(0, len(text))]
    return spans


@lru_cache(maxsize=256)
def _cleaned(text: str) -> Cleaned:
    return Cleaned(text)


def _spans(text: str, phrase: str, today: date | None) -> list[Span]:
    return worded_spans(_cleaned(text), phrase) + _spans_by_value(text, phrase, today)


def _spans_by_value(text: str, phrase: str, today: date | None) -> list[Span]:
    wanted = _taken_apart(phrase)
    places = []
    for value in wanted.values:
        places.append(_places_of(text, value, wanted, today))
        if not places[-1]:
            return []
    if not places:
        return []
    places += [_word_spans(text, word) for word in wanted.words]
    if not all(places):
        return []
    spans = []
    for anchor in places[0]:
        parts = [_nearest(others, anchor) for others in places]
        spans.append((min(start for start, _ in parts), max(end for _, end in parts)))
    return spans


def _nearest(spans: list[Span], anchor: Span) -> Span:
    index = bisect_left(spans, anchor)
    return min(spans[max(0, index - 1) : index + 1], key=lambda span: abs(span[0] - anchor[0]))


def _word_spans(text: str, word: str) -> list[Span]:
    """Where a word stands. A plural finds its singular too."""
    source = _cleaned(text)
    spans = worded_spans(source, word)
    if len(word) > 3 and word.endswith("s"):
        return sorted(dict(worded_spans(source, word[:-1]) + spans).items())
    return spans


def _places_of(text: str, value: Value, wanted: _Wanted, today: date | None) -> list[Span]:
    """Where the text gives one of the phrase's values."""
    label = wanted.labels.get(value)
    noun = wanted.nouns.get(value)
    scanned = scan(text[:MOST_CHARACTERS])
    candidates = scanned.values
    if label or noun or value.kind == "quantity":
        candidates += scanned.doubtful
    giving = [found for found in candidates if _gives(found, value, today)]
    if value.kind == "number" and wanted.has_words:
        # The words say what it counts: "12 laptops" is not in "12 days".
        giving = [found for found in giving if found.kind in ("number", "code")]
    if value in wanted.numberings:
        giving = [found for found in giving if not _is_a_count(text, found)]
    places = sorted((found.start, found.end) for found in giving)
    if places and label:
        labels = _word_spans(text, label)
        places = [place for place in places if _follows(text, labels, place, _AFTER_LABEL)]
    elif places and noun:
        nouns = _word_spans(text, noun)
        places = [place for place in places if _counts(text, nouns, place)]
    return places


def _is_a_count(text: str, number: Value) -> bool:
    """Whether a noun seems to follow the number, and no label comes before it."""
    before = text[max(0, number.start - _NEAR) : number.start].split()
    has_label = bool(before) and before[-1].istitle() and len(before[-1]) > 3
    return not has_label and _NOUN.match(text, number.end) is not None


def _follows(text: str, words: list[Span], place: Span, gap: re.Pattern[str]) -> bool:
    """Whether one of the words comes before the place, with only the gap between."""
    index = bisect_left(words, place)
    if not index or place[0] - words[index - 1][1] > _NEAR:
        return False
    return gap.fullmatch(text, words[index - 1][1], place[0]) is not None


def _counts(text: str, nouns: list[Span], place: Span) -> bool:
    """Whether the number at the place counts one of the nouns: "12 new laptops", or "laptops: 12"."""
    index = bisect_left(nouns, place)
    if index < len(nouns) and nouns[index][0] - place[1] <= _NEAR:
        if _BEFORE_NOUN.fullmatch(text, place[1], nouns[index][0]):
            return True
    return _follows(text, nouns, place, _AFTER_HEADING)


def _gives(found: Value, wanted: Value, today: date | None) -> bool:
    """Whether a value in the text is the wanted one, or says more: "30 May" gives "May"."""
    meaning = wanted.meanings[0]
    if wanted.kind == "amount" and found.kind in ("number", "code"):
        # "Room 5" does not give "$5".
        if found.kind == "code" or (isinstance(meaning, Measure) and abs(meaning.number) < 100):
            return False
    if same_value(found, wanted, today):
        return True
    for given in found.meanings:
        if wanted.kind == "month" and isinstance(meaning, Day) and isinstance(given, Day):
            if found.kind == "date" and given.month == meaning.month:
                return given.year == meaning.year or not (given.year and meaning.year)
        if wanted.kind == "number" and isinstance(meaning, Measure):
            if isinstance(given, Measure) and given.number == meaning.number:
                return True
            if isinstance(given, Identifier) and given.family and found.kind == "code":
                return given.name == wanted.key and _is_distinctive(wanted)
    return False


def _is_distinctive(value: Value) -> bool:
    """Whether a text would hardly have the value by chance."""
    meaning = value.meanings[0]
    if value.kind != "number":
        return True
    if not isinstance(meaning, Measure) or 1990 <= meaning.number < 2100:
        return False
    return abs(meaning.number) > 1000 or len(meaning.number.normalize().as_tuple().digits) >= 3


@lru_cache(maxsize=1024)
def _taken_apart(phrase: str) -> _Wanted:
    values = values_in(phrase)
    ends = [0, *(value.end for value in values)]
    starts = [*(value.start for value in values), len(phrase)]
    gaps = [_WORD.findall(Cleaned(phrase[a:b]).cased) for a, b in zip(ends, starts, strict=True)]
    has_words = any(gaps)
    labels = {}
    nouns = {}
    numberings = set()
    for value, before, after in zip(values, gaps, gaps[1:], strict=False):
        if _is_distinctive(value):
            if value.kind == "number" and before and before[-1].istitle() and not after:
                numberings.add(value)
            _drop_labels(value, before)
            if value.kind == "number" and len(after) == 1 and _is_no_qualifier(after[0]):
                after.clear()
        elif after and not _is_slight(after[0]) and not (before and before[-1].istitle()):
            nouns[value] = after[0]
        elif before:
            labels[value] = before[-1]
    words = tuple(word for gap in gaps for word in gap if not _is_slight(word))
    return _Wanted(values, words, labels, nouns, numberings, has_words)


def _drop_labels(value: Value, words: list[str]) -> None:
    """Take out of the words before a value those that merely label it."""
    names_itself = value.kind in ("code", "number", "address", "link", "version")
    for _ in range(_MOST_LABEL_WORDS):
        while words and _is_slight(words[-1]):
            words.pop()
        if not words or not _is_no_qualifier(words[-1]):
            return
        word = words[-1]
        if is_unspaced(word[0]) and len(word) > _LONGEST_UNSPACED_LABEL:
            return
        if word[0].isupper() and not names_itself:
            return
        words.pop()


def _is_no_qualifier(word: str) -> bool:
    return word.lower() not in usage.QUALIFIERS


def _is_slight(word: str) -> bool:
    """Whether the word is as small as "of" or "le". The B of "Hall B" is not."""
    if is_unspaced(word[0]):
        return len(word) == 1 and not "\u4e00" <= word <= "\u9fff"
    is_small = len(word) <= 2 or word.lower() == "the"
    return is_small and word.isalpha() and not word.isupper() and _is_no_qualifier(word)
