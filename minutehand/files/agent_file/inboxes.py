"""Work that waits on a person in the agent's own product: how to find it, and how to decide it."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from minutehand.files.scenario.inbound import Url
from minutehand.model.durations import parse_duration
from minutehand.model.errors import suggest
from minutehand.model.fields import Json, Length, Many, Section, Text
from minutehand.model.pushes import is_local
from minutehand.model.working_time import SLACK

_SLOT = re.compile(r"\{([A-Za-z_][\w.-]*)\}")
_OF_A_PERSON = ("person.key", "person.name", "person.email", "credential")
_OF_A_DECISION = (*_OF_A_PERSON, "id", "choice", "text", "item")


def field_at(value: Any, path: str) -> Any:
    """What a path such as `data.steps.0.id` leads to, or None."""
    for step in filter(None, path.split(".")):
        if isinstance(value, list):
            within = {str(place): one for place, one in enumerate(value)}
        else:
            within = value
        if isinstance(within, Mapping):
            value = within.get(step)
        else:
            value = None
    return value


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    return json.dumps(value, ensure_ascii=False)


def fill(template: str, values: Mapping[str, Any], escape: Callable[[str], str] = str) -> str:
    """In one pass, so that braces in a value stay as they are."""
    return _SLOT.sub(lambda slot: escape(as_text(field_at(values, slot[1]))), template)


def fill_json(template: Any, values: Mapping[str, Any]) -> Any:
    """A text that is one slot and no more takes the value's own type."""
    if isinstance(template, dict):
        return {key: fill_json(one, values) for key, one in template.items()}
    if isinstance(template, list):
        return [fill_json(one, values) for one in template]
    if not isinstance(template, str):
        return template
    slot = _SLOT.fullmatch(template)
    if slot:
        return field_at(values, slot[1])
    return fill(template, values)


def _requoted(given: Any) -> Any:
    """YAML reads an unquoted `{item.id}` as a mapping with one empty key."""
    if isinstance(given, dict) and len(given) == 1 and not any(given.values()):
        slot = f"{{{next(iter(given))}}}"
        if re.fullmatch(r"\{(?:id|choice|text|credential|item|(?:item|person)\..+)\}", slot):
            return slot
    if isinstance(given, dict):
        return {key: _requoted(one) for key, one in given.items()}
    if isinstance(given, list):
        return [_requoted(one) for one in given]
    return given


def _check_slots(where: str, template: str, known: tuple[str, ...]) -> None:
    for name in _SLOT.findall(template):
        if name not in known and not ("item" in known and name.startswith("item.")):
            if "item" in known:
                fix = f"For a field of the item, write `{{item.{name}}}`."
            else:
                fix = ""
            raise ValueError(
                f"`{{{name}}}` means nothing in `{where}`. {suggest(name, known)} {fix}".rstrip()
            )


def _on_its_machine(url: str) -> str:
    if not is_local(url) or "{" in urlsplit(url).netloc:
        raise ValueError(
            f"`{url}` is not on the agent's own machine. Write it like `http://localhost:8000/approvals`."
        )
    return url


class Endpoint(Section):
    short_for = "url"

    url: Annotated[Url, AfterValidator(_on_its_machine)]
    method: Annotated[Text, AfterValidator(str.upper)] | None = None
    """By default GET, or POST for a decision or with a body."""
    headers: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], str] = Field(default_factory=dict)
    body: Json = None

    @property
    def templates(self) -> str:
        return json.dumps([self.url, self.headers, self.body])

    def address(self, values: Mapping[str, Any]) -> str:
        return fill(self.url, values, lambda text: quote(text, safe=""))

    def filled_headers(self, values: Mapping[str, Any]) -> dict[str, str]:
        return {name: " ".join(fill(value, values).split()) for name, value in self.headers.items()}


def _choices(given: Any) -> Any:
    """A list stands for choices that are sent as they are shown."""
    if isinstance(given, list):
        return {str(one): one for one in given}
    return given


class Inbox(Section):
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
    def fill_in(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {key: _requoted(value) for key, value in given.items()}

    @model_validator(mode="after")
    def _can_work(self) -> Self:
        if bool(self.list) == bool(self.stream):
            raise ValueError("An inbox is listed or followed. Give either `list` or `stream`.")
        if self.every.nominal < SLACK / 60:
            raise ValueError("`every` is below the limit of 1 second. Lengthen it.")
        if isinstance(self.choices, str):
            own_choices = {"choices": self.choices}
        else:
            own_choices = {}
        for key, template in ({"id": self.id, "text": self.text} | own_choices).items():
            if not _SLOT.search(template):
                raise ValueError(
                    f'`{key}` is the same for every item. Name a field, as in "{{item.{template}}}".'
                )
            _check_slots(key, template, ("item",))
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
        source = self.list or self.stream
        assert source
        return source

    @property
    def is_personal(self) -> bool:
        """Whether each person has a list of their own."""
        return bool(_SLOT.search(self.source.templates))

    def offered(self, item: Any) -> dict[str, Any]:
        if not isinstance(self.choices, str):
            return self.choices
        own = fill_json(self.choices, {"item": item})
        if isinstance(own, list):
            return {as_text(one): one for one in own}
        return {}


def _named_apart(inboxes: tuple[Inbox, ...]) -> tuple[Inbox, ...]:
    if len({inbox.name for inbox in inboxes}) < len(inboxes):
        raise ValueError("Two inboxes have the same `name`. Give each its own.")
    return inboxes


Inboxes = Annotated[Many[Inbox], AfterValidator(_named_apart)]
