"""The building blocks of the files that users write.

Scalars arrive as the text that was typed, and each field decides what its text means. So `no` can be a name, and
`17:30` is a time of day.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, time
from typing import Annotated, Any, ClassVar, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from minutehand.model.durations import Duration, parse_duration
from minutehand.model.errors import MOST_PROBLEMS, suggest
from minutehand.model.moments import parse_moment, parse_time, parse_zone


class Bare(str):
    """Text that was typed without quotes."""


@dataclass(frozen=True)
class Names:
    """What a file may refer to. It is gathered before validation, so that wrong names are reported with all else."""

    known: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each kind of thing, its accepted spellings in lower case and the name that each stands for."""
    unknown: list[str] = field(default_factory=list)
    """Those met so far. Finding a likely fix is slow, so only as many get one as are shown."""


def spelling(word: object) -> str:
    """One spelling for `Runs For`, `runs-for`, `runsFor` and `RUNS_FOR`."""
    return re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z])", "_", str(word).strip()).lower()


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, str_strip_whitespace=True
    )

    short_for: ClassVar[str | None] = None
    """The key that a lone value stands for."""
    older_keys: ClassVar[Mapping[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if cls.short_for and isinstance(given, str):
            given = {cls.short_for: given}
        if not isinstance(given, dict):
            return given
        tidy: dict[str, Any] = {}
        for key, value in given.items():
            name = spelling(key)
            newer = cls.older_keys.get(name)
            if newer in cls.model_fields and newer:
                name = newer
            if name in tidy:
                raise ValueError(f"`{key}` sets `{name}` a second time. Keep one of the two.")
            if value is not None:
                tidy[name] = value
        return cls.fill_in(tidy)

    @classmethod
    def fill_in(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Work out the keys that follow from others."""
        return given

    def changed(self, **values: Any) -> Self:
        """A copy with these values, which are not validated. It keeps no cached property."""
        kept = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_construct(self.model_fields_set | values.keys(), **(kept | values))

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        reference = handler(core_schema)
        schema = handler.resolve_ref_schema(reference)
        keys = schema["properties"]
        for name, described in cls.model_fields.items():
            if isinstance(described.default, Duration):
                keys[name]["default"] = str(described.default)
        keys |= {old: keys[new] for old, new in cls.older_keys.items() if new in keys}
        if cls.short_for:
            schema["type"] = ["object", "string"]
        return reference


def _parsed[T](kind: type[T], parse: Callable[[str], T]) -> PlainValidator:
    def validate(given: Any) -> T:
        if isinstance(given, list | dict):
            raise ValueError("Expected a single value here, not a list or keys.")
        if isinstance(given, kind):
            return given
        return parse(str(given))

    return PlainValidator(validate)


def _named(kind: str) -> AfterValidator:
    def resolve(given: str, info: ValidationInfo) -> str:
        written = given.lower().lstrip("#@")
        if not isinstance(info.context, Names) or (known := info.context.known.get(kind)) is None:
            return written
        written = written if written in known else spelling(written)
        if written not in known:
            info.context.unknown.append(written)
            fix = ""
            if len(info.context.unknown) <= MOST_PROBLEMS:
                fix = suggest(written, set(known.values())) or "None is declared."
            raise ValueError(f"There is no {kind} `{given}`. {fix}")
        return known[written]

    return AfterValidator(resolve)


def _as_json(given: Any) -> Any:
    if isinstance(given, dict):
        return {str(key): _as_json(value) for key, value in given.items()}
    if isinstance(given, list):
        return [_as_json(value) for value in given]
    if isinstance(given, Bare):
        if re.fullmatch(r"-?(0|[1-9]\d{0,30})(\.\d+)?", given):
            if "." in given:
                return float(given)
            return int(given)
        return {"true": True, "false": False}.get(given.lower(), str(given))
    return given


def _as_list(given: Any) -> Any:
    if isinstance(given, str | dict):
        return [given]
    return given


class _OrOne:
    """Tells editors that a list of one may be written without its brackets."""

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> Any:
        listed = handler(core_schema)
        return {
            "anyOf": [listed, *([listed["items"]] if "items" in listed else []), {"type": "null"}]
        }


def _kind_spelt(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    return {
        spelling(key): spelling(value) if spelling(key) == "kind" else value
        for key, value in given.items()
    }


_TEXT = (PlainSerializer(str), WithJsonSchema({"type": "string"}))

Choice = BeforeValidator(lambda given: spelling(given) if isinstance(given, str) else given)
"""For a `Literal`, in any letter case."""
ByKind = (Field(discriminator="kind"), BeforeValidator(_kind_spelt))
"""For a union of sections that their `kind` tells apart."""

_T = TypeVar("_T")
Many = Annotated[tuple[_T, ...], BeforeValidator(_as_list), _OrOne()]
Text = Annotated[str, Field(min_length=1)]
Count = Annotated[int, Field(ge=0)]
Nth = Annotated[int, Field(ge=1)]
Json = Annotated[Any, BeforeValidator(_as_json)]
Length = Annotated[Duration, _parsed(Duration, parse_duration), *_TEXT]
Moment = Annotated[datetime, _parsed(datetime, parse_moment), *_TEXT]
TimeOfDay = Annotated[time, _parsed(time, parse_time), *_TEXT]
Zone = Annotated[ZoneInfo, _parsed(ZoneInfo, parse_zone), *_TEXT]
PersonKey = Annotated[str, _named("person")]
Actor = Annotated[str, _named("person or agent")]
ProviderName = Annotated[str, _named("provider")]
ProviderOrInbox = Annotated[str, _named("provider or inbox")]
ChannelName = Annotated[str, _named("channel")]
PersonOrChannel = Annotated[str, _named("person or channel")]
