"""Slides as they are stored and shown. A shape or a table's cell keeps its text as `runs`."""

from collections.abc import Iterator

from minutehand.fake import Doc
from minutehand.overrides.google.text import Text, typed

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


def holding(text: str = "") -> Doc:
    return {"runs": [[typed(text) + "\n", {}]]}


def placeholders(layout: str) -> list[Doc]:
    """The layout's own shapes."""
    kinds = LAYOUTS[layout]
    shapes = []
    for number, kind in enumerate(kinds):
        index = kinds[:number].count(kind)
        shape = {
            "shapeType": "TEXT_BOX",
            "placeholder": {"type": kind} | ({"index": index} if index else {}),
        }
        shapes.append({"objectId": f"{layout}_{number}", "shape": shape})
    return shapes


LAYOUT_PAGES = [
    {
        "objectId": name,
        "pageType": "LAYOUT",
        "layoutProperties": {"name": name},
        "pageElements": placeholders(name),
    }
    for name in LAYOUTS
]


def new_slide(key: str, layout: str, names: list[str]) -> Doc:
    elements = [
        one | {"objectId": name} | holding()
        for one, name in zip(placeholders(layout), names, strict=True)
    ]
    notes = {
        "objectId": f"{key}:notes",
        "shape": {"shapeType": "TEXT_BOX", "placeholder": {"type": "BODY"}},
    }
    return {"objectId": key, "layout": layout, "elements": elements, "notes": notes | holding()}


def text_holders(slide: Doc) -> Iterator[Doc]:
    for element in (*slide["elements"], slide["notes"]):
        yield from (
            [element]
            if "runs" in element
            else (cell for row in element.get("cells", ()) for cell in row)
        )


def shown_page(slide: Doc) -> Doc:
    notes = {
        "objectId": f"{slide['objectId']}:page",
        "pageType": "NOTES",
        "pageElements": [_element(slide["notes"])],
    }
    notes["notesProperties"] = {"speakerNotesObjectId": slide["notes"]["objectId"]}
    return {
        "objectId": slide["objectId"],
        "pageElements": list(map(_element, slide["elements"])) or None,
        "slideProperties": {"layoutObjectId": slide["layout"], "notesPage": notes},
    }


def _element(element: Doc) -> Doc:
    shown = {name: value for name, value in element.items() if name not in ("runs", "cells")}
    if "runs" in element:
        return shown | {"shape": element["shape"] | _text(element)}
    cells = element.get("cells")
    if not cells:
        return shown
    rows = [
        {
            "tableCells": [
                {"location": {"rowIndex": y, "columnIndex": x}} | _text(cell)
                for x, cell in enumerate(row)
            ]
        }
        for y, row in enumerate(cells)
    ]
    return shown | {"table": {"rows": len(cells), "columns": len(cells[0]), "tableRows": rows}}


def _text(holder: Doc) -> Doc:
    """Empty text is left out, and so is an index of 0."""
    text = Text(holder["runs"])
    elements = []
    for start, end in text.paragraphs(0, len(text)):
        last = text.styles[end - 1]
        marker = {"style": last.get("paragraph", {}), "bullet": last.get("bullet")}
        elements.append({"startIndex": start or None, "endIndex": end, "paragraphMarker": marker})
        for piece in text.pieces(start, end):
            place = {
                "startIndex": piece.pop("startIndex") or None,
                "endIndex": piece.pop("endIndex"),
            }
            elements.append(place | {"textRun": piece})
    if len(text) > 1:
        return {"text": {"textElements": elements}}
    return {}
