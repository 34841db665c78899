"""What a person's press, command or form hands the app: a payload, a trigger id and a response URL."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Unpack

from minutehand.fake import Call, Doc, Push, Refusal
from minutehand.overrides.slack import store
from minutehand.overrides.slack.store import (
    APP,
    DOMAIN,
    VERIFICATION,
    Channel,
    Interaction,
    Origin,
    me,
    slack_id,
    team_id,
)
from minutehand.overrides.slack.text import button_label

TRIGGER_SECONDS = 3


class Button(NamedTuple):
    """A button, and the message that it is on."""

    element: Doc
    holder: Doc
    """The block or attachment that holds it."""
    channel: Channel
    message: Mapping[str, Any]
    is_ephemeral: bool


def begin(call: Call, words: str, **origin: Unpack[Origin]) -> Interaction:
    """Store a new interaction of the caller's. `words` are what they will write if a form opens."""
    key = call.new_id("", 32, "0123456789abcdef")
    interaction: Interaction = {
        "key": key,
        "trigger_id": f"{store.seconds(call)}.{call.count('triggers')}.{key}",
        "actor": call.actor,
        "words": words,
        "sent": 0,
        "responses": 0,
        **origin,
    }
    return store.interactions(call).put(key, interaction)


def use_trigger(call: Call, trigger_id: str) -> Interaction:
    """Return a trigger's interaction. A trigger works once, and only just after it was sent."""
    key = trigger_id.rpartition(".")[2]
    interaction = store.interactions(call).need(key, "invalid_trigger_id")
    if interaction.get("exchanged"):
        raise Refusal("exchanged_trigger_id")
    if call.now.timestamp() - interaction["sent"] > TRIGGER_SECONDS:
        raise Refusal("expired_trigger_id")
    return store.interactions(call).put(key, {**interaction, "exchanged": True})


def need_button(call: Call, item: str, label: str) -> Button:
    """Find a message's button by its label, in any letter case."""
    channel_id, _, ts = item.partition("/")
    channel = store.channels(call).need(channel_id)
    ephemeral = call["ephemeral"].get(item)
    message = ephemeral or store.find_message(call, channel, ts) or {}
    for holder, element in _buttons(message, {}):
        if button_label(element).casefold() == label.casefold():
            return Button(element, holder, channel, message, bool(ephemeral))
    raise Refusal("not_found", f"the message has no button `{label}` by then")


def send_press(
    call: Call, interaction: Interaction, button: Button, items: tuple[str, ...]
) -> None:
    payload = {
        "channel": {"id": button.channel["id"], "name": _channel_name(button.channel)},
        "response_url": _response_url(call, "actions", interaction),
    }
    if "callback_id" in button.holder:
        payload.update(_attachment_action(call, button))
    else:
        payload.update(_block_action(call, button))
    send_payload(call, interaction, payload, items)


def send_command(
    call: Call, interaction: Interaction, channel: Channel, command: str, text: str, item: str
) -> None:
    body = {
        "team_id": team_id(call),
        "team_domain": DOMAIN,
        "user_id": me(call),
        "user_name": call.actor,
        "channel_id": channel["id"],
        "channel_name": _channel_name(channel),
        "command": command,
        "text": text,
        "is_enterprise_install": "false",
        "response_url": _response_url(call, "commands", interaction),
    }
    _push(call, interaction, "command", "slash_commands", body, (item,))


def send_payload(
    call: Call, interaction: Interaction, payload: Doc, items: tuple[str, ...]
) -> None:
    """Push an interactive payload, with who it comes from."""
    user = store.users(call).need(me(call))
    team = team_id(call)
    body = {
        **payload,
        "user": {"id": user["id"], "username": user["name"], "name": user["name"], "team_id": team},
        "team": {"id": team, "domain": DOMAIN},
        "enterprise": None,
        "is_enterprise_install": False,
    }
    _push(call, interaction, payload["type"], "interactive", body, items)


def _push(
    call: Call,
    interaction: Interaction,
    name: str,
    envelope: str,
    fields: Doc,
    items: tuple[str, ...],
) -> None:
    inbound = call.inbound
    if not inbound:
        return
    trigger_id = interaction["trigger_id"]
    body = {**fields, "token": VERIFICATION, "api_app_id": APP, "trigger_id": trigger_id}
    url = None
    if inbound["delivery"] == "request_url":
        url = inbound["interactivity_url"]
    data = {"envelope": envelope, "interaction": interaction["key"]}
    call.push(Push(name=name, id=trigger_id, body=body, items=items, url=url, data=data))


def _attachment_action(call: Call, button: Button) -> Doc:
    """The payload's fields for an attachment's button, from before Block Kit."""
    fields = {
        "type": "interactive_message",
        "callback_id": button.holder["callback_id"],
        "actions": [button.element],
        "action_ts": store.now_ts(call),
        "message_ts": button.message["ts"],
    }
    if not button.is_ephemeral:
        fields["original_message"] = button.message
    return fields


def _block_action(call: Call, button: Button) -> Doc:
    """The payload's fields for a Block Kit button. Slack makes up the ids that the app left out."""
    action = {
        "block_id": button.holder.get("block_id", slack_id("", button.holder)),
        "action_id": slack_id("", button.element),
        **button.element,
        "action_ts": store.now_ts(call),
    }
    container = {
        "type": "message",
        "message_ts": button.message["ts"],
        "channel_id": button.channel["id"],
        "is_ephemeral": button.is_ephemeral,
    }
    if button.message.get("thread_ts"):
        container["thread_ts"] = button.message["thread_ts"]
    fields: Doc = {
        "type": "block_actions",
        "actions": [action],
        "container": container,
        "state": {"values": {}},
    }
    if not button.is_ephemeral:
        fields["message"] = button.message
    return fields


def _buttons(part: object, holder: Doc) -> Iterator[tuple[Doc, Doc]]:
    """Each button in a part of a message, after the block or attachment that holds it."""
    if isinstance(part, list):
        for inner in part:
            yield from _buttons(inner, holder)
    elif isinstance(part, dict):
        if part.get("type") == "button":
            yield holder, part
            return
        for name in ("blocks", "attachments", "actions", "elements", "accessory"):
            yield from _buttons(part.get(name), part)


def _response_url(call: Call, kind: str, interaction: Interaction) -> str:
    return f"https://hooks.slack.com/{kind}/{team_id(call)}/1/{interaction['key']}"


def _channel_name(channel: Channel) -> str:
    return channel.get("name", "directmessage")
