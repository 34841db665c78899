"""A command's arguments as a tool's input, and back again."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import click
from mcp import types

STANDING = ("serve", "view")
_READING = {
    "runs",
    "findings",
    "trace",
    "explain",
    "diff",
    "query",
    "model-calls",
    "validate",
    "schema",
}
_READING |= {"scenarios", "provider-list", "completion"}
_TYPES = {"integer": "integer", "integer range": "integer", "seq": "integer", "boolean": "boolean"}
_TYPES |= {"float": "number", "float range": "number"}
_ARGUMENTS = {
    "command": 'The agent\'s command, a word an item, such as ["python", "agent.py"].',
    "world": "The path of a scenario file.",
    "seq": "An event's number.",
    "sql": "One SQLite SELECT over the run's views.",
}
_CURSOR = {
    "type": "string",
    "description": "An answer's `next_cursor`, to get its next page. Nothing is done again.",
}


@dataclass(frozen=True)
class Tool:
    words: tuple[str, ...]
    command: click.Command

    @property
    def name(self) -> str:
        return "-".join(self.words)

    @property
    def parameters(self) -> dict[str, click.Parameter]:
        named = {
            max(one.opts, key=len).lstrip("-").replace("-", "_"): one for one in self.command.params
        }
        return {name: one for name, one in named.items() if name != "json"}

    @property
    def input_schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: _described(name, one) for name, one in self.parameters.items()}
            | {"cursor": _CURSOR},
            "required": [name for name, one in self.parameters.items() if one.required],
            "additionalProperties": False,
        }

    def listed(self) -> types.Tool:
        stands = " It goes on in the background, until it is called again or this server ends."
        return types.Tool(
            name=self.name,
            description=inspect.cleandoc(self.command.help or "")
            + stands * (self.name in STANDING),
            input_schema=self.input_schema,
            annotations=types.ToolAnnotations(read_only_hint=self.name in _READING),
        )

    def command_line(self, given: Mapping[str, Any]) -> list[str]:
        """No value can be taken for an option: each is joined to its own, or comes after `--`."""
        options = []
        arguments = []
        for name, parameter in self.parameters.items():
            value = given.get(name, "last" if name == "run" and "sql" in given else [])
            if isinstance(value, list):
                values = value
            else:
                values = [value]
            flag = max(parameter.opts, key=len)
            if not isinstance(parameter, click.Option):
                arguments += map(str, values)
            elif parameter.is_flag:
                options += [flag] * (value is True)
            else:
                options += [f"{flag}={one}" for one in values]
        return [*self.words, "--json", *options, "--", *arguments]


def tools_of(group: click.Group, words: tuple[str, ...] = ()) -> Iterator[Tool]:
    """A subcommand's name is joined to its group's, as in `provider-list`."""
    for name, command in sorted(group.commands.items()):
        is_group = isinstance(command, click.Group)
        if name != "mcp" and (not is_group or command.invoke_without_command):
            yield Tool((*words, name), command)
        if is_group:
            yield from tools_of(command, (*words, name))


def _described(name: str, parameter: click.Parameter) -> dict[str, Any]:
    facts = parameter.to_info_dict()
    kind = parameter.type
    schema: dict[str, Any] = {"type": _TYPES.get(kind.name, "string")}
    limits = {"enum": "choices", "minimum": "min", "maximum": "max"}
    schema |= {
        ours: value
        for ours, theirs in limits.items()
        if (value := facts["type"].get(theirs)) is not None
    }
    if "enum" in schema:
        schema["enum"] = list(schema["enum"])
    if parameter.multiple or parameter.nargs == -1:
        schema = {"type": "array", "items": schema}
    elif isinstance(facts["default"], str | int | float):
        schema["default"] = facts["default"]
    if kind.name == "run":
        about = "A run's id, a unique prefix of it, or `last`."
    else:
        about = _ARGUMENTS.get(name)
    return schema | ({"description": words} if (words := facts.get("help") or about) else {})
