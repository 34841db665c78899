"""One text, taken apart: what it is about, the values that it holds, and whether it asks for something."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from minutehand.history import english

_PUNCTUATION = str.maketrans("\u2018\u2019\u2010\u2011\u2012\u2013\u2014\u061f\u3002", "''-----?.")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=[a-z0-9]))+[.!?]*")
_TOKEN = re.compile(
    r"https?://[^\s<>|]*[^\s<>|.,;:!?)]|[$£€#]?[^\W_]+(?:(?:[-_./@+]|(?<=\d):(?=\d))[^\W_]+)*"
)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_WHEN = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d+[:/]\d+.*|20\d\d|\d+(?:st|nd|rd|th|[ap]m|[smhdwx]|hrs?|mins?|-(?:day|hour|week|minute))"
)
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff\u0e00-\u0e7f]")
_QUOTED = re.compile(r'^\s*>.*$|["\u201c][^"\u201c\u201d\n]{0,300}["\u201d]', re.MULTILINE)
_REPLY_SUBJECT = re.compile(r"\A(?:R[Ee]|Fwd|FW): .*\n")
_SIGNATURE = re.compile(
    r"\n(?:(?:best|kind|warm|many) )?(?:regards|wishes|best|thanks|thank you|cheers|sincerely),? ?\n{1,2}"
    r"[^\d\n?.:]{1,40}(?:\n(?!p\.?s\b)[^\n?]{0,60}){0,4}\Z",
    re.IGNORECASE,
)
_SYMBOL = re.compile(r"[\u2101-\U0010ffff]|(?<!\w)[-+<>](?=[$£€]?\d)|(?<=[A-Za-z])[+#]")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|es|ed|(?<!s)s|e|y)$")
_COUNTS_TRIES = re.compile(r"remind|follow|up|attempt|nudge|try")
_STEM_LENGTH = 6


@dataclass(frozen=True, slots=True)
class Words:
    """What `read` makes of a text."""

    tokens: tuple[str, ...]
    """Equal for two texts that differ only in case, spacing and punctuation."""
    content: frozenset[str]
    """The stems of the words that can name a topic."""
    values: frozenset[str]
    """Codes, amounts, ids and addresses."""
    request: str
    """The sentences that ask for something, in lower case."""
    asked: frozenset[str]
    """The content of those sentences."""

    @property
    def chases(self) -> bool:
        """Whether the request follows something up, as "Any news?" does."""
        return bool(english.CHASE.search(english.NO_CHASE.sub("", self.request)))

    @property
    def only_reminds(self) -> bool:
        """Whether it is a request only by a word such as "reminder", and says nothing of the reader."""
        rest = english.REMINDING.sub("note", self.request)
        if not rest or re.search(r"\byour?\b", rest):
            return False
        return not any(_asks(sentence) for sentence in _SENTENCE.findall(rest))

    @property
    def which(self) -> frozenset[str]:
        """The days, times, ordinals and letters in the request, but for its deadline."""
        return frozenset(english.WHICH_ONE.findall(english.DEADLINE.sub("", self.request)))

    @property
    def passes_with_time(self) -> bool:
        """Whether the same words ask a new question on another day."""
        if self.chases:
            return False
        without_deadline = english.DEADLINE.sub("", self.request)
        return bool(english.PASSING_TIME.search(without_deadline))

    @property
    def question(self) -> str:
        """`what`, `who`, `when` and so on, if it asks so."""
        found = english.QUESTION_WORD.search(self.request)
        if found:
            return found[1].replace("which", "what")
        return ""


def plain(text: str) -> str:
    """The text in one spelling of case, dashes, quotes and thousands."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    if "," in text:
        text = _THOUSANDS.sub("", text)
    return text.casefold()


def symbols(text: str) -> list[str]:
    """The symbols that carry meaning and are in no token: a tick or a cross, a number's sign, the end of `C++`."""
    return sorted({mark for mark in _SYMBOL.findall(text) if not mark.isalnum()})


