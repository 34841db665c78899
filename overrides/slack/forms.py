"""How a person fills in a modal: their words go into its text fields, and all else gets a plain value."""

import re

from minutehand.fake import Call, Doc
from minutehand.overrides.slack import store


def fill_in(call: Call, blocks: list[Doc], words: str) -> Doc:
    """The `state.values` of a view that a person has filled in with these words."""
    values = {}
    for block in blocks:
        element = block.get("element")
        if block.get("type") != "input" or not isinstance(element, dict):
            continue
        action_id = element.get("action_id", store.slack_id("", block["block_id"]))
        values[block["block_id"]] = {action_id: _element_state(call, element, words)}
    return values


def _element_state(call: Call, element: Doc, words: str) -> Doc:
    """One input's state. An initial value stays, unless the person's words are meant for this input."""
    kind = str(element.get("type"))
    field, value = _field_and_value(call, kind.removeprefix("multi_"), element, words)
    if kind.startswith("multi_") or kind == "checkboxes":
        field = f"{field}s"
        value = [value] if value else []
    is_chosen = kind.endswith(("static_select", "buttons")) and _is_named(value, words)
    is_from_words = kind == "plain_text_input" or is_chosen
    initial = element.get("initial_" + field.removeprefix("selected_"))
    if initial is not None and not is_from_words:
        value = initial
    return {"type": kind, field: value}


def _field_and_value(call: Call, kind: str, element: Doc, words: str) -> tuple[str, object]:
    """The field in which this kind of input holds its value, and what the person puts there."""
    match kind:
        case "static_select" | "external_select" | "radio_buttons" | "checkboxes":
            return "selected_option", _choose_option(element, words)
        case "users_select":
            return "selected_user", store.me(call)
        case "conversations_select":
            return "selected_conversation", store.named_channel(call, "general")["id"]
        case "channels_select":
            return "selected_channel", store.named_channel(call, "general")["id"]
        case "datepicker":
            return "selected_date", f"{call.now:%Y-%m-%d}"
        case "timepicker":
            return "selected_time", f"{call.now:%H:%M}"
        case "datetimepicker":
            return "selected_date_time", store.seconds(call)
        case "number_input":
            number = re.search(r"\d+", words)
            return "value", number[0] if number else element.get("min_value", "1")
        case "email_text_input":
            user = store.users(call).need(store.me(call))
            return "value", user["profile"].get("email")
        case "rich_text_input":
            section = {"type": "rich_text_section", "elements": [{"type": "text", "text": words}]}
            return "rich_text_value", {"type": "rich_text", "elements": [section]}
    return "value", words


def _choose_option(element: Doc, words: str) -> object:
    """The first option that the words name, or else the first of all."""
    options = []
    for group in element.get("option_groups") or [element]:
        options.extend(group.get("options", ()))
    for option in options:
        if _is_named(option, words):
            return option
    return options[0] if options else None


def _is_named(option: object, words: str) -> bool:
    if not isinstance(option, dict):
        return False
    label = option.get("text", {}).get("text")
    if not label:
        return False
    return bool(re.search(rf"(?<!\w){re.escape(label)}(?!\w)", words, re.IGNORECASE))
