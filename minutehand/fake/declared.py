"""What a scenario declares about a service: its `records`, and the real `ids` that its things take."""

from collections.abc import Callable
from itertools import count
from typing import Any

from minutehand.fake.handler.call import Call
from minutehand.fake.handler.hooks import on_move
from minutehand.fake.records import read_as, resource_of
from minutehand.model.fields import Section
from minutehand.model.moves import AddRecord


class Records:
    """One of these in a provider's overrides plays `records`, each by the function that it has for the resource."""

    def __init__(self) -> None:
        self._kinds: dict[str, tuple[type[Section], Callable[[Call, Any], None]]] = {}
        on_move(AddRecord)(self)

    def of[S: Section](
        self, resource: str, section: type[S]
    ) -> Callable[[Callable[[Call, S], None]], Any]:
        return lambda handler: self._kinds.setdefault(resource, (section, handler))[1]

    def __call__(self, call: Call, record: AddRecord) -> None:
        section, handler = self._kinds[resource_of(call, record, *self._kinds)]
        handler(call, read_as(section, record))


def names_with_ids(call: Call, *kinds: str) -> list[str]:
    return [real["name"] for real in call["_ids"] if real["kind"] in kinds]


def identify(call: Call, kind: str, mint: Callable[[], str], *names: str) -> str:
    """The real id of one of these names, for the first thing to ask. Otherwise a new one, which no real id has."""
    for name in names:
        real = call.real_id(kind, name)
        if real and f"{kind} {real}" not in call["_taken"]:
            return call["_taken"].put(f"{kind} {real}", {"id": real})["id"]
    reserved = {real["id"] for real in call["_ids"] if real["kind"] == kind}
    return next(key for _ in count() if (key := mint()) not in reserved)
