"""How a list is paged, filtered and ordered, going by its parameters."""

import re
from typing import Any

from minutehand.compiler.infer.shapes import Endpoint, Shape
from minutehand.compiler.infer.words import first_of, noun, squashed

_SIZES = (
    "perpage pagesize limit maxresults top pagelimit count size max itemsperpage take rows maxitems"
)
_POSITIONS = {
    "cursor": "pagetoken cursor nexttoken pagecursor startcursor continuationtoken continue skiptoken marker",
    "page": "page currentpage pagenumber pagenum pageindex",
    "offset": "offset skip startat start pageoffset startindex",
    "after": "startingafter after pageafter afterid sinceid",
}
_ONLY_SHAPE = (
    r"(opt)?(fields?.*|pretty.*|expand|embed|include|select|format|alt|callback|lang(uage)?|locale)"
)
_ONLY_SHAPE += r"|.*(apikey|accesstoken|apiversion|token)|uploadtype|excludefields"
_BOUNDS = {"after": ">", "since": ">=", "from": ">=", "min": ">=", "gte": ">=", "gt": ">"}
_BOUNDS |= {"before": "<", "until": "<=", "to": "<=", "max": "<=", "lte": "<=", "lt": "<"}


def paging(endpoint: Endpoint) -> dict[str, Any]:
    given = {name: shape for name, shape in endpoint.arguments.items() if shape.is_scalar}
    found: dict[str, Any] = {}
    for style, spellings in _POSITIONS.items():
        at = first_of(spellings, given)
        if at and "date" not in given[at].schema.get("format", ""):
            opaque = style == "offset" and given[at].kind == "string"
            found = {
                "style": "cursor" if opaque and "token" in str(endpoint.spec) else style,
                "at": at,
            }
            if style == "page" and given[at].schema.get("default") == 0:
                found["first"] = 0
            break
    size = first_of(_SIZES, [name for name in given if given[name].kind != "boolean"])
    if size:
        limits = {
            "default": given[size].schema.get("default"),
            "max": given[size].schema.get("maximum"),
        }
        found |= {"size": size} | {
            key: value for key, value in limits.items() if type(value) is int and value > 0
        }
    if found and first_of("link", endpoint.spec["responses"][endpoint.success].get("headers", ())):
        found["link_header"] = True
    return found


def choosing(
    endpoint: Endpoint, row: Shape, stamps: dict[str, Any], taken: set[Any]
) -> dict[str, Any]:
    """The list's `filters`, `order` and `ignore`."""
    given = {name: shape for name, shape in endpoint.arguments.items() if name not in taken}
    fields = {
        name: shape
        for name, shape in row.fields.items()
        if shape.is_scalar or shape.items.is_scalar
    }
    filters = {
        name: found
        for name in given
        if (found := _filter(name, given[name], fields, stamps)) is not None
    }
    order = {
        "parameter": first_of("sort sortby orderby ordering sortfield", given),
        "direction": first_of("direction sortorder sortdirection sortdir order", given),
    }
    return {
        "filters": filters,
        "order": {key: name for key, name in order.items() if name} if order["parameter"] else {},
        "ignore": [name for name in given if name not in filters and only_shapes(name)],
    }


def only_shapes(parameter: str) -> bool:
    return bool(re.fullmatch(_ONLY_SHAPE, squashed(parameter)))


def _filter(
    name: str, shape: Shape, fields: dict[str, Shape], stamps: dict[str, Any]
) -> dict[str, Any] | None:
    spelt = squashed(name).removeprefix("filter")
    field = next((field for field in fields if noun(field) == noun(spelt)), None)
    if field:
        found: dict[str, Any] = {} if field == name else {"field": field}
        wide = [word for word in shape.choices if str(word).lower() in ("all", "any")]
        # A default such as `archived: false` would hide the rows that leave the field out.
        if shape.kind == "string" and shape.schema.get("default") in (
            fields[field].choices or shape.choices
        ):
            found["default"] = shape.schema["default"]
        return found | ({"any": wide} if wide else {})
    times = {
        "created": stamps.get("created"),
        "updated": stamps.get("updated"),
        "modified": stamps.get("updated"),
    }
    known = {squashed(field): field for field in fields} | times
    for word, op in _BOUNDS.items():
        if spelt.endswith(word):
            stem = spelt.removesuffix(word)
        else:
            stem = spelt.removeprefix(word)
        if stem != spelt and (
            field := known.get(stem) if stem else word == "since" and times["updated"]
        ):
            return {"field": field, "op": op}
    return None
