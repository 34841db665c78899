"""A changes file: what a fork makes different from its checkpoint on."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from minutehand.files.scenario.faults import Dispatch
from minutehand.files.scenario.people import Fact, Reply, Window
from minutehand.model.fields import Actor, ByKind, Json, Length, Many, Nth, PersonKey, Section, Text


class PersonChange(Section):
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
    kind: Literal["reply_at"]
    person: PersonKey
    to_ask: Nth = 1
    """Which of the agent's requests to this person. Follow-ups count."""
    after: Length
    """From that request."""


class PromptPatch(Section):
    model_config = ConfigDict(str_strip_whitespace=False)

    kind: Literal["prompt_patch"]
    find: Text
    text: str


class ModelSwap(Section):
    kind: Literal["model_swap"]
    to: Text


class MemoryKey(Section):
    short_for = "key"

    key: Text
    collection: Text = "default"


class MemoryValue(MemoryKey):
    short_for = None

    value: Json


def _by_key(given: Any) -> Any:
    is_short = isinstance(given, dict) and not {"key", "value"} <= given.keys() <= {
        "key",
        "value",
        "collection",
    }
    if is_short:
        return [{"key": key, "value": value} for key, value in given.items()]
    return given


class MemoryEdit(Section):
    kind: Literal["memory_edit"]
    put: Annotated[
        Many[MemoryValue],
        BeforeValidator(_by_key, json_schema_input_type=list[MemoryValue] | dict[str, Any]),
    ] = ()
    delete: Many[MemoryKey] = ()

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.put and not self.delete:
            raise ValueError("It changes nothing. Give `put` or `delete`.")
        return self


class TicketEdit(Section):
    older_keys = {"key": "ticket", "status": "state", "by": "person"}  # noqa: RUF012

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
        return {
            key: value
            for key, value in self
            if key not in ("kind", "ticket", "person") and value not in (None, False)
        }

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.edits:
            raise ValueError(
                "It changes nothing. Give `state`, `assignee`, `title`, `body`, `labels` or `comment`."
            )
        return self


class DispatchChange(Section):
    kind: Literal["dispatch_change"]
    rules: Many[Dispatch]
    """In place of the scenario's. Their `nth` counts from the checkpoint."""


class DeadlineShift(Section):
    kind: Literal["deadline_shift"]
    by: Length
    """With a minus sign, the run ends sooner."""
    sooner: bool = False

    @classmethod
    def fill_in(cls, given: dict[str, Any]) -> dict[str, Any]:
        by = given.get("by")
        if isinstance(by, str) and by.strip().startswith(("-", "+")):
            return {"sooner": by.strip()[0] == "-", **given, "by": by.strip()[1:]}
        return given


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
    older_keys = {"changes": "overrides"}  # noqa: RUF012

    overrides: Many[_Change] = Field(default=())
