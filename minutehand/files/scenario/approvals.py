"""Approvals, and the acts that wait on them."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from minutehand.model.fields import (
    ChannelName,
    Many,
    PersonKey,
    ProviderName,
    Section,
    Text,
    spelling,
)

_DECISIONS = {
    "approves": "approve",
    "approved": "approve",
    "rejects": "reject",
    "rejected": "reject",
}


class Guard(Section):
    """An act is guarded when it matches every key that is given."""

    provider: ProviderName | None = None
    operation: Text | None = None
    item: Text | None = None
    """A scenario's key for it, the vendor's, or its title. `*` stands for any text."""
    becomes: Text | None = None
    """A state, or `created`, `updated`, `deleted` or `done`."""
    channel: ChannelName | None = None
    to: PersonKey | None = None
    host: Text | None = None
    method: Text | None = None
    path: Text | None = None

    @property
    def is_on_acts(self) -> bool:
        """Whether it goes by what a call did, and not by the call itself."""
        return bool(self.item or self.becomes or self.channel or self.to)

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.operation or self.host or self.is_on_acts):
            raise ValueError(
                "This guard names no act. Give `operation`, or `item` and `becomes`, or `host`."
            )
        if self.is_on_acts and (self.host or self.method or self.path):
            raise ValueError("This guard mixes an item with an address. Make it two guards.")
        return self


def _decision(written: Any) -> str:
    word = spelling(written)
    return _DECISIONS.get(word, word)


_Decision = Annotated[Literal["approve", "reject", "never"], BeforeValidator(_decision)]


class Approval(Section):
    """A decision that one person makes when the agent asks, and the acts that wait on it."""

    key: Text
    by: PersonKey
    about: Many[Text] = ()
    """A request to the approver that holds one of these asks for it. By default, any request for their approval."""
    decision: _Decision = "approve"
    guards: Many[Guard] = ()
