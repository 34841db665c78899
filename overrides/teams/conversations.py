"""Starting a conversation as a bot, and sending, changing and deleting its activities."""

from typing import NotRequired

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.generated import teams as api
from minutehand.model.acts import AGENT
from minutehand.overrides.microsoft import messages, store
from minutehand.overrides.microsoft.store import Conversation
from minutehand.overrides.teams.text import content_of


class CreatedConversation(api.CreateConversationResponse):
    activityId: NotRequired[str]


@api.create_conversation
def create_conversation(call: Call, req: api.CreateConversationRequest) -> CreatedConversation:
    activity = req.get("activity")
    members = req.get("members") or []
    channel_id = _named_channel(req)
    if channel_id:
        conversation = store.need_joined(call, channel_id)
        if not activity:
            raise Refusal("invalid", "A conversation in a channel starts with an activity.")
    elif len(members) == 1:
        person = store.need_actor(call, members[0]["id"])
        conversation = store.direct_chat(call, AGENT, person)
    else:
        detail = "A bot can start a conversation only with one member, or in a channel."
        raise Refusal("invalid", detail)

    key = _send(call, conversation, activity, None) if activity else None
    answer: CreatedConversation = {"id": store.bot_conversation_id(conversation, key)}
    if key:
        answer["activityId"] = key
    return answer


@api.send_to_conversation
@api.reply_to_activity
def send_activity(
    call: Call, req: api.SendToConversationRequest | api.ReplyToActivityRequest
) -> api.SendToConversationResponse:
    conversation, root = _need_conversation(call, req["conversationId"])
    if conversation["kind"] == "channel" and not root:
        replied_to = call.params.get("activityId")
        if replied_to in store.messages(call, conversation):
            root = replied_to
    return {"id": _send(call, conversation, call.body, root)}


@api.update_activity
def update_activity(call: Call, req: api.UpdateActivityRequest) -> api.UpdateActivityResponse:
    conversation, _ = _need_conversation(call, req["conversationId"])
    messages.edit(call, conversation, req["activityId"], content_of(call, call.body))
    return {"id": req["activityId"]}


@api.delete_activity
def delete_activity(call: Call, req: api.DeleteActivityRequest) -> None:
    conversation, _ = _need_conversation(call, req["conversationId"])
    messages.delete(call, conversation, req["activityId"])


def _named_channel(req: api.CreateConversationRequest) -> str | None:
    channel_data = req.get("channelData") or {}
    channel = channel_data.get("channel") or {}
    return channel.get("id") or channel_data.get("teamsChannelId")


def _need_conversation(call: Call, name: str) -> tuple[Conversation, str | None]:
    """Find the conversation that a bot names, and the root of the thread. Only a channel has threads."""
    key, root = store.parse_bot_conversation_id(name)
    conversation = store.need_joined(call, key)
    if conversation["kind"] != "channel":
        return conversation, None
    return conversation, root


def _send(call: Call, conversation: Conversation, activity: Doc, root: str | None) -> str:
    """Post an activity, and return its id. One that leaves no message has an empty id."""
    _check_bot_may_write(call, conversation)
    for entity in activity.get("entities") or ():
        if entity.get("type") == "streaminfo":
            raise NotModelled("Streaming a message is not modelled.")
    kind = activity.get("type")
    if kind in ("typing", "trace"):
        return ""
    if not kind:
        raise Refusal("missing", "type: required")
    if kind != "message":
        raise NotModelled(f"An activity of the type `{str(kind)[:40]}` is not modelled.")
    message = messages.post(call, conversation, content_of(call, activity), root, as_bot=True)
    return message["id"]


def _check_bot_may_write(call: Call, conversation: Conversation) -> None:
    settings = call["settings"].get("bot")
    if not settings:
        return
    if settings["disabled"]:
        raise Refusal("BotDisabledByAdmin")
    is_blocked = any(actor in settings["blocked_by"] for actor in conversation["members"])
    if is_blocked and conversation["kind"] == "oneOnOne":
        raise Refusal("ConversationBlockedByUser")
