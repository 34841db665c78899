"""The requests that edit a presentation."""

import re
from collections.abc import Generator
from contextlib import contextmanager
from copy import deepcopy

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.overrides.google.editing import Handlers, table_size
from minutehand.overrides.google.text import Text
from minutehand.overrides.slides.pages import (
    LAYOUTS,
    holding,
    new_slide,
    placeholders,
    text_holders,
)


class Deck:
    def __init__(self, call: Call, content: Doc) -> None:
        self._call = call
        self.slides: list[Doc] = (
            deepcopy(content["slides"]) if "slides" in content else _from_text(content["text"])
        )

    def requests(self) -> Handlers:
        return {
            "createSlide": self._create_slide,
            "createShape": lambda asked: self._add(
                asked, shape={"shapeType": asked.get("shapeType")}, **holding()
            ),
            "createImage": lambda asked: self._add(asked, image={"sourceUrl": asked.get("url")}),
            "createLine": lambda asked: self._add(asked, line={}),
            "createTable": self._create_table,
            "deleteObject": self._delete,
            "duplicateObject": self._duplicate,
            "updateSlidesPosition": self._move,
            "insertText": self._insert_text,
            "deleteText": self._delete_text,
            "replaceAllText": self._replace,
            "updateTextStyle": lambda asked: self._restyle(asked, "text"),
            "updateParagraphStyle": lambda asked: self._restyle(asked, "paragraph"),
            "createParagraphBullets": self._bullet,
            "deleteParagraphBullets": lambda asked: self._restyle(
                asked | {"fields": "*"}, "bullet"
            ),
        }

    def stored(self) -> Doc:
        pages = (
            "".join(text for one in text_holders(slide) for text, _ in one["runs"])
            for slide in self.slides
        )
        return {
            "text": "\n\n".join(filter(None, (page.strip() for page in pages))),
            "slides": self.slides,
        }

    def _objects(self) -> dict[str, tuple[Doc, list[Doc]]]:
        """By id, each with the list that holds it."""
        lists = [
            self.slides,
            *(one for slide in self.slides for one in (slide["elements"], [slide["notes"]])),
        ]
        return {one["objectId"]: (one, among) for among in lists for one in among}

    def _find(self, key: str | None) -> tuple[Doc, list[Doc]]:
        found = self._objects().get(key or "")
        if not found:
            if key and (key.rstrip("_012") in LAYOUTS or key.endswith(":page")):
                raise NotModelled(
                    "Editing a layout, or a notes page beyond its notes, is not modelled."
                )
            raise Refusal("bad_request", f"The object ({key}) could not be found.")
        return found

    def _movable(self, key: str | None) -> tuple[Doc, list[Doc]]:
        if any(slide["notes"]["objectId"] == key for slide in self.slides):
            raise NotModelled(
                "Deleting or copying the shape that holds a slide's notes is not modelled."
            )
        return self._find(key)

    def _slide(self, key: str | None) -> Doc:
        if "elements" not in (slide := self._find(key)[0]):
            raise Refusal("invalid", f"The page ({key}) could not be found.")
        return slide

    def _names(self, *wanted: str | None) -> list[str]:
        taken = self._objects()
        for key in filter(None, wanted):
            if len(key) < 5:
                raise Refusal(
                    "bad_request", f"The object ID ({key}) length should not be less than 5."
                )
            if not re.fullmatch(r"\w[\w:-]{4,49}", key, re.ASCII):
                raise Refusal(
                    "bad_request",
                    f"The object ID ({key[:60]}) must be 5 to 50 of the characters [a-zA-Z0-9_-:].",
                )
            if key in taken or wanted.count(key) > 1:
                raise Refusal(
                    "bad_request",
                    f"The object ID ({key}) should be unique among all pages and page elements.",
                )
        return [key or f"SLIDES_API{self._call.count('slide objects')}_0" for key in wanted]

    def _place(self, asked: Doc, refuse: str) -> int:
        if not 0 <= (index := asked.get("insertionIndex", len(self.slides))) <= len(self.slides):
            raise Refusal(
                refuse, f"The insertion index ({index}) must be from 0 to the number of slides."
            )
        return index

    def _create_slide(self, asked: Doc) -> Doc:
        named = asked.get("slideLayoutReference", {})
        layout = named.get("layoutId") or named.get("predefinedLayout", "BLANK")
        if layout not in LAYOUTS:
            raise Refusal(
                "invalid", f"The layout ({layout[:60]}) is not present in the current master."
            )
        shapes = placeholders(layout)
        keys = [one["objectId"] for one in shapes]
        kinds = [one["shape"]["placeholder"] for one in shapes]
        wanted: list[str | None] = [None] * len(shapes)
        for mapping in asked.get("placeholderIdMappings", ()):
            kind = {
                name: value for name, value in mapping.get("layoutPlaceholder", {}).items() if value
            }
            if kind not in kinds and mapping.get("layoutPlaceholderObjectId") not in keys:
                raise Refusal(
                    "invalid",
                    f"The placeholder ({kind.get('type')}) is not on the layout ({layout}).",
                )
            wanted[
                kinds.index(kind)
                if kind in kinds
                else keys.index(mapping["layoutPlaceholderObjectId"])
            ] = mapping.get("objectId")
        key, *names = self._names(asked.get("objectId"), *wanted)
        self.slides.insert(self._place(asked, "invalid"), new_slide(key, layout, names))
        return {"objectId": key}

    def _add(self, asked: Doc, **parts: object) -> Doc:
        given, (key,) = asked.get("elementProperties", {}), self._names(asked.get("objectId"))
        place = {name: given[name] for name in ("size", "transform") if name in given}
        self._slide(given.get("pageObjectId"))["elements"].append(
            {"objectId": key, **place, **parts}
        )
        return {"objectId": key}

    def _create_table(self, asked: Doc) -> Doc:
        rows, columns = table_size(asked)
        return self._add(asked, cells=[[holding() for _ in range(columns)] for _ in range(rows)])

    def _delete(self, asked: Doc) -> None:
        found, among = self._movable(asked.get("objectId"))
        among.remove(found)

    def _duplicate(self, asked: Doc) -> Doc:
        found, among = self._movable(asked.get("objectId"))
        twin = deepcopy(found)
        if "notes" in twin:
            parts = [twin, *twin["elements"], twin["notes"]]
        else:
            parts = [twin]
        names = self._names(*(asked.get("objectIds", {}).get(part["objectId"]) for part in parts))
        for part, name in zip(parts, names, strict=True):
            part["objectId"] = name
        among.insert(among.index(found) + 1, twin)
        return {"objectId": names[0]}

    def _move(self, asked: Doc) -> None:
        index = self._place(asked, "bad_request")
        moving = [self._slide(key) for key in dict.fromkeys(asked.get("slideObjectIds", ()))]
        before, after = (
            [one for one in part if one not in moving]
            for part in (self.slides[:index], self.slides[index:])
        )
        self.slides = before + moving + after

    @contextmanager
    def _editing(self, asked: Doc) -> Generator[Text]:
        holder = self._find(asked.get("objectId"))[0]
        if "cellLocation" in asked:
            cells = {
                (y, x): cell
                for y, row in enumerate(holder.get("cells", ()))
                for x, cell in enumerate(row)
            }
            holder = cells.get(
                tuple(asked["cellLocation"].get(name, 0) for name in ("rowIndex", "columnIndex")),
                {},
            )
        if "runs" not in holder:
            code = "invalid" if "cellLocation" in asked else "bad_request"
            raise Refusal(code, f"The object ({asked['objectId']}) does not allow text editing.")
        yield (text := Text(holder["runs"]))
        holder["runs"] = text.runs()

    def _insert_text(self, asked: Doc) -> None:
        with self._editing(asked) as text:
            if not 0 <= (index := asked.get("insertionIndex", 0)) < len(text):
                raise Refusal(
                    "bad_request",
                    "The insertion index should not be greater than the existing text length.",
                )
            text.write(index := text.whole(index), index, asked.get("text", ""))

    def _delete_text(self, asked: Doc) -> None:
        with self._editing(asked) as text:
            start, end = _range(asked, len(text) - 1, empty="bad_request")
            text.splice(text.whole(start, -1), text.whole(end))

    def _restyle(self, asked: Doc, part: str) -> None:
        with self._editing(asked) as text:
            text.restyle(
                *_range(asked, len(text)), part, asked.get("style", {}), asked.get("fields", "")
            )

    def _bullet(self, asked: Doc) -> None:
        with self._editing(asked) as text:
            text.bullet(*_range(asked, len(text)), self._call.new_id("list", 8))

    def _replace(self, asked: Doc) -> Doc:
        count = 0
        for slide in (
            map(self._slide, asked["pageObjectIds"]) if asked.get("pageObjectIds") else self.slides
        ):
            for holder in text_holders(slide):
                count += (text := Text(holder["runs"])).replace(asked)
                holder["runs"] = text.runs()
        return {"occurrencesChanged": count or None}


def _range(asked: Doc, length: int, empty: str = "invalid") -> tuple[int, int]:
    given = asked.get("textRange", {})
    if given.get("type") != "ALL":
        start = given.get("startIndex", 0)
    else:
        start = 0
    if given.get("type") == "FIXED_RANGE":
        end = given.get("endIndex", 0)
    else:
        end = length
    if end > length:
        raise Refusal(
            "bad_request",
            f"The end index ({end}) should not be greater than the existing text length ({length}).",
        )
    if not 0 <= start < end:
        raise Refusal(empty, f"The startIndex {start} must be less than the endIndex {end}")
    return start, end


def _from_text(text: str) -> list[Doc]:
    """A slide for each block of lines, whose first is its title. With no text, a new presentation's title slide."""
    slides = []
    for number, block in enumerate(filter(str.strip, text.split("\n\n")), 1):
        slides.append(
            new_slide(f"slide{number}", "TITLE_AND_BODY", [f"title{number}", f"body{number}"])
        )
        for element, words in zip(
            slides[-1]["elements"], block.strip().partition("\n")[::2], strict=True
        ):
            element |= holding(words)
    return slides or [new_slide("p", "TITLE", ["i0", "i1"])]
