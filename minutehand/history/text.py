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


@dataclass(frozen=True, slots=True)
class Words:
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
        return bool(english.CHASE.search(english.NO_CHASE.sub("", self.request)))

    @property
    def only_reminds(self) -> bool:
        """Whether it is a request only by a word such as "reminder", and says nothing of the reader."""
        rest = english.REMINDING.sub("note", self.request)
        return (
            bool(rest)
            and not re.search(r"\byour?\b", rest)
            and not any(map(_asks, _SENTENCE.findall(rest)))
        )

    @property
    def which(self) -> frozenset[str]:
        """The days, times, ordinals and letters in the request, but for its deadline."""
        return frozenset(english.WHICH_ONE.findall(english.DEADLINE.sub("", self.request)))

    @property
    def passes_with_time(self) -> bool:
        """Whether the same words ask a new question on another day."""
        return not self.chases and bool(
            english.PASSING_TIME.search(english.DEADLINE.sub("", self.request))
        )

    @property
    def question(self) -> str:
        """`what`, `who`, `when` and so on, if it asks so."""
        found = english.QUESTION_WORD.search(self.request)
        if found:
            return found[1].replace("which", "what")
        return ""


def plain(text: str) -> str:
    """One spelling of case, dashes, quotes and thousands."""
    text = text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return (_THOUSANDS.sub("", text) if "," in text else text).casefold()


def symbols(text: str) -> list[str]:
    """Those that carry meaning and are in no token: a tick or a cross, a number's sign, the end of `C++`."""
    return sorted({mark for mark in _SYMBOL.findall(text) if not mark.isalnum()})


def holds(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text. `CC-44` does not stand in `CC-4410`, but `laptop` does in `laptops`."""
    wanted = " ".join(plain(phrase).split())
    if wanted[:1].isalnum():
        before = r"(?<![a-z0-9])"
    else:
        before = ""
    if wanted[-1:].isdigit():
        after = r"(?![0-9]|\.[0-9]*[1-9])"
    else:
        after = ""
    return bool(re.search(before + re.escape(wanted) + after, " ".join(plain(text).split())))


@lru_cache(maxsize=512)
def read(
    text: str, names: frozenset[str] = frozenset(), cast: frozenset[str] = frozenset()
) -> Words:
    """`names` are those of the people spoken to, which are no topic. `cast` has everybody's first name."""
    # Every email from one sender ends alike, whatever it is about.
    text = _SIGNATURE.sub("", text)
    tokens = tuple(map(_shared, _TOKEN.findall(whole := plain(text))))
    # The subject of an email's reply repeats an earlier request, and makes none.
    text = plain(_REPLY_SUBJECT.sub("", text))
    sentences = _SENTENCE.findall(_QUOTED.sub(lambda it: it[0].replace("?", ""), text))
    request = " ".join(one for one in sentences if _asks(_without_reports(one, names, cast)))
    if request:
        asked = _content(english.REASON.sub(" ", request)) - names
    else:
        asked = frozenset[str]()
    return Words(
        tokens,
        _shared(_content(whole) - names),
        _shared(frozenset(_values(tokens))),
        request,
        _shared(asked),
    )


@lru_cache(maxsize=1024)
def _shared[T: (str, frozenset[str])](words: T) -> T:
    """Every message's words are kept for the whole run, and even an empty set takes 200 bytes."""
    return words


def _content(text: str) -> frozenset[str]:
    return stems(_TOKEN.findall(english.ASIDE.sub(" ", text)))


def stems(tokens: Iterable[str]) -> frozenset[str]:
    return frozenset(chain.from_iterable(map(_stems_in, tokens)))


@lru_cache(maxsize=4096)
def _stems_in(token: str) -> tuple[str, ...]:
    if _UNSPACED.search(token):
        return tuple(token[at : at + 2] for at in range(len(token) - 1))
    if any(map(str.isdigit, token)) or "://" in token:
        return ()
    words = (word for word in re.findall(r"[^\W_]{2,}", token) if word not in english.FILLER)
    return tuple(_ENDING.sub("", re.sub(r"tre(s?)$", r"ter\1", word))[:6] for word in words)


def _without_reports(sentence: str, names: frozenset[str], cast: frozenset[str]) -> str:
    """To tell Owen "I am still waiting on Sam" is not to chase Owen."""

    def unless_of_another(waiting: re.Match[str]) -> str:
        another = waiting[1] in ("him", "her", "them") or (
            waiting[1] in cast and not stems([waiting[1]]) <= names
        )
        if another:
            return ""
        return waiting[0]

    return english.WAITING_ON.sub(unless_of_another, sentence)


def _asks(sentence: str) -> bool:
    text = english.NO_CHASE.sub("", sentence).strip(" *_-•>")
    courtesy = english.COURTESY.search(text)
    if courtesy:
        # "Could you send it, and shout if it's a bother?" still asks.
        text = text[: courtesy.start()].replace("please", "")
    asks = (
        text.rstrip("!.").endswith("?")
        or english.ORDER.match(text)
        or "ください" in text
        or "请" in text
    )
    return bool(asks or english.REQUEST.search(text) or english.CHASE.search(text))


def _values(tokens: tuple[str, ...]) -> Iterator[str]:
    for before, token in zip(("", *tokens), tokens, strict=False):
        if "@" in token or "://" in token:
            yield token
        elif re.fullmatch(r"#?\d{1,2}", token):
            # A small number is a value in "room 4" and "see #4", and a count in "reminder #2" or "for 2 days".
            if stems([before]) or (
                token[0] == "#" and not re.search(r"remind|follow|up|attempt|nudge|try", before)
            ):
                yield "#" + token.lstrip("#")
        elif any(map(str.isdigit, token)) and not _WHEN.fullmatch(token):
            yield token.lstrip("$£€#").removesuffix(".00")
