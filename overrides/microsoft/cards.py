"""A card's words and buttons, whether it is an Adaptive Card or one of the older kinds."""

import re
from collections.abc import Iterator

from minutehand.fake import Doc, NotModelled, load_json
from minutehand.overrides.microsoft.store import Message

_FIELDS_WITH_WORDS = ("title", "subtitle", "text", "label", "value")
_PRESSABLE = ("action.submit", "action.execute", "imback", "messageback", "invoke")
_UNSEEN = ("data", "tap", "selectAction", "msteams", "refresh", "choices", "value")
"""Fields that hold no part which a person sees."""


def cards_in(message: Message) -> list[object]:
    """A message's cards and suggested actions. Graph holds a card as text."""
    found: list[object] = []
    for attachment in message["attachments"]:
        content = attachment.get("content") or ""
        try:
            found.append(load_json(content.encode()))
        except ValueError:
            continue
    found.append(message.get("_suggested"))
    return found


def buttons(card: object) -> dict[str, Doc]:
    """The buttons that tell the bot of a press, by their titles."""
    found = {}
    for part in _parts(card):
        if _kind_of(part) in _PRESSABLE and part.get("title"):
            found[str(part["title"])] = part
    return found


def words(card: object) -> Iterator[str]:
    """The lines that a person reads, without the titles of `buttons`."""
    for part in _parts(card):
        kind = _kind_of(part)
        if kind in ("action.openurl", "openurl"):
            url = part.get("url") or part.get("value")
            yield f"{part.get('title', '')} ({url})"
        elif kind not in _PRESSABLE:
            values = [part.get(field) for field in _FIELDS_WITH_WORDS]
            texts = [value for value in values if isinstance(value, str)]
            if texts:
                yield " ".join(texts)


def fill_in(card: object, text: str) -> Doc:
    """A card's inputs, as a person who writes `text` leaves them."""
    inputs = {}
    for part in _parts(card):
        if not _kind_of(part).startswith("input.") or not part.get("id"):
            continue
        value = _entered_value(part, text) or part.get("value")
        if value:
            inputs[str(part["id"])] = value
    return inputs


def activity_for_press(button: Doc, inputs: Doc) -> Doc:
    """What a bot is sent when this button is pressed with these inputs filled in."""
    kind = _kind_of(button)
    if not kind.startswith("action."):
        return _activity_for_older_action(button, button.get("value"))
    data = button.get("data")
    value = {**data, **inputs} if isinstance(data, dict) else dict(inputs)
    if kind == "action.execute":
        action = {name: button[name] for name in ("type", "id", "title", "verb") if name in button}
        action["data"] = value
        return {
            "type": "invoke",
            "name": "adaptiveCard/action",
            "value": {"action": action, "trigger": "manual"},
        }
    # `Action.Submit` may stand for one of the older actions.
    older = value.pop("msteams", None)
    if isinstance(data, str):
        older = {"type": "imBack", "value": data}
    elif not isinstance(older, dict):
        older = {}
    return _activity_for_older_action(older, value)


def _activity_for_older_action(action: Doc, value: object) -> Doc:
    fixed = action.get("value")
    match _kind_of(action):
        case "task/fetch":
            raise NotModelled("A button that opens a dialog is not modelled.")
        case "imback":
            return {"type": "message", "text": str(fixed)}
        case "invoke":
            return {"type": "invoke", "value": fixed}
    if isinstance(value, dict) and isinstance(fixed, dict):
        value = fixed | value
    activity = {"type": "message", "value": value}
    if "text" in action:
        activity["text"] = action["text"]
    return activity


def _entered_value(field: Doc, text: str) -> object:
    """What a person who writes `text` puts into one input, if anything."""
    match _kind_of(field):
        case "input.text":
            return text
        case "input.number":
            number = re.search(r"\d+(?:\.\d+)?", text)
            return number[0] if number else None
        case "input.choiceset":
            return _chosen_value(field, text)
    return None


def _chosen_value(field: Doc, text: str) -> object:
    """The value of the first choice that the text names, or else of the first of all."""
    choices = [choice for choice in _parts(field.get("choices")) if "value" in choice]
    for choice in choices:
        if str(choice.get("title")).casefold() in text.casefold():
            return choice["value"]
    return choices[0]["value"] if choices else None


def _parts(value: object) -> Iterator[Doc]:
    """Every object in a card that a person can see, each before those inside it."""
    if isinstance(value, list):
        for inner in value:
            yield from _parts(inner)
    elif isinstance(value, dict):
        yield value
        for name, inner in value.items():
            if name not in _UNSEEN:
                yield from _parts(inner)


def _kind_of(part: Doc) -> str:
    return str(part.get("type")).lower()
