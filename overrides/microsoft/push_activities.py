"""The activities that Teams sends to a bot."""

from string import digits

from minutehand.fake import Call, Doc, Push
from minutehand.fake.accounts import account
from minutehand.fake.markup import html_text
from minutehand.model.acts import AGENT, Changed, Said
from minutehand.model.moments import stamp
from minutehand.model.pushes import INBOUND
from minutehand.overrides.microsoft import store
from minutehand.overrides.microsoft.store import TENANT, Conversation, Message
from minutehand.overrides.microsoft.views import bot_account, bot_team

SERVICE_URL = "https://smba.trafficmanager.net/teams/"
TYPES = (
    "message",
    "invoke",
    "conversationUpdate",
    "messageUpdate",
    "messageDelete",
    "messageReaction",
)
CONSENTS = {"channel": "ChannelMessage.Read.Group", "group": "ChatMessage.Read.Chat"}
"""With these, a bot hears messages that do not mention it."""
EVENTS = (*TYPES, *CONSENTS.values())
"""All that an agent file may list as `events`."""
_CONVERSATION_TYPES = {"oneOnOne": "personal", "group": "groupChat", "channel": "channel"}


def send(
    call: Call,
    conversation: Conversation,
    activity: Doc,
    root: str | None = None,
    items: tuple[str, ...] = (),
    **data: str,
) -> None:
    """Push an activity of the caller's, if the bot wants its type and is in the conversation."""
    if activity["type"] not in _wanted_types(call):
        return
    if AGENT not in store.members_of(call, conversation):
        return
    key = call.new_id("f:", 19, digits)
    body = {
        "id": key,
        "timestamp": stamp(call.now),
        "channelId": "msteams",
        "serviceUrl": SERVICE_URL,
        "from": bot_account(call, call.actor),
        "recipient": bot_account(call, AGENT),
        "conversation": _conversation_account(conversation, root),
        "locale": "en-US",
        "localTimezone": account(call)["timezone"],
        **activity,
        "channelData": _channel_data(call, conversation, activity),
    }
    push = Push(
        provider="teams",
        name=activity["type"],
        id=key,
        body=body,
        items=items,
        news=not items,
        data=data,
    )
    call.push(push)


def announce_member(call: Call, conversation: Conversation, actor: str) -> None:
    """Tell the bot that the caller has added somebody, perhaps the bot itself."""
    channel_data = {}
    if conversation["kind"] == "channel":
        channel_data["eventType"] = "teamMemberAdded"
    activity = {
        "type": "conversationUpdate",
        "membersAdded": [bot_account(call, actor)],
        "channelData": channel_data,
    }
    send(call, conversation, activity)


def announce_act(
    call: Call, act: Said | Changed, conversation: Conversation, message: Message
) -> None:
    """Tell the bot what a person did to a message."""
    call = call.acting_as(act.by)
    match act:
        case Changed(kind="reaction"):
            activity = _reaction_activity(message, act.fields["name"])
        case Changed(how="deleted"):
            activity = _deletion_activity(call, conversation, message)
        case Changed():
            activity = _edit_activity(call, conversation, message)
        case Said():
            activity = _message_activity(call, conversation, message)
    if activity:
        send(call, conversation, activity, store.root_id(message), (act.item,))


def _reaction_activity(message: Message, name: str) -> Doc | None:
    if not store.is_from_bot(message):
        return None
    return {
        "type": "messageReaction",
        "reactionsAdded": [{"type": name}],
        "replyToId": message["id"],
    }


def _deletion_activity(call: Call, conversation: Conversation, message: Message) -> Doc | None:
    # Deleting has blanked the mentions.
    before = store.messages(call, conversation).previous(message["id"]) or message
    if not _bot_hears(call, conversation, _mentions(call, before)):
        return None
    return {
        "type": "messageDelete",
        "id": message["id"],
        "channelData": {"eventType": "softDeleteMessage"},
    }


def _edit_activity(call: Call, conversation: Conversation, message: Message) -> Doc | None:
    activity = _message_activity(call, conversation, message)
    if not activity:
        return None
    return {**activity, "type": "messageUpdate", "channelData": {"eventType": "editMessage"}}


def _message_activity(call: Call, conversation: Conversation, message: Message) -> Doc | None:
    mentions = _mentions(call, message)
    if not _bot_hears(call, conversation, mentions):
        return None
    entities = []
    for name, actor in mentions:
        mentioned = bot_account(call, actor)
        entities.append({"type": "mention", "text": f"<at>{name}</at>", "mentioned": mentioned})
    return {
        "type": "message",
        "id": message["id"],
        "text": html_text(message["body"]["content"], keep_tags=["at"]),
        "textFormat": "plain",
        "entities": entities,
    }


def _mentions(call: Call, message: Message) -> list[tuple[str, str]]:
    """The text and the actor of each mention of somebody who has an account."""
    found = []
    for mention in message["mentions"]:
        actor = store.mentioned_actor(call, mention)
        if actor:
            found.append((mention["mentionText"], actor))
    return found


def _bot_hears(call: Call, conversation: Conversation, mentions: list[tuple[str, str]]) -> bool:
    """Whether a message reaches the bot: in a direct chat, with consent, or by mentioning it."""
    consent = CONSENTS.get(conversation["kind"])
    if not consent or consent in _listed_events(call):
        return True
    return AGENT in dict(mentions).values()


def _conversation_account(conversation: Conversation, root: str | None) -> Doc:
    fields: Doc = {
        "id": store.bot_conversation_id(conversation, root),
        "tenantId": TENANT,
        "conversationType": _CONVERSATION_TYPES[conversation["kind"]],
    }
    if conversation["kind"] != "oneOnOne":
        fields["isGroup"] = True
    return fields


def _channel_data(call: Call, conversation: Conversation, activity: Doc) -> Doc:
    data = {"tenant": {"id": TENANT}, **activity.get("channelData", {})}
    if conversation["kind"] == "channel":
        data["teamsChannelId"] = conversation["id"]
        data["channel"] = {"id": conversation["id"]}
        data["teamsTeamId"] = store.channel_id(call)
        data["team"] = bot_team(call)
    return data


def _listed_events(call: Call) -> set[str]:
    """Those of `EVENTS` that the agent file lists, in any letter case."""
    inbound = call.state.get(INBOUND, "teams") or {}
    listed = {name.lower() for name in inbound.get("events") or ()}
    return {name for name in EVENTS if name.lower() in listed}


def _wanted_types(call: Call) -> set[str]:
    """The types of activity to send. A bot that lists none wants all."""
    if not call.state.get(INBOUND, "teams"):
        return set()
    return _listed_events(call).intersection(TYPES) or set(TYPES)
