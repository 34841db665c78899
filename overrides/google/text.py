"""Styled text as Docs and Slides index it.

An index counts UTF-16 code units, and a paragraph's style is on its last newline. A control
character stands for each index that a document's structure takes.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from minutehand.fake import Doc, NotModelled, Refusal

SECTION = "\0"
TABLE = "\1"
ROW = "\2"
CELL = "\3"
TABLE_END = "\4"
IMAGE = "\5"
PAGE_BREAK = "\f"
STRUCTURE = (SECTION, TABLE, ROW, CELL, TABLE_END)
"""The markers that stand outside any paragraph."""
SECOND_HALF = ""
"""The unit that follows a character which takes two code units."""

_DROPPED = re.compile("[\0-\x08\x0c-\x1f\ud800-\uf8ff]")
_WIDE = re.compile("[\U00010000-\U0010ffff]")
_IRREPLACEABLE = re.compile("\n(?=[\0-\4]|\\Z)|[\0-\5]")
"""The last newline of the text or of a table's cell, and all structure."""
# An editor drops these two, so no search holds them by chance.
_PADDING = "\ue000"
_MASK = "\ue001"

type Runs = list[list]
"""Each a text and its style, which may have a `text`, a `paragraph` and a `bullet`."""


class Piece(NamedTuple):
    """A stretch of one paragraph in one text style, or an image or a page break."""

    start: int
    end: int
    content: str
    style: Doc


def clean(text: str) -> str:
    """Remove the characters that an editor drops, which leaves them free to mark structure."""
    return _DROPPED.sub("", text)


class Text:
    """Text that can be edited by index. `units` and `styles` have an entry for each code unit."""

    def __init__(self, runs: Runs) -> None:
        self.units: list[str] = []
        self.styles: list[Doc] = []
        for text, style in runs:
            self.splice(len(self), len(self), text, style)

    def __len__(self) -> int:
        return len(self.units)

    def __str__(self) -> str:
        return "".join(self.units)

    def runs(self) -> Runs:
        """Return the text as it is stored."""
        runs = []
        start = 0
        for style, group in groupby(self.styles):
            end = start + len(list(group))
            runs.append(["".join(self.units[start:end]), style])
            start = end
        return runs

    def splits_character(self, index: int) -> bool:
        return self.units[index : index + 1] == [SECOND_HALF]

    def round_down(self, index: int) -> int:
        """Return the index, moved back if it is in the middle of a character."""
        return index - 1 if self.splits_character(index) else index

    def round_up(self, index: int) -> int:
        """Return the index, moved on if it is in the middle of a character."""
        return index + 1 if self.splits_character(index) else index

    def splice(self, start: int, end: int, text: str = "", style: Doc | None = None) -> None:
        """Replace a range by exactly this text, in this style."""
        units = []
        for character in text:
            units.append(character)
            if character > "\uffff":
                units.append(SECOND_HALF)
        self.units[start:end] = units
        self.styles[start:end] = [style or {}] * len(units)

    def write(self, start: int, end: int, text: str) -> None:
        """Replace a range as typing would.

        New text takes the style of what it replaces or follows, and a new paragraph that of the
        one it splits.
        """
        if start == end and start > 0 and self.units[start - 1] != "\n":
            neighbour = self.styles[start - 1]
        else:
            neighbour = self.styles[start]
        style = {"text": neighbour["text"]} if "text" in neighbour else {}
        paragraph_style = self.styles[self.units.index("\n", end)]

        old_length = len(self)
        self.splice(start, end, clean(text), style)
        new_end = end + len(self) - old_length
        for index in range(start, new_end):
            if self.units[index] == "\n":
                self.styles[index] = paragraph_style | style

    def replace_all(self, request: Doc) -> int:
        """Carry out a `replaceAllText`, and return the number of occurrences."""
        pattern = _search_pattern(request.get("containsText", {}))
        searchable = _IRREPLACEABLE.sub(_MASK, _padded(str(self)))
        matches = list(pattern.finditer(searchable))
        for match in reversed(matches):
            self.write(match.start(), match.end(), request.get("replaceText", ""))
        return len(matches)

    def restyle(self, start: int, end: int, part: str, values: Doc, fields: str) -> None:
        """Set the named fields of one part of the style, and clear those that have no value."""
        names = {field.strip().partition(".")[0] for field in fields.split(",")}
        names.discard("")
        if not names:
            raise Refusal("bad_request", "At least one field must be listed in 'fields'.")
        if part == "text":
            indexes = range(start, end)
        else:
            indexes = [last - 1 for _, last in self.paragraphs(start, end)]
        for index in indexes:
            style = _restyled(self.styles[index], part, values, names)
            # Both halves of a wide character have the one style.
            first = self.round_down(index)
            last = self.round_up(first + 1) - 1
            self.styles[first] = style
            self.styles[last] = style

    def add_bullets(self, start: int, end: int, list_id: str) -> None:
        """Make paragraphs items of a list.

        Leading tabs become the level, which moves all later indexes.
        """
        for first, last in reversed(list(self.paragraphs(start, end))):
            level = 0
            while self.units[first + level] == "\t":
                level += 1
            bullet: Doc = {"listId": list_id}
            if level:
                bullet["nestingLevel"] = level
            self.restyle(first, last, "bullet", bullet, "*")
            self.splice(first, first + level)

    def paragraphs(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Yield the start and the end of each paragraph that overlaps the range."""
        while not self._starts_paragraph(start):
            start -= 1
        while start < min(end, len(self)):
            if self.units[start] in STRUCTURE:
                start += 1
                continue
            paragraph_end = self.units.index("\n", start) + 1
            yield start, paragraph_end
            start = paragraph_end

    def pieces(self, start: int, end: int) -> Iterator[Piece]:
        """Yield the pieces of one paragraph."""
        for (style, _), group in groupby(range(start, end), self._piece_key):
            indexes = list(group)
            first = indexes[0]
            last = indexes[-1] + 1
            yield Piece(first, last, "".join(self.units[first:last]), style)

    def _starts_paragraph(self, index: int) -> bool:
        if index == 0:
            return True
        previous = self.units[index - 1]
        return previous == "\n" or previous in STRUCTURE

    def _piece_key(self, index: int) -> tuple[Doc, int | None]:
        """What the units of one piece have in common. An image or a page break stands alone."""
        style = self.styles[index].get("text", {})
        if self.units[index] in (IMAGE, PAGE_BREAK):
            return style, index
        return style, None


def _search_pattern(criteria: Doc) -> re.Pattern[str]:
    wanted = clean(criteria.get("text", ""))
    if not wanted:
        code = "invalid" if criteria.get("text") else "bad_request"
        raise Refusal(code, "The match text should not be empty.")
    if criteria.get("searchByRegex"):
        raise NotModelled("A search by regular expression is not modelled.")
    flags = re.NOFLAG if criteria.get("matchCase") else re.IGNORECASE
    return re.compile(re.escape(_padded(wanted)), flags)


def _padded(text: str) -> str:
    """Return the text with a character for each code unit, so that a match has true indexes."""
    return _WIDE.sub(lambda wide: wide[0] + _PADDING, text)


def _restyled(style: Doc, part: str, values: Doc, names: set[str]) -> Doc:
    """Return a style in which the named fields of one part come from `values`. `*` names all."""
    if "*" in names:
        fields = dict(values)
    else:
        old = style.get(part, {})
        fields = {name: value for name, value in old.items() if name not in names}
        for name, value in values.items():
            if name in names:
                fields[name] = value
    changed = {**style, part: fields}
    return {name: value for name, value in changed.items() if value}
