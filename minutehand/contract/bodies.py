"""A body's schema, cut to a size that is quick to draw from. Whatever fits the cut schema fits the whole one."""

from collections import deque
from random import Random

from minutehand.fake.spec.schemas import Schemas
from minutehand.model.state import Doc

_DEEPEST = 12
_MOST_PARTS = 2000


def bounded(schema: Doc, schemas: Schemas, room: int, chance: Random) -> Doc:
    """With `room` optional fields at most, those nearest the top first, and short lists and maps of objects."""
    waiting: deque[tuple[Doc, int]] = deque()

    def copied(part: Doc, depth: int) -> Doc:
        waiting.append((copy := dict(part), depth))
        return copy

    whole = copied(schema, 0)
    for _ in range(_MOST_PARTS):
        if not waiting or waiting[0][1] > _DEEPEST:
            break
        part, depth = waiting.popleft()
        part |= schemas.resolve({"$ref": part.pop("$ref")}) if "$ref" in part else {}
        fields = part.get("properties")
        if fields:
            required = part.get("required", ())
            optional = [
                name for name in fields if name not in required and not fields[name].get("readOnly")
            ]
            # Half is left for the levels below.
            count = min(len(optional), max((room + 1) // 2, part.get("minProperties", 0)))
            kept = {*required, *chance.sample(optional, count)}
            room = max(room - count, 0)
            part["properties"] = {
                name: copied(one, depth + 1) for name, one in fields.items() if name in kept
            }
        if "anyOf" in part:
            part["anyOf"] = [copied(choice, depth + 1) for choice in part["anyOf"]]
        for key, least, most in (
            ("items", "minItems", "maxItems"),
            ("additionalProperties", "minProperties", "maxProperties"),
        ):
            member = part.get(key)
            if isinstance(member, dict):
                part[key] = copied(member, depth + 1)
                if schemas.properties(member) or schemas.types(member) & {"array", "object"}:
                    few = len(part.get("properties", ())) + (2 if depth < 2 else 1)
                    if few >= part.get(least, 0):
                        part[most] = min(part.get(most, few), few)
                    else:
                        part[most] = part[least]
    return whole
