"""What Teams tells a bot."""

from minutehand.fake import Call, Doc, Push
from minutehand.fake.accounts import account
from minutehand.fake.markup import html_text
from minutehand.model.acts import AGENT, Changed, Said
from minutehand.model.moments import stamp
from minutehand.model.pushes import INBOUND
from minutehand.overrides.microsoft import conversations
from minutehand.overrides.microsoft.store import TENANT, app_id, user_id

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
_KINDS = {"oneOnOne": "personal", "group": "groupChat", "channel": "channel"}


def bot_account(call: Call, actor: str) -> Doc:
    name = account(call, actor)["name"]
    if actor == AGENT:
        return {"id": f"28:{app_id(call)}", "name": name}
    return {"id": f"29:{user_id(call, actor)}", "name": name, "aadObjectId": user_id(call, actor)}


def bot_team(call: Call) -> Doc:
    """A bot knows the team by its General channel's id."""
    return {
        "id": conversations.channel_id(call),
        "name": conversations.team(call)["name"],
        "aadGroupId": conversations.team(call)["id"],
    }


def send(
    call: Call,
    conversation: Doc,
    activity: Doc,
    root: str | None = None,
    items: tuple[str, ...] = (),
    **data: str,
) -> None:
    wanted = _wanted(call)
    if wanted is None or activity["type"] not in ([one for one in wanted if one in TYPES] or TYPES):
        return
    if AGENT not in conversations.members_of(call, conversation):
        return
    place: Doc = {"id": conversations.bot_name(conversation, root), "tenantId": TENANT}
    place["conversationType"] = _KINDS[conversation["kind"]]
    about: Doc = {"tenant": {"id": TENANT}} | activity.get("channelData", {})
    if conversation["kind"] != "oneOnOne":
        place["isGroup"] = True
    if conversation["kind"] == "channel":
        about |= {"teamsChannelId": conversation["id"], "channel": {"id": conversation["id"]}}
        about |= {"teamsTeamId": conversations.channel_id(call), "team": bot_team(call)}
    key = call.new_id("f:", 19, "0123456789")
    body = {
        "id": key,
        "timestamp": stamp(call.now),
        "channelId": "msteams",
        "serviceUrl": SERVICE_URL,
    }
    body |= {
        "from": bot_account(call, call.actor),
        "recipient": bot_account(call, AGENT),
        "conversation": place,
    }
    body |= {
        "locale": "en-US",
        "localTimezone": account(call)["timezone"],
        **activity,
        "channelData": about,
    }
    call.push(
        Push(
            provider="teams",
            name=activity["type"],
            id=key,
            body=body,
            items=items,
            news=not items,
            data=data,
        )
    )


def added(call: Call, conversation: Doc, who: str) -> None:
    if conversation["kind"] == "channel":
        about = {"eventType": "teamMemberAdded"}
    else:
        about = {}
    activity = {
        "type": "conversationUpdate",
        "membersAdded": [bot_account(call, who)],
        "channelData": about,
    }
    send(call, conversation, activity)


def announce(call: Call, act: Said | Changed, conversation: Doc, message: Doc) -> None:
    """Of what a person did."""
    root = message["replyToId"] or message["id"]
    call = call.acting_as(act.by)
    if isinstance(act, Changed) and act.kind == "reaction":
        if conversations.is_bots(message):
            reaction = {
                "reactionsAdded": [{"type": act.fields["name"]}],
                "replyToId": message["id"],
            }
            send(call, conversation, {"type": "messageReaction", **reaction}, root, (act.item,))
        return
    gone = isinstance(act, Changed) and act.how == "deleted"
    heard = (gone and call[f"messages/{conversation['id']}"].previous(message["id"])) or message
    named = [
        (one["mentionText"], actor)
        for one in heard["mentions"]
        if (actor := conversations.mentioned_by(call, one))
    ]
    consent = CONSENTS.get(conversation["kind"])
    if consent and consent not in (_wanted(call) or ()) and AGENT not in dict(named).values():
        return
    text = html_text(message["body"]["content"], keep_tags=["at"])
    activity = {"type": "message", "id": message["id"], "text": text, "textFormat": "plain"}
    activity["entities"] = [
        {"type": "mention", "text": f"<at>{name}</at>", "mentioned": bot_account(call, actor)}
        for name, actor in named
    ]
    if gone:
        activity = {
            "type": "messageDelete",
            "id": message["id"],
            "channelData": {"eventType": "softDeleteMessage"},
        }
    elif isinstance(act, Changed):
        activity |= {"type": "messageUpdate", "channelData": {"eventType": "editMessage"}}
    send(call, conversation, activity, root, (act.item,))


def _wanted(call: Call) -> list[str] | None:
    """The agent file's `events`. None if no bot listens."""
    inbound = call.state.get(INBOUND, "teams")
    if not inbound:
        return None
    known = {name.lower(): name for name in (*TYPES, *CONSENTS.values())}
    return [known.get(name.lower()) or name for name in inbound["events"] or ()]
