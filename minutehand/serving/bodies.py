"""What the control API takes and gives. Its OpenAPI document is made from these."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, RootModel, model_validator

from minutehand.files.scenario.happenings import Happening
from minutehand.model.fields import Length, Moment, Section, Text


class Seed(Section):
    scenario: str | dict[str, Any] | None = Field(
        None,
        description="A scenario, or the text of its file. By default, the one that this world began from.",
    )
    speed: Annotated[float, Field(ge=0, le=1_000_000)] | None = Field(
        None, description="Simulated seconds for each real one. By default, as in this world."
    )


class Advance(Section):
    """Give one of the two."""

    by: Length | None = Field(None, examples=["3 hours"])
    to: Moment | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.by is None) == (self.to is None):
            raise ValueError("Give either `by` or `to`.")
        return self


class Act(RootModel[Happening]):
    """An entry of a scenario's `happenings`, with no `after`."""


class Query(Section):
    sql: Text = Field(examples=["SELECT * FROM messages"])


class _ModelUse(BaseModel):
    real_model_calls: int = Field(description="The calls that reached a real model.")
    real_input_tokens: int
    real_output_tokens: int


class Standing(_ModelUse):
    """Model calls and tokens are those of all the runs on this port, and of the worlds that were opened from it."""

    run_id: str
    name: str
    now: str
    ends_at: str
    speed: float
    url: str = Field(description="A provider's name follows it, or `/_minutehand`.")
    providers: list[str]
    environment: dict[str, str] = Field(
        description="What a client needs to use this world as its proxy."
    )


class Finding(BaseModel):
    check: str
    severity: Literal["fail", "review", "note"]
    at: str
    message: str
    held_to: str
    evidence: list[int]
    ours: bool = Field(description="It is about a gap in the simulation, and not about the agent.")


class Findings(_ModelUse):
    run_id: str
    verdict: Literal["passed", "failed", "inconclusive"]
    findings: list[Finding]


class Rows(RootModel[list[dict[str, Any]]]):
    """`minutehand query --schema` lists the columns."""


class Problem(BaseModel):
    error: str
