"""How a person fills in a modal: their words go into its text fields, and all else gets a plain value."""

import re
from typing import Any

from minutehand.fake import Call, Doc
from minutehand.overrides.slack.store import me, named_channel, seconds, slack_id


def filled(call: Call, blocks: list[Doc], words: str) -> Doc:
    """A view's `state.values`."""
    inputs = [
        one for one in blocks if one.get("type") == "input" and isinstance(one.get("element"), dict)
    ]
    return {
        block["block_id"]: {
            block["element"].get("action_id", slack_id("", block["block_id"])): _entry(
                call, block["element"], words
            )
        }
        for block in inputs
    }


def _entry(call: Call, element: Doc, words: str) -> Doc:
    kind = str(element.get("type"))
    field, value = _value(call, kind.removeprefix("multi_"), element, words)
    if kind.startswith("multi_") or kind == "checkboxes":
        field = f"{field}s"
        value = [value] if value else []
    initial = element.get("initial_" + field.removeprefix("selected_"))
    is_own = kind == "plain_text_input" or (
        kind.endswith(("static_select", "buttons")) and _is_named(value, words)
    )
    return {"type": kind, field: value if is_own or initial is None else initial}


def _value(call: Call, kind: str, element: Doc, words: str) -> tuple[str, Any]:
    match kind:
        case "static_select" | "external_select" | "radio_buttons" | "checkboxes":
            groups = element.get("option_groups") or [element]
            options = [option for group in groups for option in group.get("options", ())]
            return "selected_option", min(
                options, key=lambda option: not _is_named(option, words), default=None
            )
        case "users_select":
            return "selected_user", me(call)
        case "conversations_select" | "channels_select":
            return "selected_" + kind.removesuffix("s_select"), named_channel(call, "general")["id"]
        case "datepicker":
            return "selected_date", f"{call.now:%Y-%m-%d}"
        case "timepicker":
            return "selected_time", f"{call.now:%H:%M}"
        case "datetimepicker":
            return "selected_date_time", seconds(call)
        case "number_input":
            return "value", next(iter(re.findall(r"\d+", words)), element.get("min_value", "1"))
        case "email_text_input":
            return "value", call["users"].need(me(call))["profile"].get("email")
        case "rich_text_input":
            section = {"type": "rich_text_section", "elements": [{"type": "text", "text": words}]}
            return "rich_text_value", {"type": "rich_text", "elements": [section]}
    return "value", words


def _is_named(option: Any, words: str) -> bool:
    if isinstance(option, dict):
        label = option.get("text", {}).get("text")
    else:
        label = None
    return bool(label and re.search(rf"(?<!\w){re.escape(label)}(?!\w)", words, re.IGNORECASE))
