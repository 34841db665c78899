"""Where a body holds its row or rows, and what stands around them."""

from typing import Any

from minutehand.compiler.infer.shapes import Shape
from minutehand.compiler.infer.words import first_of, noun, squashed, words

_HOLDERS = "data items results value result records entries list elements content values rows objects response item"
_ASIDES = {
    "error",
    "warning",
    "link",
    "meta",
    "metadata",
    "pagination",
    "paging",
    "included",
    "facet",
}
_AROUND = {
    ("integer", "number"): {
        "$total": "total totalcount count totalitems totalresults totalentries totalelements totalsize totalrecords",
        "$pages": "totalpages pages pagecount lastpage",
        "$page": "page currentpage pagenumber",
        "$size": "limit perpage pagesize size maxresults",
        "$offset": "offset startat skip start",
        "$next": "next nextpage nextoffset",
    },
    ("boolean",): {"$has_more": "hasmore more hasnext hasnextpage", "$is_last": "islast last"},
    ("string",): {
        "$next": "nextpagetoken nextcursor nexttoken cursor continuationtoken continue after nextmarker offset",
        "$next_url": "next nextlink nexturl nextpage nextpageurl nextpageuri odatanextlink nexthref",
    },
}
_PLACEHOLDERS = {
    (kind, word): placeholder
    for kinds, meanings in _AROUND.items()
    for kind in kinds
    for placeholder, spellings in meanings.items()
    for word in spellings.split()
}


def rows_field(body: Shape, thing: str, depth: int = 2) -> str | None:
    """The field that holds a list's rows. Empty if the body is the list, and None if there is no list."""
    if body.kind == "array":
        return ""
    fields = {name: shape for name, shape in body.fields.items() if noun(name) not in _ASIDES}
    lists = [name for name, shape in fields.items() if shape.kind == "array"]
    named = [name for name in lists if noun(name).endswith(thing)]
    found = next(iter(named), None) or first_of(_HOLDERS, lists)
    if found:
        return found
    of_objects = [name for name in lists if not fields[name].items.is_scalar]
    if len(of_objects) == 1 and not first_of("id uuid", fields):
        return of_objects[0]
    for name, shape in fields.items():
        if (
            depth
            and shape.fields
            and (inner := rows_field(shape, thing, depth - 1))
            and _holds(name, thing, fields)
        ):
            return f"{name}.{inner}"
    return None


def row_field(body: Shape, thing: str) -> str:
    """The field that holds the one row, or a list of it alone. Empty if the body is the row."""
    if first_of("id uuid gid sid", body.fields):
        return ""
    for name, shape in body.fields.items():
        if shape.kind == "array":
            inner = shape.items
        else:
            inner = shape
        if inner.kind == "object" and len(body.fields) <= 7 and _holds(name, thing, body.fields):
            if shape is inner and len(inner.fields) <= 2 and not inner.names:
                deeper = row_field(inner, thing)
            else:
                deeper = ""
            if deeper:
                return f"{name}.{deeper}"
            return name
    return ""


def row_in(body: Shape, field: str) -> Shape:
    holder = body.at(field)
    if holder.kind == "array":
        return holder.items
    return holder


def _holds(name: str, thing: str, fields: dict[str, Shape]) -> bool:
    alone = [other for other in fields if noun(other) not in _ASIDES] == [name] and fields[
        name
    ].kind == "object"
    return (
        alone
        or noun(name) == thing
        or squashed(name) in ("data", "result", "response", "item", "embedded")
    )


def template(body: Shape, field: str, content: Any, paged: bool = False, depth: int = 2) -> Any:
    """The body with `content` at `field`, and around it the values whose names say what they are."""
    if not field and content:
        return content
    if field in body.fields:
        first = field
        _ = ""
        rest = ""
    else:
        first, _, rest = field.partition(".")
    parts: dict[str, Any] = {}
    for name, shape in body.fields.items():
        placeholder = _PLACEHOLDERS.get((shape.kind or "", squashed(name)))
        if name == first:
            parts[name] = template(shape, rest, content, paged, depth - 1)
        elif shape.kind == "boolean" and words(name)[-1:] in (["ok"], ["success"]):
            parts[name] = True
        elif paged and placeholder:
            if "uri" in shape.schema.get("format", ""):
                parts[name] = "$next_url"
            else:
                parts[name] = placeholder
        elif paged and depth > 0 and (inner := template(shape, "", None, paged, depth - 1)):
            parts[name] = inner
    return parts
