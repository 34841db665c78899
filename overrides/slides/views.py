"""A presentation as the API shows it."""

from minutehand.fake import Call, Doc
from minutehand.fake.documents import extended, without
from minutehand.generated import slides as api
from minutehand.overrides.drive.editing import content_of, revision_id
from minutehand.overrides.drive.store import StoredFile
from minutehand.overrides.google.text import Runs, Text
from minutehand.overrides.slides.store import LAYOUTS, layout_shapes, read_slides

_PAGE_SIZE: api.Size = {
    "width": {"magnitude": 9144000, "unit": "EMU"},
    "height": {"magnitude": 5143500, "unit": "EMU"},
}


def show_presentation(call: Call, file: StoredFile) -> api.Presentation:
    slides = read_slides(content_of(call, file))
    return {
        "presentationId": file["id"],
        "title": file["name"],
        "revisionId": revision_id(call, file),
        "pageSize": _PAGE_SIZE,
        "layouts": [show_layout(name) for name in LAYOUTS],
        "slides": [show_slide(slide) for slide in slides],
    }


def show_layout(name: str) -> api.Page:
    return {
        "objectId": name,
        "pageType": "LAYOUT",
        "layoutProperties": {"name": name},
        "pageElements": layout_shapes(name),
    }


def show_slide(slide: Doc) -> api.Page:
    notes_page: api.Page = {
        "objectId": f"{slide['objectId']}:page",
        "pageType": "NOTES",
        "pageElements": [_show_element(slide["notes"])],
        "notesProperties": {"speakerNotesObjectId": slide["notes"]["objectId"]},
    }
    elements = [_show_element(element) for element in slide["elements"]]
    return {
        "objectId": slide["objectId"],
        "pageElements": elements or None,
        "slideProperties": {"layoutObjectId": slide["layout"], "notesPage": notes_page},
    }


def _show_element(element: Doc) -> api.PageElement:
    fields: api.PageElement = {}
    if "runs" in element:
        text: api.Shape = {"text": _show_text(element["runs"])}
        fields["shape"] = extended(element["shape"], text)
    elif "cells" in element:
        fields["table"] = _show_table(element["cells"])
    return extended(without(element, "runs", "cells"), fields)


def _show_table(cells: list[list[Doc]]) -> api.Table:
    rows: list[api.TableRow] = []
    for row_index, row in enumerate(cells):
        shown: list[api.TableCell] = []
        for column_index, cell in enumerate(row):
            location: api.TableCellLocation = {"rowIndex": row_index, "columnIndex": column_index}
            shown.append({"location": location, "text": _show_text(cell["runs"])})
        rows.append({"tableCells": shown})
    return {"rows": len(cells), "columns": len(cells[0]), "tableRows": rows}


def _show_text(runs: Runs) -> api.TextContent | None:
    """Show a shape's or a cell's text. Empty text is left out, and so is an index of 0."""
    text = Text(runs)
    if len(text) <= 1:
        return None
    elements: list[api.TextElement] = []
    for start, end in text.paragraphs(0, len(text)):
        newline_style = text.styles[end - 1]
        marker: api.ParagraphMarker = {
            "style": newline_style.get("paragraph", {}),
            "bullet": newline_style.get("bullet"),
        }
        elements.append({"startIndex": start or None, "endIndex": end, "paragraphMarker": marker})
        for piece in text.pieces(start, end):
            element: api.TextElement = {
                "startIndex": piece.start or None,
                "endIndex": piece.end,
                "textRun": {"content": piece.content, "style": piece.style},
            }
            elements.append(element)
    return {"textElements": elements}
