"""What a scenario declares about a service: its `records`, and the real `ids` that its things take."""

from collections.abc import Callable
from typing import Any

from minutehand.fake.handler.call import Call
from minutehand.fake.handler.hooks import on_move
from minutehand.fake.records import read_as, resource_of
from minutehand.model.fields import Section
from minutehand.model.moves import AddRecord


class Records:
    """Plays a scenario's `records`, each by the function that is registered for its resource.

    A provider's overrides have one of these. It is itself the handler of `AddRecord`.
    """

    def __init__(self) -> None:
        self._resources: dict[str, tuple[type[Section], Callable[[Call, Any], None]]] = {}
        on_move(AddRecord)(self)

    def of[S: Section](
        self, resource: str, section: type[S]
    ) -> Callable[[Callable[[Call, S], None]], Callable[[Call, S], None]]:
        """Decorate the function that stores a resource's records, which are read as `section`."""

        def register(handler: Callable[[Call, S], None]) -> Callable[[Call, S], None]:
            self._resources.setdefault(resource, (section, handler))
            return handler

        return register

    def __call__(self, call: Call, record: AddRecord) -> None:
        resource = resource_of(call, record, *self._resources)
        section, handler = self._resources[resource]
        handler(call, read_as(section, record))


def names_with_ids(call: Call, *kinds: str) -> list[str]:
    """The names of the things of these kinds to which the scenario gives real ids."""
    return [real["name"] for real in call["_ids"] if real["kind"] in kinds]


def identify(call: Call, kind: str, mint: Callable[[], str], *names: str) -> str:
    """Return the id for a new thing that goes by these names.

    The first thing to ask gets a name's real id. Any other gets a minted one that no real id has.
    """
    taken = call["_taken"]
    for name in names:
        real_id = call.real_id(kind, name)
        if real_id and f"{kind} {real_id}" not in taken:
            taken.put(f"{kind} {real_id}", {"id": real_id})
            return real_id
    reserved = {real["id"] for real in call.real_ids(kind)}
    new_id = mint()
    while new_id in reserved:
        new_id = mint()
    return new_id
