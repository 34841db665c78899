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
    """A part of a file: keys and values that are checked, in any spelling, and then frozen."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, str_strip_whitespace=True
    )

    short_for: ClassVar[str | None] = None
    """The key that a lone value stands for."""
    second_names: ClassVar[Mapping[str, str]] = {}
    """Second names for its keys, each with the key that it stands for."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, written: Any) -> Any:
        """Give each key its one spelling, and drop those with no value."""
        if cls.short_for and isinstance(written, str):
            written = {cls.short_for: written}
        if not isinstance(written, dict):
            return written
        values: dict[str, Any] = {}
        for key, value in written.items():
            name = spelling(key)
            name = cls.second_names.get(name, name)
            if name in values:
                raise ValueError(f"`{key}` sets `{name}` a second time. Keep one of the two.")
            if value is not None:
                values[name] = value
        return cls.fill_in(values)

    @classmethod
    def fill_in(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Work out the keys that follow from others."""
        return values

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
        for alias, name in cls.second_names.items():
            if name in keys:  # Kinds of happening share one table, and lack some of its keys.
                keys[alias] = keys[name]
        if cls.short_for:
            schema["type"] = ["object", "string"]
        return reference


def _parsed[T](kind: type[T], parse: Callable[[str], T]) -> PlainValidator:
    """A validator for a single value that `parse` reads from its text."""

    def validate(written: Any) -> T:
        if isinstance(written, list | dict):
            raise ValueError("Expected a single value here, not a list or keys.")
        if isinstance(written, kind):
            return written
        return parse(str(written))

    return PlainValidator(validate)


def _named(kind: str) -> AfterValidator:
    """A validator for the name of something of this kind, which gives its declared spelling."""

    def resolve(written: str, info: ValidationInfo) -> str:
        name = written.lower().lstrip("#@")
        names = info.context
        if not isinstance(names, Names) or kind not in names.known:
            return name
        known = names.known[kind]
        if name not in known:
            name = spelling(name)
        if name in known:
            return known[name]
        names.unknown.append(name)
        fix = ""
        if len(names.unknown) <= MOST_PROBLEMS:
            fix = suggest(name, set(known.values())) or "None is declared."
        raise ValueError(f"There is no {kind} `{written}`. {fix}")

    return AfterValidator(resolve)


def _as_json(written: Any) -> Any:
    """The user's own data, in which numbers, `true` and `false` without quotes mean what they do in JSON."""
    if isinstance(written, dict):
        return {str(key): _as_json(value) for key, value in written.items()}
    if isinstance(written, list):
        return [_as_json(value) for value in written]
    if not isinstance(written, Bare):
        return written
    if re.fullmatch(r"-?(0|[1-9]\d{0,30})(\.\d+)?", written):
        return float(written) if "." in written else int(written)
    return {"true": True, "false": False}.get(written.lower(), str(written))


def _as_list(written: Any) -> Any:
    if isinstance(written, str | dict):
        return [written]
    return written


class _OrOne:
    """Tells editors that a list of one may be written without its brackets."""

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> Any:
        listed = handler(core_schema)
        forms = [listed]
        if "items" in listed:
            forms.append(listed["items"])
        return {"anyOf": [*forms, {"type": "null"}]}


def _kind_spelt(written: Any) -> Any:
    """An entry with its keys and its `kind` in their one spelling."""
    if not isinstance(written, dict):
        return written
    values = {spelling(key): value for key, value in written.items()}
    if "kind" in values:
        values["kind"] = spelling(values["kind"])
    return values


def _choice_spelt(written: Any) -> Any:
    return spelling(written) if isinstance(written, str) else written


_TEXT = (PlainSerializer(str), WithJsonSchema({"type": "string"}))

Choice = BeforeValidator(_choice_spelt)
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
