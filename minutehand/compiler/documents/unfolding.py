"""References can double at each step, as YAML's aliases can, so that whatever follows them never ends."""

from collections.abc import Callable
from typing import Any

from minutehand.compiler.documents.files import MAX_DEPTH, Files

MAX_UNFOLDED = 10_000
type Schema = dict[str, Any]


def combined(schema: Schema) -> list[Schema]:
    if "not" in schema:
        negated = [schema["not"]]
    else:
        negated = []
    return [*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ()), *negated]


def _required(schema: Schema) -> list[Schema]:
    if schema.get("nullable"):
        fields = {}
    else:
        fields = schema.get("properties", {})
    return [
        *schema.get("allOf", ()),
        *(fields[name] for name in schema.get("required", ()) if name in fields),
    ]


def check_unfolding(named: dict[str, Schema], files: Files) -> None:
    for inner, what in ((combined, "combines"), (_required, "requires")):
        sizes: dict[str, int] = {}
        for name in named:
            if _size({"$ref": name}, inner, named, sizes, 0) > MAX_UNFOLDED:
                raise files.refuse(
                    f"{name}: by its references it {what} more than the limit of {MAX_UNFOLDED:,} schemas."
                )


def _size(
    schema: Schema,
    inner: Callable[[Schema], list[Schema]],
    named: dict[str, Schema],
    sizes: dict[str, int],
    depth: int,
) -> int:
    if depth > 2 * MAX_DEPTH:
        return 1
    name = schema.get("$ref", "").rpartition("/")[2]
    if not name:
        return 1 + sum(_size(part, inner, named, sizes, depth + 1) for part in inner(schema))
    if name not in sizes:
        sizes[name] = 1  # For where it holds itself.
        sizes[name] = _size(named[name], inner, named, sizes, depth + 1)
    return sizes[name]
