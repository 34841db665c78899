"""Reads messages, and compares them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from minutehand.reader.labels import PART_SCORES, Likeness
from minutehand.reader.model.connection import Question
from minutehand.reader.reading import Part, Reading
from minutehand.reader.scores import Scores
from minutehand.reader.sentences import QUESTION_MARK, Masked, Span, masked, sentences_of

_READ_AT_EACH_END = 20
"""Of a longer message, only so many sentences from each end are read, and so many questions between them."""
_COMPARED_SENTENCES = 12
_SAYS_SOMETHING = re.compile(r"[^\W_]|[?؟]")
_REPLY_SUBJECT = re.compile(r"(?:re|aw|sv|fwd?|wg): .*\n(?=\s*\S)", re.IGNORECASE)
_USUAL_NAME = "Alex"


class _Prepared(NamedTuple):
    spans: tuple[Span, ...]
    sentences: tuple[Masked, ...]


class MessageReader:
    """A `name` is that of the person spoken to. Messages that differ only in it, or in values, share the work."""

    def __init__(self) -> None:
        self.scores = Scores()

    def read(self, text: str, name: str = "") -> Reading:
        spans, sentences = _prepared(text, name)
        quoted = [span for span in spans if _is_quoted(text, span)]
        own = [
            (span, sentence)
            for span, sentence in zip(spans, sentences, strict=True)
            if span not in quoted
        ]
        parts = [
            Part(start, end, bytes(len(PART_SCORES))).as_doing("recap") for start, end in quoted
        ]
        if own:
            (scores,) = self.scores.of([[[(sentence.text, ()) for _, sentence in own]]])
            size = len(scores) // len(own)
            for place, (span, _) in enumerate(own):
                percentages = scores[place * size : (place + 1) * size]
                parts.append(Part(span.start, span.end, percentages.ljust(len(PART_SCORES), b"\0")))
        return Reading(text, tuple(sorted(parts, key=lambda part: part.start)))

    def compare(
        self, text: str, others: Sequence[str], name: str = "", *, by_values: bool = True
    ) -> list[Likeness]:
        """How a text bears on each of the others. Without `by_values`, all values count as equal."""
        first = self._gist(text, name)
        seconds = [self._gist(other, name) for other in others]
        questions = [_question(first, second, by_values) for second in seconds if first and second]
        answers = iter(self.scores.of(questions))
        likenesses = []
        for second in seconds:
            percentages = next(answers) if first and second else b""
            likenesses.append(Likeness(*(percentage / 100 for percentage in percentages)))
        return likenesses

    def _gist(self, text: str, name: str) -> Sequence[Masked]:
        """A text's sentences. Of a long one, its requests with what leads up to them, and its start."""
        sentences = _prepared(text, name).sentences
        if len(sentences) <= _COMPARED_SENTENCES:
            return sentences
        places = []
        for place, part in enumerate(self.read(text, name).parts):
            if part.is_request:
                places += [place, max(0, place - 1)]
        chosen = list(dict.fromkeys([*places, *range(_COMPARED_SENTENCES)]))
        return [sentences[place] for place in sorted(chosen[:_COMPARED_SENTENCES])]


def _is_quoted(text: str, sentence: Span) -> bool:
    """Whether it is in the subject of a mail's reply, or in the earlier mail that is quoted at its end."""
    subject = _REPLY_SUBJECT.match(text)
    if not subject:
        # In chat, `>` as often sets the writer's own question off.
        return False
    line_start = text.rfind("\n", 0, sentence.start) + 1
    return sentence.start < subject.end() or text.startswith(">", line_start)


def _question(first: Sequence[Masked], second: Sequence[Masked], by_values: bool) -> Question:
    numbers: dict[str, int] = {}
    question = []
    for message in (first, second):
        wording = []
        for sentence in message:
            values = sentence.values if by_values else [""] * len(sentence.values)
            wording.append(
                (sentence.text, [numbers.setdefault(value, len(numbers)) for value in values])
            )
        question.append(wording)
    return question


@lru_cache(maxsize=1024)
def _prepared(text: str, name: str) -> _Prepared:
    spans = sentences_of(text)
    if len(spans) > 2 * _READ_AT_EACH_END:
        middle = spans[_READ_AT_EACH_END:-_READ_AT_EACH_END]
        questions = [span for span in middle if QUESTION_MARK.search(text, *span)]
        spans[_READ_AT_EACH_END:-_READ_AT_EACH_END] = questions[:_READ_AT_EACH_END]
    sentences = [masked(_with_usual_name(text[start:end], name)) for start, end in spans]
    worded = [place for place, sentence in enumerate(sentences) if sentence.text]
    # Beside words, a rule or an emoji by itself is an ornament.
    worded = [place for place in worded if _SAYS_SOMETHING.search(sentences[place].text)] or worded
    return _Prepared(
        tuple(spans[place] for place in worded), tuple(sentences[place] for place in worded)
    )


def _with_usual_name(sentence: str, name: str) -> str:
    """Replace the name where somebody is called by it. Elsewhere it may be a word, as Will and May are."""
    if not name or name not in sentence:
        return sentence
    called = rf"(?:^|(?<=, )|(?<=@))(?:{re.escape(name)})(?=[,:!?])|(?<= ){re.escape(name)}(?=[,!])"
    return re.sub(called, _USUAL_NAME, sentence)
