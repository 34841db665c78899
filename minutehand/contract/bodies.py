"""A body's schema, cut to a size that is quick to draw from. Whatever fits the cut schema fits the whole one."""

from collections import deque
from random import Random

from minutehand.fake.spec.schemas import Schemas
from minutehand.model.state import Doc

_MAX_DEPTH = 12
_MAX_PARTS = 2000


def bounded(schema: Doc, schemas: Schemas, room: int, chance: Random) -> Doc:
    """A copy with at most `room` optional fields, those nearest the top first, and short lists and maps of objects."""
    return _Cutter(schemas, room, chance).cut(schema)


class _Cutter:
    """Copies a schema level by level, and cuts each part down once its turn comes."""

    def __init__(self, schemas: Schemas, room: int, chance: Random) -> None:
        self._schemas = schemas
        self._room = room
        self._chance = chance
        self._waiting: deque[tuple[Doc, int]] = deque()

    def cut(self, schema: Doc) -> Doc:
        top = self._copy(schema, 0)
        for _ in range(_MAX_PARTS):
            if not self._waiting:
                break
            part, depth = self._waiting.popleft()
            if depth > _MAX_DEPTH:
                break
            self._cut_part(part, depth)
        return top

    def _copy(self, part: Doc, depth: int) -> Doc:
        """A shallow copy, which is queued to be cut in place."""
        copy = dict(part)
        self._waiting.append((copy, depth))
        return copy

    def _cut_part(self, part: Doc, depth: int) -> None:
        if "$ref" in part:
            part.update(self._schemas.resolve({"$ref": part.pop("$ref")}))
        if part.get("properties"):
            self._choose_fields(part, depth)
        if "anyOf" in part:
            part["anyOf"] = [self._copy(choice, depth + 1) for choice in part["anyOf"]]
        self._limit_members(part, depth, "items", "minItems", "maxItems")
        self._limit_members(part, depth, "additionalProperties", "minProperties", "maxProperties")

    def _choose_fields(self, part: Doc, depth: int) -> None:
        fields = part["properties"]
        required = part.get("required", ())
        writable = [name for name in fields if not fields[name].get("readOnly")]
        optional = [name for name in writable if name not in required]
        # Half is left for the levels below.
        share = max((self._room + 1) // 2, part.get("minProperties", 0))
        count = min(len(optional), share)
        self._room = max(self._room - count, 0)
        kept = {*required, *self._chance.sample(optional, count)}
        part["properties"] = {
            name: self._copy(fields[name], depth + 1) for name in fields if name in kept
        }

    def _limit_members(self, part: Doc, depth: int, key: str, min_key: str, max_key: str) -> None:
        """Let a list or a map have only one or two members, if they are themselves lists or objects."""
        member = part.get(key)
        if not isinstance(member, dict):
            return
        part[key] = self._copy(member, depth + 1)
        is_container = self._schemas.types(member) & {"array", "object"}
        if not is_container and not self._schemas.properties(member):
            return
        extra = 2 if depth < 2 else 1
        limit = len(part.get("properties", ())) + extra
        if limit < part.get(min_key, 0):
            part[max_key] = part[min_key]
        else:
            part[max_key] = min(part.get(max_key, limit), limit)
