"""What all of Graph's operations share: the `$` options, and bodies whose names may start with a capital."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict, cast

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.documents import extended
from minutehand.fake.query import ALL, matcher, select
from minutehand.overrides.graph.filters import scope_of
from minutehand.overrides.microsoft.store import ItemBody

type Row = Mapping[str, Any]
type Show[R, V] = Callable[[Call, R], V]
"""A view function: from the row that queries read to the whole object that the API shows."""

_FIELDS_WITH_WORDS = {"body", "bodyPreview", "uniqueBody", "attendees"}

_PageAnnotations = TypedDict(
    "_PageAnnotations",
    {"@odata.context": str, "@odata.count": int, "@odata.nextLink": str},
    total=False,
)


class Page[V](_PageAnnotations):
    """One page of a collection."""

    value: list[V]


def option(call: Call, name: str) -> Any:
    """The value of a query option, in any letter case, and with or without its `$`."""
    for key, value in call.params.items():
        if key.lower().lstrip("$") == name:
            return value
    return None


def preference(call: Call, name: str) -> str | None:
    """The value that the `Prefer` header gives to a name."""
    header = call.request.headers.get("prefer", "")
    found = re.search(rf'{re.escape(name)}\s*=\s*"?([^",;]*)', header, re.IGNORECASE)
    return found[1].strip() if found else None


def expansion(call: Call, modelled: tuple[str, ...]) -> str:
    """What `$expand` asks for, in lower case, or an empty string."""
    asked = option(call, "expand") or ""
    asked = asked.strip().lower()
    if asked and asked not in modelled:
        raise NotModelled(f"`$expand={asked[:80]}` is not modelled here.")
    return asked


def body_of(call: Call) -> Doc:
    """The request's body without nulls, checked again with its names as the document has them."""
    body = _normalised(call.body or {})
    call.validate(body)
    return body


def item_body(sent: Doc | ItemBody | None) -> ItemBody:
    """Check the body of a message, a mail or an event, and fill in what it leaves out."""
    sent = sent or {}
    kind = sent.get("contentType", "text").lower()
    if kind not in ("text", "html"):
        raise Refusal("invalid", f"Requested value '{kind[:40]}' was not found.")
    return {"contentType": kind, "content": sent.get("content", "")}


def as_is[V](call: Call, row: V) -> V:
    """The view function for a row that is in the API's form already."""
    return row


def entity[R: Row, V: Row](
    call: Call, kind: str, row: R, show: Show[R, V], expand: tuple[str, ...] = ()
) -> V:
    """Answer with one object of the type `kind`. `expand` lists what `show` can expand."""
    if call.request.method == "POST":
        call.status = 201
    [shown] = entities(call, kind, [row], show, expand)
    return extended({"@odata.context": context(call, f"{kind}s/$entity")}, shown)


def collection[R: Row, V: Row](
    call: Call, kind: str, rows: Iterable[R], show: Show[R, V], expand: tuple[str, ...] = ()
) -> Page[V]:
    """Answer with the page of these rows that the query's options ask for."""
    if option(call, "search") and kind not in ("user", "message"):
        raise NotModelled("`$search` is not modelled here.")
    position = _read_paging(call)
    annotations: _PageAnnotations = {"@odata.context": context(call, f"{kind}s")}
    found = matching(call, kind, rows)
    if str(option(call, "count")).lower() == "true":
        found = list(found)
        annotations["@odata.count"] = len(found)
    page = call.page(found)
    answer: Page[V] = {**annotations, "value": entities(call, kind, page.items, show, expand)}
    if page.next is not None:
        answer["@odata.nextLink"] = call.url_with(position, page.next)
    return answer


def entities[R: Row, V: Row](
    call: Call, kind: str, rows: Iterable[R], show: Show[R, V], expand: tuple[str, ...] = ()
) -> list[V]:
    """Show rows, cut to `$select`. A row's `_items` are seen if its words are left."""
    expansion(call, expand)
    names = _selected_names(call, kind)
    views = []
    for row in rows:
        view = show(call, row)
        if names:
            view = _cut(view, row, names, expand)
        if not _FIELDS_WITH_WORDS.isdisjoint(view):
            call.saw(*row.get("_items", ()))
        views.append(view)
    return views


def matching[R: Row](call: Call, kind: str, rows: Iterable[R]) -> Iterable[R]:
    """Apply `$filter` and `$orderby`. With no order, rows are tested only as far as they are read."""
    scope = scope_of(call, kind)
    filter_text = option(call, "filter")
    order_text = option(call, "orderby")
    tree = scope.parse_filter(filter_text) if filter_text else ALL
    if not order_text:
        return filter(matcher(tree, scope.fields), rows)
    filtered_by = list(scope.fields)
    orders = scope.parse_order(order_text)
    sorted_by = [order.field for order in orders]
    # Exchange sorts only by what the filter starts with.
    if kind == "message" and filter_text and sorted_by != filtered_by[: len(sorted_by)]:
        raise Refusal("InefficientFilter")
    return select(rows, tree, scope.fields, orders)


def context(call: Call, name: str) -> str:
    """An answer's `@odata.context`."""
    return call.url(f"/v1.0/$metadata#{name}")


def _read_paging(call: Call) -> str:
    """Put the paging options where `call.page` reads them, and return the name of the one that holds the position."""
    position = call.operation.rules(call.manifest.pagination)[0].at
    if option(call, "skip") and position != "$skip":
        raise Refusal("bad_query", "'$skip' is not supported by the service.")
    size = option(call, "top") or preference(call, "odata.maxpagesize")
    start = call.params.get(position) or option(call, position.removeprefix("$"))
    call.arguments = call.arguments | {"$top": size, position: start}
    return position


def _selected_names(call: Call, kind: str) -> list[str]:
    """The properties that `$select` names, as the document spells them. Empty if it wants all."""
    text = option(call, "select") or ""
    paths = [path.strip() for path in text.split(",")]
    if "*" in paths:
        return []
    scope = scope_of(call, kind)
    names = []
    for path in filter(None, paths):
        stored_path, _ = scope.follow(path)
        names.append(stored_path.partition(".")[0])
    return names


def _cut[V: Row](view: V, row: Row, names: list[str], expand: tuple[str, ...]) -> V:
    """Keep a view's id, annotations and expansions, and the named properties, which only the row may have."""
    kept = {}
    for name, value in view.items():
        if name.lower() in ("id", *expand) or name.startswith("@"):
            kept[name] = value
    for name in names:
        kept[name] = view.get(name, row.get(name))
    # Every field of Graph's types is optional, so what is left is still of the type.
    return cast("V", kept)


def _normalised(value: Any) -> Any:
    """A copy without nulls, in which every name starts in lower case."""
    if isinstance(value, list):
        return [_normalised(inner) for inner in value if inner is not None]
    if not isinstance(value, dict):
        return value
    fields = {}
    for name, inner in value.items():
        if inner is not None:
            fields[name[:1].lower() + name[1:]] = _normalised(inner)
    return fields
