"""What people do unprompted. `key` names a post, ticket or document, so that a later happening can refer to it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from minutehand.files.aliases import ALIASES
from minutehand.files.scenario.initial_state import Share
from minutehand.files.scenario.templates import Template
from minutehand.model.durations import Duration
from minutehand.model.fields import (
    Actor,
    ByKind,
    ChannelName,
    Length,
    Many,
    PersonKey,
    ProviderName,
    Section,
    Text,
)


class _Happening(Section):
    second_names = ALIASES["happening"]

    provider: ProviderName | None = None
    """By default, where the thing that it refers to is."""
    person: PersonKey
    after: Length = Duration()


class Posts(_Happening):
    """A person writes a message."""

    kind: Literal["posts"]
    text: Template
    channel: ChannelName | None = None
    """By default, directly to the agent."""
    in_thread_of: Text | None = None
    subject: Text | None = None
    times: Annotated[int, Field(ge=1, le=10_000)] = 1
    """Post it so often. `{n}` in the text counts them."""
    key: Text | None = None


class Edits(_Happening):
    """A person changes the words of an earlier post."""

    kind: Literal["edits"]
    key: Text
    text: Template


class Deletes(_Happening):
    """A person deletes an earlier post."""

    kind: Literal["deletes"]
    key: Text


class Reacts(_Happening):
    """A person reacts to a message."""

    kind: Literal["reacts"]
    emoji: Text = "+1"
    key: Text | None = None
    """By default, the agent's latest message that the person can read."""


class Joins(_Happening):
    """A person joins a channel."""

    kind: Literal["joins"]
    channel: ChannelName


class AddsAgent(_Happening):
    """A person brings the agent into a channel."""

    kind: Literal["adds_agent"]
    channel: ChannelName


class OpensAgent(_Happening):
    """A person opens the agent's home tab or chat."""

    kind: Literal["opens_agent"]


class Commands(_Happening):
    """A person types a slash command."""

    kind: Literal["commands"]
    command: Text
    text: Template = ""
    channel: ChannelName | None = None


class OnTicket(_Happening):
    """Changes the ticket that `key` or `title` names. With a new `title`, opens one."""

    second_names = ALIASES["happening on a ticket"]

    kind: Literal["ticket"]
    key: Text | None = None
    project: Text = "Work"
    title: Template | None = None
    body: Template | None = None
    assignee: Actor | None = None
    state: Text | None = None
    labels: Many[Text] | None = None
    comment: Template | None = None
    delete: bool = False

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if not self.key and not self.title:
            raise ValueError("It names no ticket. Give the `key` or the `title`.")
        return self


class OnDocument(_Happening):
    """Changes the document that `key` or `title` names. With a new `title`, writes one."""

    second_names = ALIASES["happening on a document"]

    kind: Literal["document"]
    key: Text | None = None
    title: Text | None = None
    text: Template | None = None
    folder: Text | None = None
    shared_with: Many[Share] = ()
    comment: Template | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if not self.key and not self.title:
            raise ValueError("It names no document. Give the `key` or the `title`.")
        return self


AnyHappening = (
    Posts
    | Edits
    | Deletes
    | Reacts
    | Joins
    | AddsAgent
    | OpensAgent
    | Commands
    | OnTicket
    | OnDocument
)
Happening = Annotated[AnyHappening, *ByKind]
