"""The requests that edit a document's body."""

import re

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.overrides.drive.editing import Handlers, read_table_size
from minutehand.overrides.drive.store import Content
from minutehand.overrides.google.text import (
    CELL,
    IMAGE,
    PAGE_BREAK,
    ROW,
    SECTION,
    STRUCTURE,
    TABLE,
    TABLE_END,
    Text,
    clean,
)

ONLY_TAB = "t.0"
_MARKERS = re.compile("[\0-\5\f]")


def read_body(content: Content) -> Text:
    """Return a document's body: one text, with a marker for each index that structure takes."""
    runs = content.get("runs")
    if runs:
        return Text(runs)
    plain = clean(content["text"]).removesuffix("\n")
    return Text([[f"{SECTION}{plain}\n", {}]])


class Body:
    """A document's body while a batch of requests changes it."""

    def __init__(self, call: Call, content: Content) -> None:
        self._call = call
        self._text = read_body(content)

    def handlers(self) -> Handlers:
        return {
            "insertText": self._insert_text,
            "deleteContentRange": self._delete_range,
            "replaceAllText": self._replace_all,
            "updateTextStyle": self._style_text,
            "updateParagraphStyle": self._style_paragraphs,
            "createParagraphBullets": self._add_bullets,
            "deleteParagraphBullets": self._remove_bullets,
            "insertPageBreak": self._insert_page_break,
            "insertInlineImage": self._insert_image,
            "insertTable": self._insert_table,
        }

    def content(self) -> Content:
        plain = _MARKERS.sub("", str(self._text))
        return {"text": plain.removesuffix("\n"), "runs": self._text.runs()}

    def _insert_text(self, request: Doc) -> None:
        index = self._read_location(request)
        if not request.get("text"):
            raise Refusal("bad_request", "Insert text requests must specify text to insert.")
        self._text.write(index, index, request["text"])

    def _delete_range(self, request: Doc) -> None:
        start, end = self._read_range(request)
        if end == len(self._text):
            raise Refusal(
                "bad_request",
                "The range cannot include the newline character at the end of the segment.",
            )
        if not _can_delete(self._text, start, end):
            raise Refusal(
                "bad_request", "Invalid deletion range. Cannot delete the requested range."
            )
        self._text.splice(start, end)

    def _replace_all(self, request: Doc) -> Doc:
        return {"occurrencesChanged": self._text.replace_all(request) or None}

    def _style_text(self, request: Doc) -> None:
        start, end = self._read_range(request)
        style = request.get("textStyle", {})
        self._text.restyle(start, end, "text", style, request.get("fields", ""))

    def _style_paragraphs(self, request: Doc) -> None:
        start, end = self._read_range(request)
        style = request.get("paragraphStyle", {})
        self._text.restyle(start, end, "paragraph", style, request.get("fields", ""))

    def _add_bullets(self, request: Doc) -> None:
        start, end = self._read_range(request)
        self._text.add_bullets(start, end, self._new_id())

    def _remove_bullets(self, request: Doc) -> None:
        start, end = self._read_range(request)
        self._text.restyle(start, end, "bullet", {}, "*")

    def _insert_page_break(self, request: Doc) -> None:
        index = self._read_location(request)
        self._text.write(index, index, "\n")
        self._text.splice(index, index, PAGE_BREAK)

    def _insert_image(self, request: Doc) -> Doc:
        index = self._read_location(request)
        key = self._new_id()
        embedded = {"imageProperties": {"sourceUri": request.get("uri", "")}}
        image = {"objectId": key, "inlineObjectProperties": {"embeddedObject": embedded}}
        self._text.splice(index, index, IMAGE, {"image": image})
        return {"objectId": key}

    def _insert_table(self, request: Doc) -> None:
        rows, columns = read_table_size(request)
        index = self._read_location(request)
        empty_row = ROW + f"{CELL}\n" * columns
        table = TABLE + empty_row * rows + TABLE_END
        self._text.write(index, index, "\n")
        self._text.splice(index + 1, index + 1, table)

    def _new_id(self) -> str:
        return self._call.new_id("kix.", 12)

    def _read_location(self, request: Doc) -> int:
        """Return the index at which a request inserts."""
        if "endOfSegmentLocation" in request:
            _check_segment(request["endOfSegmentLocation"])
            return len(self._text) - 1
        if "location" not in request:
            raise Refusal("invalid", "Location must be set.")
        _check_segment(request["location"])
        index = request["location"].get("index", 0)
        self._check_before_end(index)
        if index < 0 or self._text.units[index] in STRUCTURE:
            raise Refusal(
                "bad_request",
                "The insertion index must be inside the bounds of an existing paragraph.",
            )
        if self._text.splits_character(index):
            raise Refusal("bad_request", "The insertion index cannot be within a grapheme cluster.")
        return index

    def _read_range(self, request: Doc) -> tuple[int, int]:
        wanted = request.get("range", {})
        _check_segment(wanted)
        start = wanted.get("startIndex", 0)
        end = wanted.get("endIndex", 0)
        if not 0 <= start < end:
            raise Refusal("bad_request", "The range should not be empty.")
        self._check_before_end(end - 1)
        return start, end

    def _check_before_end(self, index: int) -> None:
        end = len(self._text)
        if index >= end:
            raise Refusal(
                "bad_request",
                f"Index {index} must be less than the end index of the referenced segment, {end}.",
            )


def _check_segment(place: Doc) -> None:
    if place.get("segmentId") or place.get("tabId") not in (None, "", ONLY_TAB):
        raise NotModelled("Headers, footers, footnotes and further tabs are not modelled.")


def _can_delete(text: Text, start: int, end: int) -> bool:
    """Whether a range holds only whole characters, and no structure but whole tables."""
    if text.splits_character(start) or text.splits_character(end):
        return False
    # A cell keeps its last newline, and a table the one before it.
    if text.units[end] in STRUCTURE:
        return False
    open_tables = 0
    for unit in text.units[start:end]:
        if unit == TABLE:
            open_tables += 1
        elif unit in STRUCTURE and not open_tables:
            return False
        elif unit == TABLE_END:
            open_tables -= 1
    return open_tables == 0
