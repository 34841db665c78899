"""Buttons and slash commands, and the app's answers to them."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from minutehand.fake import Call, Doc, Refusal, Response, Result, on_move
from minutehand.generated import slack as api
from minutehand.model.acts import AGENT, Changed, Decided, Said
from minutehand.model.moves import Choose, Command
from minutehand.overrides.slack import links, views
from minutehand.overrides.slack.events import event_ts
from minutehand.overrides.slack.messages import (
    GONE,
    content_of,
    find,
    item,
    messages,
    next_ts,
    send,
    whisper,
)
from minutehand.overrides.slack.store import (
    DOMAIN,
    direct,
    is_direct,
    me,
    named_channel,
    slack_id,
    team_id,
    user_id,
)
from minutehand.overrides.slack.text import buttons_in, markup_of, plain
from minutehand.overrides.slack.triggers import begin, hand_over, interact, response_url

RESPONSES = 5
RESPONSE_SECONDS = 1800


@on_move(Choose)
def press(call: Call, move: Choose) -> None:
    where, _, ts = move.item.partition("/")
    channel = call["channels"].need(where)
    fleeting = call["ephemeral"].get(move.item)
    message = fleeting or find(call, channel, ts) or {}
    found = (
        pair
        for pair in _buttons(message)
        if next(buttons_in(pair[1])).casefold() == move.choice.casefold()
    )
    holder, button = next(found, (None, None))
    if not holder or not button:
        raise Refusal("not_found", f"the message has no button `{move.choice}` by then")
    interaction = begin(call, move.text or move.choice, channel=where, ts=ts)
    items = (f"choice/{interaction['key']}",)
    call.emit(Decided(by=move.by, item=move.item, choice=move.choice, shown_as=items[0]))
    payload: Doc = {"channel": {"id": where, "name": _name(channel)}}
    payload["response_url"] = response_url(call, "actions", interaction)
    if "callback_id" in holder:  # an attachment's button, from before Block Kit
        payload |= {
            "type": "interactive_message",
            "callback_id": holder["callback_id"],
            "actions": [button],
        }
        payload |= {"action_ts": event_ts(call), "message_ts": ts} | (
            {} if fleeting else {"original_message": message}
        )
    else:
        ids = {
            "block_id": holder.get("block_id", slack_id("", holder)),
            "action_id": slack_id("", button),
        }
        container = {
            "type": "message",
            "message_ts": ts,
            "channel_id": where,
            "is_ephemeral": bool(fleeting),
        }
        container |= {"thread_ts": message["thread_ts"]} if message.get("thread_ts") else {}
        payload |= {
            "type": "block_actions",
            "actions": [ids | button | {"action_ts": event_ts(call)}],
        }
        payload |= {"container": container, "state": {"values": {}}} | (
            {} if fleeting else {"message": message}
        )
    interact(call, interaction, payload, items)
    if isinstance(button.get("url"), str):
        links.follow(call, button["url"], items)


@on_move(Command)
def command(call: Call, move: Command) -> None:
    if move.channel:
        channel = named_channel(call, move.channel)
    else:
        channel = direct(call, [user_id(call)])
    messages(call, channel).put(ts := next_ts(call, channel), GONE)
    typed = f"{move.command} {move.text}".strip()
    if is_direct(channel):
        place = None
    else:
        place = f"#{channel['name']}"
    said = Said(
        by=move.by,
        item=item(channel, ts),
        where=channel["id"],
        text=typed,
        to=(AGENT,),
        place=place,
    )
    call.emit(said)
    interaction = begin(call, move.text or typed, channel=channel["id"], ts=None)
    body = {
        "team_id": team_id(call),
        "team_domain": DOMAIN,
        "user_id": me(call),
        "user_name": move.by,
    }
    body |= {
        "channel_id": channel["id"],
        "channel_name": _name(channel),
        "command": move.command,
        "text": move.text,
    }
    body |= {
        "is_enterprise_install": "false",
        "response_url": response_url(call, "commands", interaction),
    }
    hand_over(call, interaction, "command", "slash_commands", body, (said.item,))


@api.respond_to_action
@api.respond_to_command
def respond(call: Call, req: Any) -> Response:
    interaction = call["interactions"].get(req["key"])
    if not interaction:
        raise Refusal("plain", "invalid_token", status=404)
    if call.now.timestamp() - interaction["sent"] > RESPONSE_SECONDS:
        raise Refusal("plain", "expired_url", status=404)
    if interaction["responses"] >= RESPONSES:
        raise Refusal("plain", "used_url", status=404)
    call["interactions"].update(req["key"], responses=interaction["responses"] + 1)
    try:
        _respond(call, interaction, req)
    except Refusal as refusal:
        raise Refusal("plain", refusal.code, why=refusal.why) from None
    return Response(200, {"content-type": "text/plain"}, b"ok")


def answered(call: Call, result: Result) -> str | None:
    """Act on the body of an acknowledgement. Gives a sentence if the person was shown an error."""
    name = result.push.name
    interaction = call["interactions"].need(result.push.data["interaction"])
    if name == "block_actions":
        return None
    try:
        is_json = "json" in result.headers.get("content-type", "") and result.body.strip()
        if is_json:
            given = json.loads(result.body)
        else:
            given = result.body.decode()
        given = given if isinstance(given, dict) else {"text": str(given or "")}
        with call.state.transaction():
            if name == "view_submission":
                return views.answered(call, interaction, given)
            if given.get("text") or given.keys() & {"blocks", "attachments", "delete_original"}:
                _respond(call, interaction, given)
    except (
        Refusal,
        ValueError,
        TypeError,
        AttributeError,
    ) as error:  # nothing has checked this body's shape
        return f"Slack could not show the agent's answer to `{name}`: {error}."
    return None


def _respond(call: Call, interaction: Doc, given: Mapping[str, Any]) -> None:
    channel = call["channels"].need(interaction["channel"])
    ts = interaction["ts"]
    delete, replace = (
        str(given.get(name)).lower() for name in ("delete_original", "replace_original")
    )
    if not ts or (delete != "true" and replace == "false"):
        if given.get("response_type") == "in_channel":
            send(call, channel, given)
        elif delete != "true":
            whisper(call, channel, user_id(call, interaction["actor"]), given)
    elif fleeting := call["ephemeral"].get(key := item(channel, ts)):
        if delete == "true":
            now = {}
        else:
            now = content_of(given)
        call["ephemeral"].put(key, {"ts": ts, "thread_ts": fleeting["thread_ts"]} | now)
        if now:
            text = plain(call, markup_of(now))
        else:
            text = None
        call.emit(
            Changed(
                by=AGENT, item=key, kind="message", how="updated" if now else "deleted", text=text
            )
        )
    elif delete == "true":
        call.invoke(api.chat_delete, {"channel": channel["id"], "ts": ts})
    else:
        whole: Any = {"text": "", "attachments": [], **given, "channel": channel["id"], "ts": ts}
        call.invoke(api.chat_update, whole)


def _buttons(part: Any, holder: Doc | None = None) -> Iterator[tuple[Doc | None, Doc]]:
    """Each with the block or attachment that holds it."""
    if isinstance(part, dict) and part.get("type") == "button":
        yield holder, part
    elif isinstance(part, dict):
        for name in ("blocks", "attachments", "actions", "elements", "accessory"):
            yield from _buttons(part.get(name), part)
    elif isinstance(part, list):
        for inner in part:
            yield from _buttons(inner, holder)


def _name(channel: Doc) -> str:
    if channel["is_im"]:
        return "directmessage"
    return channel["name"]
