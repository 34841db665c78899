"""The requests that edit a presentation."""

import re
from collections.abc import Generator
from contextlib import contextmanager
from copy import deepcopy
from typing import NamedTuple

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.overrides.drive.editing import Handlers, read_table_size
from minutehand.overrides.drive.store import Content
from minutehand.overrides.google.text import Text
from minutehand.overrides.slides import store
from minutehand.overrides.slides.store import LAYOUTS, plain_runs

_SHORTEST_ID = 5
_OBJECT_ID = re.compile(r"\w[\w:-]{4,49}", re.ASCII)


class _Found(NamedTuple):
    target: Doc
    """A slide or an element."""
    siblings: list[Doc]
    """The list that holds it."""


class Deck:
    """A presentation's slides while a batch of requests changes them."""

    def __init__(self, call: Call, content: Content) -> None:
        self._call = call
        self._slides = deepcopy(store.read_slides(content))

    def handlers(self) -> Handlers:
        return {
            "createSlide": self._create_slide,
            "createShape": self._create_shape,
            "createImage": self._create_image,
            "createLine": self._create_line,
            "createTable": self._create_table,
            "deleteObject": self._delete_object,
            "duplicateObject": self._duplicate_object,
            "updateSlidesPosition": self._move_slides,
            "insertText": self._insert_text,
            "deleteText": self._delete_text,
            "replaceAllText": self._replace_all,
            "updateTextStyle": self._style_text,
            "updateParagraphStyle": self._style_paragraphs,
            "createParagraphBullets": self._add_bullets,
            "deleteParagraphBullets": self._remove_bullets,
        }

    def content(self) -> Content:
        return {"text": store.plain_text(self._slides), "slides": self._slides}

    def _create_slide(self, request: Doc) -> Doc:
        reference = request.get("slideLayoutReference", {})
        layout = reference.get("layoutId") or reference.get("predefinedLayout", "BLANK")
        if layout not in LAYOUTS:
            raise Refusal(
                "invalid", f"The layout ({layout[:60]}) is not present in the current master."
            )
        wanted_ids = _placeholder_ids(layout, request.get("placeholderIdMappings", []))
        key, *shape_ids = self._assign_ids([request.get("objectId"), *wanted_ids])
        index = self._read_slide_index(request, "invalid")
        self._slides.insert(index, store.new_slide(key, layout, shape_ids))
        return {"objectId": key}

    def _create_shape(self, request: Doc) -> Doc:
        shape = {"shapeType": request.get("shapeType")}
        return self._add_element(request, {"shape": shape, "runs": plain_runs()})

    def _create_image(self, request: Doc) -> Doc:
        return self._add_element(request, {"image": {"sourceUrl": request.get("url")}})

    def _create_line(self, request: Doc) -> Doc:
        return self._add_element(request, {"line": {}})

    def _create_table(self, request: Doc) -> Doc:
        rows, columns = read_table_size(request)
        cells = []
        for _ in range(rows):
            cells.append([{"runs": plain_runs()} for _ in range(columns)])
        return self._add_element(request, {"cells": cells})

    def _delete_object(self, request: Doc) -> None:
        target, siblings = self._need_movable(request.get("objectId"))
        siblings.remove(target)

    def _duplicate_object(self, request: Doc) -> Doc:
        original, siblings = self._need_movable(request.get("objectId"))
        duplicate = deepcopy(original)
        objects = [duplicate]
        if _is_slide(duplicate):
            objects += [*duplicate["elements"], duplicate["notes"]]
        chosen_ids = request.get("objectIds", {})
        new_ids = self._assign_ids([chosen_ids.get(copied["objectId"]) for copied in objects])
        for copied, new_id in zip(objects, new_ids, strict=True):
            copied["objectId"] = new_id
        siblings.insert(siblings.index(original) + 1, duplicate)
        return {"objectId": duplicate["objectId"]}

    def _move_slides(self, request: Doc) -> None:
        index = self._read_slide_index(request, "bad_request")
        keys = dict.fromkeys(request.get("slideObjectIds", ()))
        moving = [self._need_slide(key) for key in keys]
        before = [slide for slide in self._slides[:index] if slide not in moving]
        after = [slide for slide in self._slides[index:] if slide not in moving]
        self._slides = before + moving + after

    def _insert_text(self, request: Doc) -> None:
        with self._editing(request) as text:
            index = request.get("insertionIndex", 0)
            if not 0 <= index < len(text):
                raise Refusal(
                    "bad_request",
                    "The insertion index should not be greater than the existing text length.",
                )
            index = text.round_up(index)
            text.write(index, index, request.get("text", ""))

    def _delete_text(self, request: Doc) -> None:
        with self._editing(request) as text:
            # The last newline stays.
            start, end = _read_range(request, len(text) - 1, if_empty="bad_request")
            text.splice(text.round_down(start), text.round_up(end))

    def _replace_all(self, request: Doc) -> Doc:
        slides = self._slides
        if request.get("pageObjectIds"):
            slides = map(self._need_slide, request["pageObjectIds"])
        count = 0
        for slide in slides:
            for holder in store.text_holders(slide):
                text = Text(holder["runs"])
                count += text.replace_all(request)
                holder["runs"] = text.runs()
        return {"occurrencesChanged": count or None}

    def _style_text(self, request: Doc) -> None:
        self._restyle(request, "text", request.get("fields", ""))

    def _style_paragraphs(self, request: Doc) -> None:
        self._restyle(request, "paragraph", request.get("fields", ""))

    def _add_bullets(self, request: Doc) -> None:
        with self._editing(request) as text:
            start, end = _read_range(request, len(text))
            text.add_bullets(start, end, self._call.new_id("list", 8))

    def _remove_bullets(self, request: Doc) -> None:
        self._restyle(request, "bullet", "*")

    def _restyle(self, request: Doc, part: str, fields: str) -> None:
        with self._editing(request) as text:
            start, end = _read_range(request, len(text))
            text.restyle(start, end, part, request.get("style", {}), fields)

    def _add_element(self, request: Doc, fields: Doc) -> Doc:
        """Put an element with these fields where a request says, and return the reply."""
        [key] = self._assign_ids([request.get("objectId")])
        properties = request.get("elementProperties", {})
        placement = {name: properties[name] for name in ("size", "transform") if name in properties}
        slide = self._need_slide(properties.get("pageObjectId"))
        slide["elements"].append({"objectId": key, **placement, **fields})
        return {"objectId": key}

    @contextmanager
    def _editing(self, request: Doc) -> Generator[Text]:
        """Give the text of the shape or cell that a request names, and keep what is done to it."""
        holder = self._need_object(request.get("objectId")).target
        code = "bad_request"
        if "cellLocation" in request:
            holder = _find_cell(holder, request["cellLocation"])
            code = "invalid"
        if not holder or "runs" not in holder:
            raise Refusal(code, f"The object ({request['objectId']}) does not allow text editing.")
        text = Text(holder["runs"])
        yield text
        holder["runs"] = text.runs()

    def _objects(self) -> dict[str, _Found]:
        """Return all slides and elements by id."""
        objects = {slide["objectId"]: _Found(slide, self._slides) for slide in self._slides}
        for slide in self._slides:
            for element in slide["elements"]:
                objects[element["objectId"]] = _Found(element, slide["elements"])
            notes = slide["notes"]
            objects[notes["objectId"]] = _Found(notes, [notes])
        return objects

    def _need_object(self, key: str | None) -> _Found:
        found = self._objects().get(key or "")
        if found:
            return found
        if key and _names_layout_or_notes_page(key):
            raise NotModelled(
                "Editing a layout, or a notes page beyond its notes, is not modelled."
            )
        raise Refusal("bad_request", f"The object ({key}) could not be found.")

    def _need_movable(self, key: str | None) -> _Found:
        if any(slide["notes"]["objectId"] == key for slide in self._slides):
            raise NotModelled(
                "Deleting or copying the shape that holds a slide's notes is not modelled."
            )
        return self._need_object(key)

    def _need_slide(self, key: str | None) -> Doc:
        slide = self._need_object(key).target
        if not _is_slide(slide):
            raise Refusal("invalid", f"The page ({key}) could not be found.")
        return slide

    def _assign_ids(self, wanted: list[str | None]) -> list[str]:
        """Check the ids that a request chose for new objects, and make up the rest."""
        taken = self._objects()
        ids = []
        for key in wanted:
            if key:
                _check_id(key, is_unique=key not in taken and wanted.count(key) == 1)
                ids.append(key)
            else:
                ids.append(f"SLIDES_API{self._call.count('slide objects')}_0")
        return ids

    def _read_slide_index(self, request: Doc, refuse: str) -> int:
        index = request.get("insertionIndex", len(self._slides))
        if not 0 <= index <= len(self._slides):
            raise Refusal(
                refuse, f"The insertion index ({index}) must be from 0 to the number of slides."
            )
        return index


