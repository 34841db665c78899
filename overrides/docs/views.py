"""A document as the API shows it: a tree of elements, each with its indexes."""

from minutehand.fake import Call
from minutehand.generated import docs as api
from minutehand.overrides.docs.body import ONLY_TAB, read_body
from minutehand.overrides.drive.editing import content_of, revision_id
from minutehand.overrides.drive.store import StoredFile
from minutehand.overrides.google.text import (
    CELL,
    IMAGE,
    PAGE_BREAK,
    ROW,
    TABLE,
    TABLE_END,
    Piece,
    Text,
)

_DEFAULT_PARAGRAPH_STYLE = {"namedStyleType": "NORMAL_TEXT", "direction": "LEFT_TO_RIGHT"}


def show_document(call: Call, file: StoredFile) -> api.Document:
    document: api.Document = {
        "documentId": file["id"],
        "title": file["name"],
        "revisionId": revision_id(call, file),
    }
    content = _show_tab_content(read_body(content_of(call, file)))
    if call.params.get("includeTabsContent"):
        properties: api.TabProperties = {"tabId": ONLY_TAB, "title": "Tab 1", "index": 0}
        document["tabs"] = [{"tabProperties": properties, "documentTab": content}]
    else:
        document["body"] = content.get("body")
        document["lists"] = content.get("lists")
        document["inlineObjects"] = content.get("inlineObjects")
    return document


def _show_tab_content(text: Text) -> api.DocumentTab:
    lists = {}
    images = {}
    for style in text.styles:
        if "bullet" in style:
            lists[style["bullet"]["listId"]] = {"listProperties": {}}
        if "image" in style:
            images[style["image"]["objectId"]] = style["image"]
    section: api.StructuralElement = {
        "endIndex": 1,
        "sectionBreak": {"sectionStyle": {"sectionType": "CONTINUOUS"}},
    }
    elements, _ = _show_elements(text, 1)
    return {
        "body": {"content": [section, *elements]},
        "lists": lists or None,
        "inlineObjects": images or None,
    }


def _show_elements(text: Text, start: int) -> tuple[list[api.StructuralElement], int]:
    """Show all from `start` to the end of the cell or the body, and return where that is."""
    elements: list[api.StructuralElement] = []
    while start < len(text) and text.units[start] not in (ROW, CELL, TABLE_END):
        if text.units[start] == TABLE:
            table, end = _show_table(text, start)
            elements.append({"startIndex": start, "endIndex": end, "table": table})
        else:
            end = text.units.index("\n", start) + 1
            paragraph = _show_paragraph(text, start, end)
            elements.append({"startIndex": start, "endIndex": end, "paragraph": paragraph})
        start = end
    return elements, start


def _show_table(text: Text, start: int) -> tuple[api.Table, int]:
    """Show the table at `start`, and return where it ends."""
    rows: list[api.TableRow] = []
    cells = []
    row_start = start + 1
    while text.units[row_start] == ROW:
        cells, row_end = _show_cells(text, row_start + 1)
        rows.append({"startIndex": row_start, "endIndex": row_end, "tableCells": cells})
        row_start = row_end
    return {"rows": len(rows), "columns": len(cells), "tableRows": rows}, row_start + 1


def _show_cells(text: Text, start: int) -> tuple[list[api.TableCell], int]:
    """Show the cells from `start` to the end of their row, and return where that is."""
    cells: list[api.TableCell] = []
    while text.units[start] == CELL:
        content, end = _show_elements(text, start + 1)
        cells.append({"startIndex": start, "endIndex": end, "content": content})
        start = end
    return cells, start


def _show_paragraph(text: Text, start: int, end: int) -> api.Paragraph:
    newline_style = text.styles[end - 1]
    return {
        "elements": [_show_piece(text, piece) for piece in text.pieces(start, end)],
        "paragraphStyle": _DEFAULT_PARAGRAPH_STYLE | newline_style.get("paragraph", {}),
        "bullet": newline_style.get("bullet"),
    }


def _show_piece(text: Text, piece: Piece) -> api.ParagraphElement:
    element: api.ParagraphElement = {"startIndex": piece.start, "endIndex": piece.end}
    if piece.content == IMAGE:
        image_id: str = text.styles[piece.start]["image"]["objectId"]
        element["inlineObjectElement"] = {"textStyle": piece.style, "inlineObjectId": image_id}
    elif piece.content == PAGE_BREAK:
        element["pageBreak"] = {"textStyle": piece.style}
    else:
        element["textRun"] = {"textStyle": piece.style, "content": piece.content}
    return element
