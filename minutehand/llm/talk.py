"""What is said to a model and by it, in words that belong to no vendor."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

type Doc = dict[str, Any]


class ToolCall(NamedTuple):
    id: str
    name: str
    arguments: str
    """JSON."""


class Tool(NamedTuple):
    name: str
    description: str = ""
    parameters: Doc | None = None


class Turn(NamedTuple):
    role: str
    """`system`, `user`, `assistant` or `tool`."""
    text: str
    calls: tuple[ToolCall, ...] = ()
    answers: str = ""
    """For a tool's result, the id of its call."""


@dataclass(frozen=True)
class Prompt:
    turns: list[Turn]
    tools: list[Tool] = field(default_factory=list)
    forced: str | None = None
    """The name of the tool that must be called, or of the schema that the answer must follow."""


@dataclass(frozen=True, kw_only=True)
class Reply:
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    input_tokens: int | None = None
    """Cached ones too."""
    output_tokens: int | None = None
    """Those spent on thinking too."""
    id: str = ""
    model: str = ""
    created: int = 0

    @property
    def total_tokens(self) -> int:
        return (self.input_tokens or 0) + (self.output_tokens or 0)


def text_of(content: Any) -> str:
    """The words of a content that is text, or a list of parts."""
    if isinstance(content, list):
        return "\n".join(part["text"] for part in content if part.get("text"))
    return str(content or "")


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def only_tool(tools: list[Tool], required: bool) -> str | None:
    """To require some tool, and offer one, is to force it."""
    if required and len(tools) == 1:
        return tools[0].name
    return None


def event_stream(events: list[Doc]) -> str:
    """Server-sent events. Those with a `type` are named after it."""
    return "".join(
        (f"event: {one['type']}\n" if "type" in one else "") + f"data: {json.dumps(one)}\n\n"
        for one in events
    )
