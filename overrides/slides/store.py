"""Slides as they are stored, in the content of a file in Drive.

A slide has its `objectId`, its `layout`, its `elements` and the shape for its `notes`. An element
has its fields in the API, but a shape keeps its text as `runs`, and a table has `cells`: rows of
objects with `runs`. Requests find slides and elements alike by id, so both are plain documents.
"""

from collections.abc import Iterator

from minutehand.fake import Doc
from minutehand.overrides.drive.store import Content
from minutehand.overrides.google.text import Runs, clean

LAYOUTS = {
    "BLANK": (),
    "TITLE": ("CENTERED_TITLE", "SUBTITLE"),
    "TITLE_AND_BODY": ("TITLE", "BODY"),
    "TITLE_AND_TWO_COLUMNS": ("TITLE", "BODY", "BODY"),
    "TITLE_ONLY": ("TITLE",),
    "SECTION_HEADER": ("TITLE",),
    "SECTION_TITLE_AND_DESCRIPTION": ("TITLE", "SUBTITLE", "BODY"),
    "ONE_COLUMN_TEXT": ("TITLE", "BODY"),
    "MAIN_POINT": ("TITLE",),
    "BIG_NUMBER": ("TITLE", "BODY"),
    "CAPTION_ONLY": ("BODY",),
}
"""The types of each layout's placeholders."""


def read_slides(content: Content) -> list[Doc]:
    """Return a presentation's slides. They must be copied before they are edited."""
    if "slides" in content:
        return content["slides"]
    return _slides_from_text(content["text"])


def plain_runs(text: str = "") -> Runs:
    return [[clean(text) + "\n", {}]]


def layout_shapes(layout: str) -> list[Doc]:
    """Return the layout's own placeholders. Those of one type are numbered from 0."""
    kinds = LAYOUTS[layout]
    shapes = []
    for number, kind in enumerate(kinds):
        placeholder: Doc = {"type": kind}
        index = kinds[:number].count(kind)
        if index:
            placeholder["index"] = index
        shape = {"shapeType": "TEXT_BOX", "placeholder": placeholder}
        shapes.append({"objectId": f"{layout}_{number}", "shape": shape})
    return shapes


def new_slide(key: str, layout: str, shape_ids: list[str]) -> Doc:
    """Return an empty slide, with these ids for its copies of the layout's placeholders."""
    elements = []
    for shape, shape_id in zip(layout_shapes(layout), shape_ids, strict=True):
        elements.append({**shape, "objectId": shape_id, "runs": plain_runs()})
    notes = {
        "objectId": f"{key}:notes",
        "shape": {"shapeType": "TEXT_BOX", "placeholder": {"type": "BODY"}},
        "runs": plain_runs(),
    }
    return {"objectId": key, "layout": layout, "elements": elements, "notes": notes}


def text_holders(slide: Doc) -> Iterator[Doc]:
    """Yield all on a slide that has `runs`: its shapes, its tables' cells and its notes."""
    for element in (*slide["elements"], slide["notes"]):
        if "runs" in element:
            yield element
        for row in element.get("cells", ()):
            yield from row


def plain_text(slides: list[Doc]) -> str:
    """Return the words of the slides that have any, with an empty line between them."""
    pages = []
    for slide in slides:
        texts = []
        for holder in text_holders(slide):
            texts.extend(text for text, _ in holder["runs"])
        pages.append("".join(texts).strip())
    return "\n\n".join(page for page in pages if page)


def _slides_from_text(text: str) -> list[Doc]:
    """Make a slide of each block of lines, whose first is its title.

    With no text, make a new presentation's title slide.
    """
    blocks = [block.strip() for block in text.split("\n\n") if block.strip()]
    if not blocks:
        return [new_slide("p", "TITLE", ["i0", "i1"])]
    slides = []
    for number, block in enumerate(blocks, start=1):
        slide = new_slide(f"slide{number}", "TITLE_AND_BODY", [f"title{number}", f"body{number}"])
        title_shape, body_shape = slide["elements"]
        title, _, body = block.partition("\n")
        title_shape["runs"] = plain_runs(title)
        body_shape["runs"] = plain_runs(body)
        slides.append(slide)
    return slides
