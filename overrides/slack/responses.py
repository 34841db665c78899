"""The app's answers to a press, a command or a form: in its acknowledgement, or later at the response URL."""

import json

from minutehand.fake import Call, Doc, Refusal, Response, Result
from minutehand.fake.documents import extended
from minutehand.generated import slack as api
from minutehand.model.acts import AGENT, Changed
from minutehand.overrides.slack import modals, store
from minutehand.overrides.slack.messages import Post, content_of, send, send_ephemeral
from minutehand.overrides.slack.store import Channel, Interaction
from minutehand.overrides.slack.text import markup_of, plain_text

MOST_RESPONSES = 5
RESPONSE_SECONDS = 1800


@api.respond_to_action
@api.respond_to_command
def respond(call: Call, req: api.RespondToActionRequest | api.RespondToCommandRequest) -> Response:
    interaction = store.interactions(call).get(req["key"])
    if not interaction:
        raise Refusal("plain", "invalid_token", status=404)
    if call.now.timestamp() - interaction["sent"] > RESPONSE_SECONDS:
        raise Refusal("plain", "expired_url", status=404)
    if interaction["responses"] >= MOST_RESPONSES:
        raise Refusal("plain", "used_url", status=404)
    store.interactions(call).update(req["key"], responses=interaction["responses"] + 1)
    try:
        _show_response(call, interaction, req)
    except Refusal as refusal:
        raise Refusal("plain", refusal.code, why=refusal.why) from None
    return Response(200, {"content-type": "text/plain"}, b"ok")


def apply_acknowledgement(call: Call, result: Result) -> str | None:
    """Act on the body of an acknowledgement. Return a sentence if the person was shown an error."""
    name = result.push.name
    interaction = store.interactions(call).need(result.push.data["interaction"])
    if name == "block_actions":
        return None
    try:
        body = _parse_body(result)
        with call.state.transaction():
            if name == "view_submission":
                return modals.apply_response_action(call, interaction, body)
            if body.get("text") or body.keys() & {"blocks", "attachments", "delete_original"}:
                _show_response(call, interaction, body)
    # Nothing has checked this body's shape.
    except (Refusal, ValueError, TypeError, AttributeError) as error:
        return f"Slack could not show the agent's answer to `{name}`: {error}."
    return None


def _parse_body(result: Result) -> Doc:
    """Read an acknowledgement. All but a JSON object is taken as the text of a message."""
    is_json = "json" in result.headers.get("content-type", "")
    if is_json and result.body.strip():
        body = json.loads(result.body)
    else:
        body = result.body.decode()
    if isinstance(body, dict):
        return body
    return {"text": str(body or "")}


def _show_response(call: Call, interaction: Interaction, post: Post) -> None:
    """Post a new message, or replace or delete the one whose button was pressed."""
    channel = store.channels(call).need(interaction.get("channel"))
    ts = interaction.get("ts")
    deletes = str(post.get("delete_original")).lower() == "true"
    replaces = str(post.get("replace_original")).lower() != "false"
    if ts and (deletes or replaces):
        _change_original(call, channel, ts, post, deletes)
    elif post.get("response_type") == "in_channel":
        send(call, channel, post)
    elif not deletes:
        send_ephemeral(call, channel, store.user_id(call, interaction["actor"]), post)


def _change_original(call: Call, channel: Channel, ts: str, post: Post, deletes: bool) -> None:
    item = store.item_of(channel, ts)
    if item in call["ephemeral"]:
        _change_ephemeral(call, item, post, deletes)
    elif deletes:
        call.invoke(api.chat_delete, {"channel": channel["id"], "ts": ts})
    else:
        replacement = {"text": "", "attachments": [], **post}
        edit: api.ChatUpdateRequest = extended(replacement, {"channel": channel["id"], "ts": ts})
        call.invoke(api.chat_update, edit)


def _change_ephemeral(call: Call, item: str, post: Post, deletes: bool) -> None:
    old = call["ephemeral"].need(item)
    place = {"ts": old["ts"], "thread_ts": old["thread_ts"]}
    if deletes:
        call["ephemeral"].put(item, place)
        call.emit(Changed(by=AGENT, item=item, kind="message", how="deleted"))
        return
    content = content_of(post)
    call["ephemeral"].put(item, {**place, **content})
    text = plain_text(call, markup_of(content))
    call.emit(Changed(by=AGENT, item=item, kind="message", how="updated", text=text))