def holds(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text.

    `CC-44` does not stand in `CC-4410`, but `laptop` does in `laptops`.
    """
    wanted = " ".join(plain(phrase).split())
    pattern = re.escape(wanted)
    if wanted[:1].isalnum():
        pattern = r"(?<![a-z0-9])" + pattern
    if wanted[-1:].isdigit():
        pattern += r"(?![0-9]|\.[0-9]*[1-9])"
    searched = " ".join(plain(text).split())
    return bool(re.search(pattern, searched))


def holds_all(text: str, phrases: Iterable[str]) -> bool:
    return all(holds(text, phrase) for phrase in phrases)


def holds_any(text: str, phrases: Iterable[str]) -> bool:
    return any(holds(text, phrase) for phrase in phrases)


def as_written(value: str, text: str) -> str:
    """A value of `Words.values` in the letter case that the text gives it."""
    found = re.search(re.escape(value), text, re.IGNORECASE)
    return found[0] if found else value


@lru_cache(maxsize=512)
def read(
    text: str, names: frozenset[str] = frozenset(), cast: frozenset[str] = frozenset()
) -> Words:
    """Take a text apart.

    `names` are those of the people spoken to, which are no topic. `cast` has everybody's first name.
    """
    # Every email from one sender ends alike, whatever it is about.
    text = _SIGNATURE.sub("", text)
    plain_text = plain(text)
    tokens = tuple(map(_shared, _TOKEN.findall(plain_text)))
    request = _request_in(text, names, cast)
    asked = frozenset[str]()
    if request:
        asked = _content(english.REASON.sub(" ", request)) - names
    return Words(
        tokens=tokens,
        content=_shared(_content(plain_text) - names),
        values=_shared(frozenset(_values(tokens))),
        request=request,
        asked=_shared(asked),
    )


def _request_in(text: str, names: frozenset[str], cast: frozenset[str]) -> str:
    """The sentences that ask for something. A question that is quoted does not."""
    # The subject of an email's reply repeats an earlier request, and makes none.
    text = plain(_REPLY_SUBJECT.sub("", text))
    text = _QUOTED.sub(lambda quotation: quotation[0].replace("?", ""), text)
    asking = []
    for sentence in _SENTENCE.findall(text):
        if _asks(_without_reports(sentence, names, cast)):
            asking.append(sentence)
    return " ".join(asking)


@lru_cache(maxsize=1024)
def _shared[T: (str, frozenset[str])](words: T) -> T:
    """One copy of these words for all who have them.

    Every message's words are kept for the whole run, and even an empty set takes 200 bytes.
    """
    return words


def _content(text: str) -> frozenset[str]:
    return stems(_TOKEN.findall(english.ASIDE.sub(" ", text)))


def stems(tokens: Iterable[str]) -> frozenset[str]:
    """The stems of those tokens that can name a topic."""
    return frozenset(chain.from_iterable(map(_stems_in, tokens)))


@lru_cache(maxsize=4096)
def _stems_in(token: str) -> tuple[str, ...]:
    if _UNSPACED.search(token):
        # A script without spaces is read in pairs of characters.
        return tuple(token[start : start + 2] for start in range(len(token) - 1))
    if any(map(str.isdigit, token)) or "://" in token:
        return ()
    words = re.findall(r"[^\W_]{2,}", token)
    return tuple(_stem(word) for word in words if word not in english.FILLER)


def _stem(word: str) -> str:
    american = re.sub(r"tre(s?)$", r"ter\1", word)
    return _ENDING.sub("", american)[:_STEM_LENGTH]


def _without_reports(sentence: str, names: frozenset[str], cast: frozenset[str]) -> str:
    """Drop what speaks of waiting for others. To tell Owen "I am still waiting on Sam" is not to chase Owen."""

    def unless_of_another(waiting: re.Match[str]) -> str:
        awaited = waiting[1]
        if awaited in ("him", "her", "them"):
            return ""
        if awaited in cast and not stems([awaited]) <= names:
            return ""
        return waiting[0]

    return english.WAITING_ON.sub(unless_of_another, sentence)


def _asks(sentence: str) -> bool:
    text = english.NO_CHASE.sub("", sentence).strip(" *_-•>")
    courtesy = english.COURTESY.search(text)
    if courtesy:
        # "Could you send it, and shout if it's a bother?" still asks.
        text = text[: courtesy.start()].replace("please", "")
    if text.rstrip("!.").endswith("?") or "ください" in text or "请" in text:
        return True
    return bool(
        english.ORDER.match(text) or english.REQUEST.search(text) or english.CHASE.search(text)
    )


def _values(tokens: tuple[str, ...]) -> Iterator[str]:
    for before, token in zip(("", *tokens), tokens, strict=False):
        if "@" in token or "://" in token:
            yield token
        elif re.fullmatch(r"#?\d{1,2}", token):
            # A small number is a value in "room 4" and "see #4", and a count in "reminder #2" or "for 2 days".
            is_a_reference = token[0] == "#" and not _COUNTS_TRIES.search(before)
            if stems([before]) or is_a_reference:
                yield "#" + token.lstrip("#")
        elif any(map(str.isdigit, token)) and not _WHEN.fullmatch(token):
            yield token.lstrip("$£€#").removesuffix(".00")
