"""References can double at each step, as YAML's aliases can, so that whatever follows them never ends."""

from collections.abc import Callable
from typing import Any

from minutehand.compiler.documents.files import MAX_DEPTH, Files

MAX_UNFOLDED = 10_000
type Schema = dict[str, Any]


def combined(schema: Schema) -> list[Schema]:
    """The schemas that apply to the same value as this one."""
    parts = []
    for key in ("allOf", "anyOf", "oneOf"):
        parts += schema.get(key, ())
    if "not" in schema:
        parts.append(schema["not"])
    return parts


def _required(schema: Schema) -> list[Schema]:
    """The schemas that its smallest value must still fill in."""
    parts = list(schema.get("allOf", ()))
    if not schema.get("nullable"):
        fields = schema.get("properties", {})
        parts += [fields[name] for name in schema.get("required", ()) if name in fields]
    return parts


def check_unfolding(named: dict[str, Schema], files: Files) -> None:
    """Refuse a schema whose references unfold into too many others."""
    for parts_of, verb in ((combined, "combines"), (_required, "requires")):
        sizes = _Sizes(named, parts_of)
        for name in named:
            if sizes.of({"$ref": name}) > MAX_UNFOLDED:
                raise files.refuse(
                    f"{name}: by its references it {verb} more than the limit of {MAX_UNFOLDED:,} schemas."
                )


class _Sizes:
    """Counts the schemas that one unfolds into, by way of `parts_of`."""

    def __init__(
        self, named: dict[str, Schema], parts_of: Callable[[Schema], list[Schema]]
    ) -> None:
        self._named = named
        self._parts_of = parts_of
        self._by_name: dict[str, int] = {}

    def of(self, schema: Schema, depth: int = 0) -> int:
        if depth > 2 * MAX_DEPTH:
            return 1
        name = schema.get("$ref", "").rpartition("/")[2]
        if not name:
            return 1 + sum(self.of(part, depth + 1) for part in self._parts_of(schema))
        if name not in self._by_name:
            self._by_name[name] = 1  # For where it holds itself.
            self._by_name[name] = self.of(self._named[name], depth + 1)
        return self._by_name[name]
