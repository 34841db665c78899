"""A changes file: what a fork makes different from its checkpoint on."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from minutehand.files.aliases import ALIASES
from minutehand.files.scenario.faults import Dispatch
from minutehand.files.scenario.people import Fact, Reply, Window
from minutehand.model.fields import Actor, ByKind, Json, Length, Many, Nth, PersonKey, Section, Text


class PersonChange(Section):
    """Changes how a person replies, or what they know."""

    kind: Literal["person_change"]
    person: PersonKey
    reply: Reply | None = None
    reply_within: Window | None = None
    facts: Many[Fact] | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.reply and not self.reply_within and self.facts is None:
            raise ValueError("It changes nothing. Give `reply`, `reply_within` or `facts`.")
        return self


class ReplyAt(Section):
    """Sets when a person's reply to one request comes."""

    kind: Literal["reply_at"]
    person: PersonKey
    to_ask: Nth = 1
    """Which of the agent's requests to this person. Follow-ups count."""
    after: Length
    """From that request."""


class PromptPatch(Section):
    """Replaces a text in the prompts that the agent sends to its model."""

    model_config = ConfigDict(str_strip_whitespace=False)

    kind: Literal["prompt_patch"]
    find: Text
    text: str


class ModelSwap(Section):
    """Sends the agent's calls to another model."""

    kind: Literal["model_swap"]
    to: Text


class MemoryKey(Section):
    """A row of the agent's store."""

    short_for = "key"

    key: Text
    collection: Text = "default"


class MemoryValue(MemoryKey):
    """A row of the agent's store, with its value."""

    short_for = None

    value: Json


def _as_rows(value: Any) -> Any:
    """`{a: 1, b: 2}` is short for a list of rows, unless its keys are those of one row."""
    if not isinstance(value, dict):
        return value
    if value.keys() - {"collection"} == {"key", "value"}:
        return value
    return [{"key": key, "value": inner} for key, inner in value.items()]


class MemoryEdit(Section):
    """Writes or deletes rows of the agent's store."""

    kind: Literal["memory_edit"]
    put: Annotated[
        Many[MemoryValue],
        BeforeValidator(_as_rows, json_schema_input_type=list[MemoryValue] | dict[str, Any]),
    ] = ()
    delete: Many[MemoryKey] = ()

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.put and not self.delete:
            raise ValueError("It changes nothing. Give `put` or `delete`.")
        return self


class TicketEdit(Section):
    """A person edits a ticket."""

    second_names = ALIASES["ticket edit"]

    kind: Literal["ticket_edit"]
    ticket: Text
    """Its key in the scenario, its title, or its name at its provider."""
    person: PersonKey | None = None
    """Who does it. By default, the first member of the cast."""
    title: Text | None = None
    body: Text | None = None
    assignee: Actor | None = None
    state: Text | None = None
    labels: Many[Text] | None = None
    comment: Text | None = None
    delete: bool = False

    @property
    def edits(self) -> dict[str, Any]:
        """The keys that change the ticket, with their values."""
        edits = {key: value for key, value in self if value not in (None, False)}
        for key in ("kind", "ticket", "person"):
            edits.pop(key, None)
        return edits

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.edits:
            raise ValueError(
                "It changes nothing. Give `state`, `assignee`, `title`, `body`, `labels` or `comment`."
            )
        return self


class DispatchChange(Section):
    """Changes which pushes and bookings come late, twice or never."""

    kind: Literal["dispatch_change"]
    rules: Many[Dispatch]
    """In place of the scenario's. Their `nth` counts from the checkpoint."""


class DeadlineShift(Section):
    """Moves the run's end."""

    kind: Literal["deadline_shift"]
    by: Length
    """With a minus sign, the run ends sooner."""
    sooner: bool = False

    @classmethod
    def fill_in(cls, values: dict[str, Any]) -> dict[str, Any]:
        """A sign before `by` sets `sooner`."""
        by = values.get("by")
        if not isinstance(by, str) or not by.strip().startswith(("-", "+")):
            return values
        signed = by.strip()
        return {"sooner": signed.startswith("-"), **values, "by": signed[1:]}


Change = (
    PersonChange
    | ReplyAt
    | PromptPatch
    | ModelSwap
    | MemoryEdit
    | TicketEdit
    | DispatchChange
    | DeadlineShift
)
_Change = Annotated[Change, *ByKind]


class Changes(Section):
    """What a fork makes different from its checkpoint on."""

    second_names = ALIASES["changes file"]

    overrides: Many[_Change] = Field(default=())
