"""A document's body: one text, in which a control character stands for each index that structure takes."""

import re

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.overrides.google.editing import Handlers, table_size
from minutehand.overrides.google.text import Text, typed

SECTION, TABLE, ROW, CELL, TABLE_END, IMAGE, PAGE_BREAK = "\0\1\2\3\4\5\f"
_STRUCTURE = (SECTION, TABLE, ROW, CELL, TABLE_END)


class Body:
    def __init__(self, call: Call, content: Doc) -> None:
        self._call = call
        self._text = Text(
            content.get("runs")
            or [[SECTION + typed(content["text"]).removesuffix("\n") + "\n", {}]]
        )

    def requests(self) -> Handlers:
        text = self._text
        return {
            "insertText": self._insert_text,
            "deleteContentRange": self._delete,
            "replaceAllText": lambda asked: {"occurrencesChanged": text.replace(asked) or None},
            "updateTextStyle": lambda asked: self._restyle(asked, "text"),
            "updateParagraphStyle": lambda asked: self._restyle(asked, "paragraph"),
            "createParagraphBullets": lambda asked: text.bullet(
                *self._range(asked), self._call.new_id("kix.", 12)
            ),
            "deleteParagraphBullets": lambda asked: text.restyle(
                *self._range(asked), "bullet", {}, "*"
            ),
            "insertPageBreak": self._insert_page_break,
            "insertInlineImage": self._insert_image,
            "insertTable": self._insert_table,
        }

    def stored(self) -> Doc:
        plain = re.sub("[\0-\5\f]", "", str(self._text))
        return {"text": plain.removesuffix("\n"), "runs": self._text.runs()}

    def shown(self) -> Doc:
        styles = self._text.styles
        section = {"endIndex": 1, "sectionBreak": {"sectionStyle": {"sectionType": "CONTINUOUS"}}}
        lists = {
            one["bullet"]["listId"]: {"listProperties": {}} for one in styles if "bullet" in one
        }
        images = {one["image"]["objectId"]: one["image"] for one in styles if "image" in one}
        return {
            "body": {"content": [section, *self._elements(1)[0]]},
            "lists": lists or None,
            "inlineObjects": images or None,
        }

    def _index(self, asked: Doc) -> int:
        """Where to insert."""
        if "endOfSegmentLocation" in asked:
            _check_segment(asked["endOfSegmentLocation"])
            return len(self._text) - 1
        if "location" not in asked:
            raise Refusal("invalid", "Location must be set.")
        self._check_inside(index := _check_segment(asked["location"]).get("index", 0))
        if index < 0 or self._text.units[index] in _STRUCTURE:
            raise Refusal(
                "bad_request",
                "The insertion index must be inside the bounds of an existing paragraph.",
            )
        if self._text.whole(index) != index:
            raise Refusal("bad_request", "The insertion index cannot be within a grapheme cluster.")
        return index

    def _range(self, asked: Doc) -> tuple[int, int]:
        given = _check_segment(asked.get("range", {}))
        start = given.get("startIndex", 0)
        end = given.get("endIndex", 0)
        if not 0 <= start < end:
            raise Refusal("bad_request", "The range should not be empty.")
        self._check_inside(end - 1)
        return start, end

    def _check_inside(self, index: int) -> None:
        if index >= (end := len(self._text)):
            raise Refusal(
                "bad_request",
                f"Index {index} must be less than the end index of the referenced segment, {end}.",
            )

    def _insert_text(self, asked: Doc) -> None:
        index = self._index(asked)
        if not asked.get("text"):
            raise Refusal("bad_request", "Insert text requests must specify text to insert.")
        self._text.write(index, index, asked["text"])

    def _delete(self, asked: Doc) -> None:
        (start, end), units = self._range(asked), self._text.units
        if end == len(units):
            raise Refusal(
                "bad_request",
                "The range cannot include the newline character at the end of the segment.",
            )
        depth = 0
        whole = True
        for unit in units[start:end]:
            whole &= unit not in _STRUCTURE or unit == TABLE or depth > 0
            depth += (unit == TABLE) - (unit == TABLE_END)
        # A cell keeps its last newline, a table the one before it, and a character both its code units.
        if depth or not whole or units[end] in _STRUCTURE or "" in (units[start], units[end]):
            raise Refusal(
                "bad_request", "Invalid deletion range. Cannot delete the requested range."
            )
        self._text.splice(start, end)

    def _restyle(self, asked: Doc, part: str) -> None:
        self._text.restyle(
            *self._range(asked), part, asked.get(f"{part}Style", {}), asked.get("fields", "")
        )

    def _insert_page_break(self, asked: Doc) -> None:
        self._text.write(index := self._index(asked), index, "\n")
        self._text.splice(index, index, PAGE_BREAK)

    def _insert_image(self, asked: Doc) -> Doc:
        key = self._call.new_id("kix.", 12)
        embedded = {"imageProperties": {"sourceUri": asked.get("uri", "")}}
        image = {"objectId": key, "inlineObjectProperties": {"embeddedObject": embedded}}
        self._text.splice(index := self._index(asked), index, IMAGE, {"image": image})
        return {"objectId": key}

    def _insert_table(self, asked: Doc) -> None:
        rows, columns = table_size(asked)
        self._text.write(index := self._index(asked), index, "\n")
        self._text.splice(
            index + 1, index + 1, TABLE + (ROW + f"{CELL}\n" * columns) * rows + TABLE_END
        )

    def _elements(self, index: int) -> tuple[list[Doc], int]:
        """From here to the end of the cell or the body, and where that is."""
        units = self._text.units
        elements = []
        while index < len(units) and units[index] not in (ROW, CELL, TABLE_END):
            elements.append(self._table(index) if units[index] == TABLE else self._paragraph(index))
            index = elements[-1]["endIndex"]
        return elements, index

    def _table(self, start: int) -> Doc:
        units = self._text.units
        rows = []
        index = start + 1
        while units[index] == ROW:
            first = index
            cells = []
            index = index + 1
            while units[index] == CELL:
                content, end = self._elements(index + 1)
                cells.append({"startIndex": index, "endIndex": end, "content": content})
                index = end
            rows.append({"startIndex": first, "endIndex": index, "tableCells": cells})
        table = {"rows": len(rows), "columns": len(rows[0]["tableCells"]), "tableRows": rows}
        return {"startIndex": start, "endIndex": index + 1, "table": table}

    def _paragraph(self, start: int) -> Doc:
        end = self._text.units.index("\n", start) + 1
        elements = []
        for piece in self._text.pieces(start, end):
            content = piece.pop("content")
            style = {"textStyle": piece.pop("style")}
            if content == IMAGE:
                key = self._text.styles[piece["startIndex"]]["image"]["objectId"]
                elements.append(piece | {"inlineObjectElement": style | {"inlineObjectId": key}})
            else:
                elements.append(
                    piece
                    | (
                        {"pageBreak": style}
                        if content == PAGE_BREAK
                        else {"textRun": style | {"content": content}}
                    )
                )
        last = self._text.styles[end - 1]
        style = {"namedStyleType": "NORMAL_TEXT", "direction": "LEFT_TO_RIGHT"} | last.get(
            "paragraph", {}
        )
        paragraph = {"elements": elements, "paragraphStyle": style, "bullet": last.get("bullet")}
        return {"startIndex": start, "endIndex": end, "paragraph": paragraph}


def _check_segment(place: Doc) -> Doc:
    if place.get("segmentId") or place.get("tabId") not in (None, "", "t.0"):
        raise NotModelled("Headers, footers, footnotes and further tabs are not modelled.")
    return place
