"""The agent file's `model`: the real one, or a script that answers in its place."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from minutehand.files.aliases import ALIASES
from minutehand.model.fields import Choice, Json, Length, Many, Section, Text


class When(Section):
    """All that is given must hold. Texts are looked for in any letter case, and names must be equal."""

    short_for = "last"

    last: Many[Text] = ()
    """In the last message, whoever it is from."""
    user: Many[Text] = ()
    """In the user's latest message."""
    system: Many[Text] = ()
    anywhere: Many[Text] = ()
    offers: Many[Text] = ()
    """Tools that the call offers."""
    forces: Text | None = None
    """The tool that must be called, or the schema that the answer must follow."""
    result_of: Text | None = None
    """The prompt ends with this tool's result. `any` stands for every tool."""
    result: Many[Text] = ()
    """In the tool results with which the prompt ends."""


class ToolUse(Section):
    """A tool call in a scripted answer."""

    second_names = ALIASES["scripted tool call"]
    short_for = "name"

    name: Text
    arguments: dict[str, Json] = Field(default_factory=dict)


class Entry(Section):
    """One scripted answer, and the calls that get it."""

    short_for = "say"

    when: When | None = None
    say: Annotated[str | Json, Field(union_mode="left_to_right")] = None
    """Keys or a list are sent as JSON, for a call that wants structured output."""
    call: Many[ToolUse] = ()
    takes: Length | None = None

    @model_validator(mode="after")
    def _answers(self) -> Self:
        if self.say is None and not self.call:
            raise ValueError("This entry gives no answer. Add `say: ...` or `call: ...`.")
        return self


class Model(Section):
    """The agent's model: the real one, or a script that answers in its place."""

    short_for = "kind"

    kind: Annotated[Literal["real", "script"], Choice] = "script"
    script: Many[Entry] = ()
    takes: Length | None = None
    """How long each scripted answer takes on the simulated clock."""

    @model_validator(mode="after")
    def _one_or_other(self) -> Self:
        if self.kind == "real" and (self.script or self.takes):
            raise ValueError("A real model has no `script` or `takes`. Write `model: real` alone.")
        if self.kind == "script" and not self.script:
            raise ValueError(
                "There is no script. Write `model: real`, or `model: {script: [{say: OK}]}`."
            )
        return self


def dummy_keys(model: Model | None) -> dict[str, str]:
    """The API keys to put into the agent's environment.

    An SDK refuses to start with no key, and a model that is not real needs no real one.
    """
    names = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY")
    if model and model.kind == "real":
        return {}
    return dict.fromkeys(names, "sk-minutehand-dummy-key")
