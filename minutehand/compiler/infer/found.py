"""A resource while it is being guessed: some operations that deal in the same rows."""

from dataclasses import dataclass, field
from functools import cached_property

from minutehand.compiler.infer.envelopes import row_field, row_in, rows_field
from minutehand.compiler.infer.shapes import Endpoint, Shape
from minutehand.compiler.infer.words import noun
from minutehand.model.state import Doc

VAGUE = ("id", "Id", "ID", "name", "key", "uuid", "slug", "code")
"""Names of parameters that do not say what they name."""

type Verbs = dict[Endpoint, str]
"""What each operation does, such as `create` or `list`."""


@dataclass(eq=False)
class Found:
    """One resource, and the operations that have been given to it."""

    words: list[str]
    """The literal segments of its path. The last names the thing."""
    path: str | None = None
    single: bool = False
    key_parameter: str | None = None
    key_shapes: list[Shape] = field(default_factory=list)
    """The key, as each path that runs through this resource declares it."""
    verbs: Verbs = field(default_factory=dict)
    bindings: dict[Endpoint, Doc] = field(default_factory=dict)
    """What an operation's entry says besides its verb."""

    @property
    def thing(self) -> str:
        return noun(self.words[-1])

    @property
    def is_written(self) -> bool:
        """Whether any operation makes its rows."""
        return bool(self.doing("create", "upsert"))

    def doing(self, *verbs: str) -> list[Endpoint]:
        """Its operations with these verbs, in the order of the verbs."""
        endpoints = []
        for verb in verbs:
            endpoints += [endpoint for endpoint, does in self.verbs.items() if does == verb]
        return endpoints

    @cached_property
    def row(self) -> Shape:
        """The shape of one row: from the first answer that has fields, or else from a request."""
        answering = self.doing("read", "list", "create", "update")
        shapes = [
            row_answered(endpoint, self.verbs[endpoint], self.thing) for endpoint in answering
        ]
        shapes += [row_sent(endpoint, self.thing) for endpoint in self.verbs]
        for shape in shapes:
            if shape.fields:
                return shape
        return shapes[0]


def row_answered(endpoint: Endpoint, verb: str, thing: str) -> Shape:
    """The shape of a row in an operation's response."""
    body = endpoint.response
    if verb == "list":
        return row_in(body, rows_field(body, thing) or "")
    return row_in(body, row_field(body, thing))


def row_sent(endpoint: Endpoint, thing: str) -> Shape:
    """The shape of the row in an operation's request."""
    return row_in(endpoint.request, row_field(endpoint.request, thing))
