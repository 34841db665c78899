"""Cutting a view down to what the caller asked for, by `fields`, `$skip` and `$top`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, parse_selection
from minutehand.fake.documents import extended
from minutehand.fake.query import check_depth
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack.views import View

MAX_ENTITIES = 500_000
_UNMODELLED = {"votes", "voters", "watchers", "visibility", "reactions", "team", "profiles"}


def answer(call: Call, view: View) -> api.Entity:
    """Answer with the fields of one entity that were asked for."""
    selection = _read_selection(call)
    return _Selector().entity(view, selection, 0)


def page[T](call: Call, entities: Iterable[T], show: Callable[[Call, T], View]) -> list[api.Entity]:
    """Answer with the page of entities that was asked for. A `$top` of -1 takes all."""
    top = call.params.get("$top")
    if top is not None and top < 0:
        call.arguments["$top"] = MAX_ENTITIES
    views = []
    if top != 0:
        views = [show(call, entity) for entity in call.page(entities).items]
    selection = _read_selection(call)
    selector = _Selector()
    return [selector.entity(view, selection, 0) for view in views]


def _read_selection(call: Call) -> Doc:
    """Unasked, an answer has only `id` and `$type`, and an entity inside it only `$type`."""
    fields = call.params.get("fields") or "id"
    names = re.findall(r"\w+", fields)
    for name in sorted(_UNMODELLED.intersection(names)):
        call.gap(f"{call.operation.id} leaves out `{name}`.")
    return parse_selection(fields)


class _Selector:
    """Works out the selected fields of one answer, and bounds the number of its entities."""

    def __init__(self) -> None:
        self._entities = 0

    def entity(self, view: Mapping[str, Any], selection: Doc, depth: int) -> api.Entity:
        check_depth(depth)
        self._entities += 1
        if self._entities > MAX_ENTITIES:
            raise NotModelled(f"An answer of more than {MAX_ENTITIES} entities is not modelled.")
        selected = {}
        for name, inner_selection in selection.items():
            if name in view:
                selected[name] = self._value(view[name], inner_selection, depth + 1)
        return extended(selected, {"$type": view["$type"]})

    def _value(self, value: Any, selection: Doc, depth: int) -> Any:
        if callable(value):
            value = value()
        if isinstance(value, list):
            return [self._value(member, selection, depth) for member in value]
        if isinstance(value, dict):
            return self.entity(value, selection, depth)
        return value
