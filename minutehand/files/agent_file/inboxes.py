"""Work that waits on a person in the agent's own product: how to find it, and how to decide it."""

import json
import re
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Annotated, Any, Self
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from minutehand.files.scenario.inbound import Url
from minutehand.model.durations import parse_duration
from minutehand.model.errors import suggest
from minutehand.model.fields import Json, Length, Many, Section, Text
from minutehand.model.pushes import is_local

_SLOT = re.compile(r"\{([A-Za-z_][\w.-]*)\}")
_SLOT_NAME = re.compile(r"id|choice|text|credential|item|(?:item|person)\..+")
_OF_A_PERSON = ("person.key", "person.name", "person.email", "credential")
_OF_A_DECISION = (*_OF_A_PERSON, "id", "choice", "text", "item")


def field_at(value: Any, path: str) -> Any:
    """What a path such as `data.steps.0.id` leads to, or None."""
    for step in filter(None, path.split(".")):
        if isinstance(value, list):
            value = {str(place): entry for place, entry in enumerate(value)}
        if not isinstance(value, Mapping):
            return None
        value = value.get(step)
    return value


def as_text(value: Any) -> str:
    """Text as it stands, None as nothing, and anything else as JSON."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    return json.dumps(value, ensure_ascii=False)


def fill(template: str, values: Mapping[str, Any], escape: Callable[[str], str] = str) -> str:
    """Replace each `{slot}` with its value. It is one pass, so that braces in a value stay as they are."""
    return _SLOT.sub(lambda slot: escape(as_text(field_at(values, slot[1]))), template)


def fill_json(template: Any, values: Mapping[str, Any]) -> Any:
    """Fill the slots all through a JSON value. A text that is one slot and no more takes the value's own type."""
    if isinstance(template, dict):
        return {key: fill_json(inner, values) for key, inner in template.items()}
    if isinstance(template, list):
        return [fill_json(inner, values) for inner in template]
    if not isinstance(template, str):
        return template
    slot = _SLOT.fullmatch(template)
    if slot:
        return field_at(values, slot[1])
    return fill(template, values)


def _requoted(value: Any) -> Any:
    """Give back the slots that were written without quotes.

    YAML reads an unquoted `{item.id}` as a mapping with one empty key.
    """
    if isinstance(value, list):
        return [_requoted(entry) for entry in value]
    if not isinstance(value, dict):
        return value
    if len(value) == 1:
        [(key, inner)] = value.items()
        if not inner and _SLOT_NAME.fullmatch(str(key)):
            return f"{{{key}}}"
    return {key: _requoted(inner) for key, inner in value.items()}


def _check_slots(where: str, template: str, known: tuple[str, ...]) -> None:
    has_an_item = "item" in known
    for name in _SLOT.findall(template):
        if name in known or (has_an_item and name.startswith("item.")):
            continue
        message = f"`{{{name}}}` means nothing in `{where}`. {suggest(name, known)}"
        if has_an_item:
            message += f" For a field of the item, write `{{item.{name}}}`."
        raise ValueError(message)


def _check_item_template(key: str, template: str) -> None:
    if not _SLOT.search(template):
        raise ValueError(
            f'`{key}` is the same for every item. Name a field, as in "{{item.{template}}}".'
        )
    _check_slots(key, template, ("item",))


def _on_its_machine(url: str) -> str:
    if not is_local(url) or "{" in urlsplit(url).netloc:
        raise ValueError(
            f"`{url}` is not on the agent's own machine. Write it like `http://localhost:8000/approvals`."
        )
    return url


class Endpoint(Section):
    """A request to the agent's own product. Its texts may hold slots."""

    short_for = "url"

    url: Annotated[Url, AfterValidator(_on_its_machine)]
    method: Annotated[Text, AfterValidator(str.upper)] | None = None
    """By default GET, or POST for a decision or with a body."""
    headers: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], str] = Field(default_factory=dict)
    body: Json = None

    @property
    def templates(self) -> str:
        """All of its texts that may hold slots, in one."""
        return json.dumps([self.url, self.headers, self.body])

    def address(self, values: Mapping[str, Any]) -> str:
        return fill(self.url, values, lambda text: quote(text, safe=""))

    def filled_headers(self, values: Mapping[str, Any]) -> dict[str, str]:
        """The headers with their slots filled, each on one line."""
        return {name: " ".join(fill(value, values).split()) for name, value in self.headers.items()}


def _choices(written: Any) -> Any:
    """A list stands for choices that are sent as they are shown."""
    if isinstance(written, list):
        return {str(choice): choice for choice in written}
    return written


class Inbox(Section):
    """Where work waits on a person in the agent's own product, and how it is decided."""

    name: Text = "inbox"
    list: Endpoint | None = None
    stream: Endpoint | None = None
    every: Length = parse_duration("1 hour")
    """How often to look while the agent shows no sign of work."""
    items: str = ""
    """The path to the items, in the answer or in each event."""
    where: dict[str, Json] = Field(default_factory=dict)
    id: Text = "{item.id}"
    text: Text = "{item}"
    to: str = ""
    """A person's key, name or address. By default, the approver."""
    choices: Annotated[
        dict[str, Json] | Text,
        BeforeValidator(_choices, json_schema_input_type=dict[str, Any] | tuple[str, ...] | str),
    ] = Field(default_factory=lambda: {"approve": "approve", "reject": "reject"})
    """What the person is shown and what is sent for each, or a slot that holds a list of them."""
    decide: Endpoint

    @classmethod
    def fill_in(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {key: _requoted(value) for key, value in values.items()}

    @model_validator(mode="after")
    def _can_work(self) -> Self:
        if bool(self.list) == bool(self.stream):
            raise ValueError("An inbox is listed or followed. Give either `list` or `stream`.")
        if self.every.nominal < timedelta(seconds=1):
            raise ValueError("`every` is below the limit of 1 second. Lengthen it.")
        _check_item_template("id", self.id)
        _check_item_template("text", self.text)
        if isinstance(self.choices, str):
            _check_item_template("choices", self.choices)
        _check_slots("to", self.to, ("item",))
        _check_slots("list" if self.list else "stream", self.source.templates, _OF_A_PERSON)
        _check_slots("decide", self.decide.templates, _OF_A_DECISION)
        if not {"choice", "text"} & set(_SLOT.findall(self.decide.templates)):
            raise ValueError(
                "`decide` would not say what was decided. Put `{choice}` or `{text}` into it."
            )
        return self

    @property
    def source(self) -> Endpoint:
        """The endpoint that gives the items."""
        source = self.list or self.stream
        assert source
        return source

    @property
    def is_personal(self) -> bool:
        """Whether each person has a list of their own."""
        return bool(_SLOT.search(self.source.templates))

    def offered(self, item: Any) -> dict[str, Any]:
        """The choices for an item: what the person is shown, and what is sent for each."""
        if not isinstance(self.choices, str):
            return self.choices
        choices = fill_json(self.choices, {"item": item})
        if not isinstance(choices, list):
            return {}
        return {as_text(choice): choice for choice in choices}


def _named_apart(inboxes: tuple[Inbox, ...]) -> tuple[Inbox, ...]:
    if len({inbox.name for inbox in inboxes}) < len(inboxes):
        raise ValueError("Two inboxes have the same `name`. Give each its own.")
    return inboxes


Inboxes = Annotated[Many[Inbox], AfterValidator(_named_apart)]
