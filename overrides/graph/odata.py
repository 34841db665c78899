"""What all of Graph's operations share: the `$` options, and bodies whose names may start with a capital."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.documents import public
from minutehand.fake.query import ALL, matcher, select
from minutehand.overrides.graph.filters import Scope

type Show = Callable[[Doc], Doc]

_WORDS = {"body", "bodyPreview", "uniqueBody", "attendees"}


def option(call: Call, name: str) -> Any:
    """In any letter case, and with or without its `$`."""
    return next(
        (value for key, value in call.params.items() if key.lower().lstrip("$") == name), None
    )


def preferred(call: Call, name: str) -> str | None:
    found = re.search(
        rf'{re.escape(name)}\s*=\s*"?([^",;]*)', call.request.headers.get("prefer", ""), re.I
    )
    return found and found[1].strip()


def scope_of(call: Call, kind: str) -> Scope:
    schemas = call.provider.schemas
    return Scope(schemas, schemas.reference(f"microsoft.graph.{kind}"))


def expands(call: Call, *modelled: str) -> bool:
    asked = (option(call, "expand") or "").strip().lower()
    if asked and asked not in modelled:
        raise NotModelled(f"`$expand={asked[:80]}` is not modelled here.")
    return bool(asked)


def body_of(call: Call) -> Doc:
    """Without nulls, and checked again with its names as the document has them."""
    body = _tidy(call.body or {})
    call.validate(body)
    return body


def item_body(given: Doc | None) -> Doc:
    given = given or {}
    kind = given.get("contentType", "text").lower()
    if kind not in ("text", "html"):
        raise Refusal("invalid", f"Requested value '{kind[:40]}' was not found.")
    return {"contentType": kind, "content": given.get("content", "")}


def entities(
    call: Call, kind: str, rows: Iterable[Doc], show: Show = public, expand: tuple[str, ...] = ()
) -> list[Doc]:
    """Cut to `$select`. A row's `_items` are seen if its words are left."""
    expands(call, *expand)
    scope = scope_of(call, kind)
    asked = [name.strip() for name in (option(call, "select") or "").split(",")]
    if "*" in asked:
        names = []
    else:
        names = [scope.follow(name)[0].partition(".")[0] for name in asked if name]
    shown = []
    for row in rows:
        whole = show(row)
        kept = {
            key: value
            for key, value in whole.items()
            if key.lower() in ("id", *expand) or key.startswith("@")
        }
        shown.append(
            kept | {name: whole.get(name, row.get(name)) for name in names} if names else whole
        )
        if _WORDS & shown[-1].keys():
            call.saw(*row.get("_items", ()))
    return shown


def entity(
    call: Call, kind: str, row: Doc, show: Show = public, expand: tuple[str, ...] = ()
) -> Doc:
    if call.request.method == "POST":
        call.status = 201
    return context(call, f"{kind}s/$entity") | entities(call, kind, [row], show, expand)[0]


def chosen(call: Call, kind: str, rows: Iterable[Doc]) -> Iterable[Doc]:
    """With no order to put them in, they are tested only as far as they are read."""
    scope = scope_of(call, kind)
    text = option(call, "filter")
    order = option(call, "orderby")
    tree = scope.parse(text) if text else ALL
    filtered = list(scope.fields)
    orders = scope.order(order) if order else []
    # Exchange sorts only by what the filter starts with.
    if kind == "message" and text and [one.field for one in orders] != filtered[: len(orders)]:
        raise Refusal("InefficientFilter")
    if orders:
        return select(rows, tree, scope.fields, orders)
    return filter(matcher(tree, scope.fields), rows)


def collection(
    call: Call, kind: str, rows: Iterable[Doc], show: Show = public, expand: tuple[str, ...] = ()
) -> Doc:
    if option(call, "search") and kind not in ("user", "message"):
        raise NotModelled("`$search` is not modelled here.")
    rule = call.operation.rules(call.manifest.pagination)[0]
    if option(call, "skip") and rule.at != "$skip":
        raise Refusal("bad_query", "'$skip' is not supported by the service.")
    size = option(call, "top") or preferred(call, "odata.maxpagesize")
    call.arguments = call.arguments | {
        "$top": size,
        rule.at: call.params.get(rule.at) or option(call, rule.at[1:]),
    }
    answer = context(call, f"{kind}s")
    found = chosen(call, kind, rows)
    if str(option(call, "count")).lower() == "true":
        found = list(found)
        answer["@odata.count"] = len(found)
    answer["value"] = entities(call, kind, (page := call.page(found)).items, show, expand)
    return answer | (
        {} if page.next is None else {"@odata.nextLink": call.url_with(rule.at, page.next)}
    )


def context(call: Call, name: str) -> Doc:
    return {"@odata.context": call.url(f"/v1.0/$metadata#{name}")}


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            name[:1].lower() + name[1:]: _tidy(inner)
            for name, inner in value.items()
            if inner is not None
        }
    if isinstance(value, list):
        return [_tidy(inner) for inner in value if inner is not None]
    return value