def _is_slide(target: Doc) -> bool:
    return "elements" in target


def _names_layout_or_notes_page(key: str) -> bool:
    """Whether an id is that of a layout, of one of its placeholders, or of a notes page."""
    return key.rstrip("_012") in LAYOUTS or key.endswith(":page")


def _check_id(key: str, is_unique: bool) -> None:
    if len(key) < _SHORTEST_ID:
        detail = f"The object ID ({key}) length should not be less than {_SHORTEST_ID}."
    elif not _OBJECT_ID.fullmatch(key):
        detail = f"The object ID ({key[:60]}) must be 5 to 50 of the characters [a-zA-Z0-9_-:]."
    elif not is_unique:
        detail = f"The object ID ({key}) should be unique among all pages and page elements."
    else:
        return
    raise Refusal("bad_request", detail)


def _placeholder_ids(layout: str, mappings: list[Doc]) -> list[str | None]:
    """Return the id that a request chose for each of a layout's placeholders, or None."""
    shapes = store.layout_shapes(layout)
    shape_ids = [shape["objectId"] for shape in shapes]
    placeholders = [shape["shape"]["placeholder"] for shape in shapes]
    chosen: list[str | None] = [None] * len(shapes)
    for mapping in mappings:
        described = mapping.get("layoutPlaceholder", {})
        placeholder = {name: value for name, value in described.items() if value}
        shape_id = mapping.get("layoutPlaceholderObjectId")
        if placeholder in placeholders:
            position = placeholders.index(placeholder)
        elif shape_id in shape_ids:
            position = shape_ids.index(shape_id)
        else:
            kind = placeholder.get("type")
            raise Refusal("invalid", f"The placeholder ({kind}) is not on the layout ({layout}).")
        chosen[position] = mapping.get("objectId")
    return chosen


def _find_cell(element: Doc, location: Doc) -> Doc | None:
    rows = element.get("cells", [])
    row = location.get("rowIndex", 0)
    column = location.get("columnIndex", 0)
    if row in range(len(rows)) and column in range(len(rows[0])):
        return rows[int(row)][int(column)]
    return None


def _read_range(request: Doc, length: int, if_empty: str = "invalid") -> tuple[int, int]:
    """Return the start and the end of a request's `textRange`, in a text of this length."""
    text_range = request.get("textRange", {})
    start = 0
    end = length
    if text_range.get("type") != "ALL":
        start = text_range.get("startIndex", 0)
    if text_range.get("type") == "FIXED_RANGE":
        end = text_range.get("endIndex", 0)
    if end > length:
        raise Refusal(
            "bad_request",
            f"The end index ({end}) should not be greater than the existing text length ({length}).",
        )
    if not 0 <= start < end:
        raise Refusal(if_empty, f"The startIndex {start} must be less than the endIndex {end}")
    return start, end
