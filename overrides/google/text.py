"""Styled text as Docs and Slides index it: in UTF-16 code units, with a paragraph's style on its last newline."""

import re
from collections.abc import Iterator
from itertools import groupby

from minutehand.fake import Doc, NotModelled, Refusal

_STRIPPED = re.compile("[\0-\x08\x0c-\x1f\ud800-\uf8ff]")

type Runs = list[list]
"""Each a text and its style, which may have a `text`, a `paragraph` and a `bullet`."""


def typed(text: str) -> str:
    """Without the characters that an editor drops, which leaves them free to mark structure."""
    return _STRIPPED.sub("", text)


class Text:
    def __init__(self, runs: Runs) -> None:
        self.units: list[str] = []
        """A character that takes two code units is followed by an empty one."""
        self.styles: list[Doc] = []
        for text, style in runs:
            self.splice(len(self), len(self), text, style)

    def __len__(self) -> int:
        return len(self.units)

    def __str__(self) -> str:
        return "".join(self.units)

    def runs(self) -> Runs:
        groups = groupby(zip(self.units, self.styles, strict=True), lambda pair: pair[1])
        return [["".join(unit for unit, _ in pairs), style] for style, pairs in groups]

    def whole(self, index: int, step: int = 1) -> int:
        """The index, moved on if it is in the middle of a character."""
        return index + step * (self.units[index : index + 1] == [""])

    def splice(self, start: int, end: int, text: str = "", style: Doc | None = None) -> None:
        units = [unit for char in text for unit in ((char, "") if char > "\uffff" else (char,))]
        self.units[start:end], self.styles[start:end] = units, [style or {}] * len(units)

    def write(self, start: int, end: int, text: str) -> None:
        """New text takes the style of what it replaces or follows, and a new paragraph that of the one it splits."""
        follows = start == end and start > 0 and self.units[start - 1] != "\n"
        style = {
            name: part for name, part in self.styles[start - follows].items() if name == "text"
        }
        paragraph = self.styles[self.units.index("\n", end)]
        before = len(self)
        self.splice(start, end, typed(text), style)
        for index in range(start, end + len(self) - before):
            if self.units[index] == "\n":
                self.styles[index] = paragraph | style

    def replace(self, asked: Doc) -> int:
        """For `replaceAllText`. Gives the number of occurrences."""
        wanted = asked.get("containsText", {})
        if not typed(wanted.get("text", "")):
            raise Refusal(
                "invalid" if wanted.get("text") else "bad_request",
                "The match text should not be empty.",
            )
        if wanted.get("searchByRegex"):
            raise NotModelled("A search by regular expression is not modelled.")
        pattern = re.compile(
            re.escape(_spread(typed(wanted["text"]))),
            0 if wanted.get("matchCase") else re.IGNORECASE,
        )
        # The last newline of the text or of a table's cell stays, and so does all structure.
        found = list(
            pattern.finditer(re.sub("\n(?=[\0-\4]|\\Z)|[\0-\5]", "\ue001", _spread(str(self))))
        )
        for one in reversed(found):
            self.write(one.start(), one.end(), asked.get("replaceText", ""))
        return len(found)

    def restyle(self, start: int, end: int, part: str, given: Doc, fields: str) -> None:
        """Sets the named fields of one part of the style, and clears those that are not given."""
        names = {name.strip().partition(".")[0] for name in fields.split(",")} - {""}
        if not names:
            raise Refusal("bad_request", "At least one field must be listed in 'fields'.")
        if part == "text":
            indexes = range(start, end)
        else:
            indexes = [last - 1 for _, last in self.paragraphs(start, end)]
        for index in indexes:
            if "*" in names:
                kept = {}
            else:
                kept = self.styles[index].get(part, {})
            new = {name: value for name, value in kept.items() if name not in names}
            new |= {name: value for name, value in given.items() if names & {name, "*"}}
            first = self.whole(index, -1)
            style = {
                name: value for name, value in (self.styles[index] | {part: new}).items() if value
            }
            self.styles[first] = self.styles[self.whole(first + 1) - 1] = style

    def bullet(self, start: int, end: int, list_id: str) -> None:
        """Leading tabs become the level, which moves all later indexes."""
        for first, last in reversed(list(self.paragraphs(start, end))):
            level = next(index for index in range(first, last) if self.units[index] != "\t") - first
            self.restyle(
                first,
                last,
                "bullet",
                {"listId": list_id} | ({"nestingLevel": level} if level else {}),
                "*",
            )
            self.splice(first, first + level)

    def paragraphs(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Those that overlap the range."""
        while (
            start and self.units[start - 1] != "\n" and not "\0" <= self.units[start - 1] <= "\x04"
        ):
            start -= 1
        while start < min(end, len(self)):
            if "\0" <= self.units[start] <= "\x04":
                start += 1
            else:
                yield start, (start := self.units.index("\n", start) + 1)

    def pieces(self, start: int, end: int) -> Iterator[Doc]:
        """The text runs of one paragraph, each with its indexes, `content` and `style`."""
        for (style, _), group in groupby(range(start, end), self._kind):
            indexes = list(group)
            first = indexes[0]
            last = indexes[-1] + 1
            yield {
                "startIndex": first,
                "endIndex": last,
                "content": "".join(self.units[first:last]),
                "style": style,
            }

    def _kind(self, index: int) -> tuple[Doc, int | None]:
        return self.styles[index].get("text", {}), index if self.units[index] in (
            "\x05",
            "\f",
        ) else None


def _spread(text: str) -> str:
    """With a character for each code unit."""
    return re.sub("[\U00010000-\U0010ffff]", lambda wide: wide[0] + "\ue000", text)
