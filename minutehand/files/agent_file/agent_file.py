"""An agent file: how to start an agent, and what it is held to in every scenario."""

import shlex
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from minutehand.files.agent_file.cron import Cron
from minutehand.files.agent_file.inboxes import Inboxes
from minutehand.files.agent_file.model_script import Model
from minutehand.files.agent_file.outbound import Outbound, Reach, one_host_a_port
from minutehand.files.scenario.expectations import FollowUps
from minutehand.files.scenario.inbound import Inbounds
from minutehand.files.scenario.memory import Due
from minutehand.files.scenario.rules import Rule
from minutehand.model.fields import Many, Section, Text
from minutehand.model.wire import Request

Command = Annotated[
    tuple[str, ...],
    BeforeValidator(
        lambda given: shlex.split(given) if isinstance(given, str) else given,
        json_schema_input_type=str | list[str],
    ),
]


class Instructions(Section):
    short_for = "file"

    file: str = ""
    text: str = ""

    @model_validator(mode="after")
    def _one(self) -> Self:
        if bool(self.file) == bool(self.text):
            raise ValueError("Give either `file` or `text`.")
        return self


class AgentFile(Section):
    name: str = ""
    command: Command = ()
    env: dict[str, str] = Field(default_factory=dict)
    never_counts_sleeps: bool = False
    instructions: Many[Instructions] = ()
    model: Model | None = None
    cron: Cron | None = None
    due: Many[Due] = ()
    inbound: Inbounds = ()
    inboxes: Inboxes = ()
    outbound: Many[Outbound] = ()
    reach: Annotated[Many[Reach], AfterValidator(one_host_a_port)] = ()
    follow_ups: FollowUps | None = None
    assess: Many[Rule] = ()
    assess_off: Many[Text] = ()

    def outbound_for(self, request: Request) -> Outbound | None:
        """The most exact entry that covers it."""
        covering = (one for one in self.outbound if one.covers(request))
        return max(covering, key=lambda one: one.exactness, default=None)
