"""What a bot calls, and how its activities are signed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from minutehand.fake import (
    Attempt,
    Call,
    Doc,
    NotModelled,
    Refusal,
    Result,
    describe_unknown_events,
    load_json,
    on_attempt,
    on_inbound,
    on_move,
    on_result,
)
from minutehand.fake.accounts import account, others
from minutehand.fake.jwt import signed
from minutehand.generated import teams as api
from minutehand.model.acts import AGENT
from minutehand.model.moves import Choose, Say
from minutehand.overrides.microsoft import activities, cards, conversations
from minutehand.overrides.microsoft import people as moves
from minutehand.overrides.microsoft.activities import bot_account, bot_team
from minutehand.overrides.microsoft.conversations import bot_name, channel_id, from_bot_name
from minutehand.overrides.microsoft.store import (
    BOT_ISSUER,
    TENANT,
    actor_at,
    app_id,
    need_actor,
    user,
)

_MOST_BYTES = 100 * 1024
_CARD = "application/vnd.microsoft.card.adaptive"


@api.create_conversation
def create_conversation(call: Call, req: Mapping[str, Any]) -> Doc:
    about = req.get("channelData") or {}
    activity = req.get("activity")
    channel = (about.get("channel") or {}).get("id") or about.get("teamsChannelId")
    if channel:
        conversation = conversations.joined(call, channel)
    elif len(members := req.get("members") or ()) == 1:
        conversation = conversations.direct(call, AGENT, need_actor(call, members[0]["id"]))
    else:
        raise Refusal(
            "invalid", "A bot can start a conversation only with one member, or in a channel."
        )
    if channel and not activity:
        raise Refusal("invalid", "A conversation in a channel starts with an activity.")
    if activity:
        key = _send(call, conversation, activity, None)
    else:
        key = None
    return {"id": bot_name(conversation, key)} | ({"activityId": key} if key else {})


@api.send_to_conversation
@api.reply_to_activity
def send(call: Call, req: Mapping[str, Any]) -> Doc:
    conversation, root = _conversation(call)
    if conversation["kind"] != "channel":
        root = None
    elif not root and call.params.get("activityId") in conversations.messages(call, conversation):
        root = call.params["activityId"]
    return {"id": _send(call, conversation, call.body, root)}


@api.update_activity
def update(call: Call, req: api.UpdateActivityRequest) -> Doc:
    conversations.change(call, _conversation(call)[0], req["activityId"], _content(call, call.body))
    return {"id": req["activityId"]}


@api.delete_activity
def delete(call: Call, req: api.DeleteActivityRequest) -> None:
    conversations.change(call, _conversation(call)[0], req["activityId"], None)


@api.get_members
def members(call: Call, req: api.GetMembersRequest) -> list[Doc]:
    return [_member(call, actor) for actor in _roster(call)]


@api.get_paged_members
def paged_members(call: Call, req: api.GetPagedMembersRequest) -> Doc:
    return {"members": [_member(call, actor) for actor in call.page(_roster(call)).items]}


@api.get_member
def member(call: Call, req: api.GetMemberRequest) -> Doc:
    actor = need_actor(call, req["memberId"])
    if actor not in _roster(call):
        raise Refusal("no_user")
    return _member(call, actor)


@api.get_team
def team(call: Call, req: api.GetTeamRequest) -> Doc:
    counts = {
        "channelCount": len(channels(call, req)["conversations"]),
        "memberCount": len(call["accounts"]),
    }
    return bot_team(call) | {"type": "standard", **counts}


@api.get_channels
def channels(call: Call, req: api.GetChannelsRequest) -> Doc:
    """The General channel has no name."""
    if req["teamId"] != (general := channel_id(call)):
        raise Refusal("not_found")
    listed = [
        one for one in call["conversations"] if one["kind"] == "channel" and not one.get("private")
    ]
    named = [
        {"id": one["id"], "name": one["name"] if one["id"] != general else None} for one in listed
    ]
    return {"conversations": named}


@on_move(Say)
def say(call: Call, move: Say) -> None:
    moves.say(call, move)


@on_move(Choose)
def choose(call: Call, move: Choose) -> None:
    moves.press(call, move)


@on_inbound
def install(call: Call, inbound: Doc) -> str | None:
    """The app is installed in the team and for everybody, which is how a bot learns where it may write."""
    people = others(call, call["accounts"].keys())
    for actor in people[:1]:
        activities.added(call.acting_as(actor), call["conversations"].need(channel_id(call)), AGENT)
    for actor in people:
        activities.added(call.acting_as(actor), conversations.direct(call, actor, AGENT), AGENT)
    return describe_unknown_events(
        call, inbound, (*activities.TYPES, *activities.CONSENTS.values())
    )


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt:
    # A scenario's own app id comes into force only after the installation has been booked.
    body = attempt.push.body | {"recipient": bot_account(call, AGENT)}
    if any(one["id"].startswith("28:") for one in body.get("membersAdded", ())):
        body["membersAdded"] = [body["recipient"]]
    claims = {"iss": BOT_ISSUER, "aud": app_id(call), "serviceurl": body["serviceUrl"]}
    token = signed(claims, call.now.timestamp() + attempt.skew)
    return Attempt.of(replace(attempt.push, body=body)).with_headers(
        {"Authorization": f"Bearer {token}"}
    )


@on_result
def hear(call: Call, result: Result) -> None:
    """The answer to `Action.Execute` may be a card to show in place of the one that was pressed."""
    with suppress(ValueError, Refusal):
        if result.delivered and result.push.name == "invoke":
            answer = load_json(result.body)
        else:
            answer = None
        if isinstance(answer, dict) and answer.get("type") == _CARD:
            conversation, message = conversations.at_item(call, result.push.data["card"])
            card = {"contentType": _CARD, "content": answer.get("value")}
            conversations.change(
                call, conversation, message["id"], _content(call, {"attachments": [card]})
            )


def _conversation(call: Call) -> tuple[Doc, str | None]:
    key, root = from_bot_name(call.params["conversationId"])
    return conversations.joined(call, key), root


def _roster(call: Call) -> tuple[str, ...]:
    return others(call, conversations.members_of(call, _conversation(call)[0]))


def _member(call: Call, actor: str) -> Doc:
    known = user(call, account(call, actor))
    details = {name: known[name] for name in ("givenName", "surname", "userPrincipalName")} | {
        "objectId": known["id"]
    }
    if known["userType"] == "Guest":
        role = "guest"
    else:
        role = "user"
    return (
        bot_account(call, actor)
        | details
        | {"email": known["mail"], "tenantId": TENANT, "userRole": role}
    )


def _send(call: Call, conversation: Doc, activity: Doc, root: str | None) -> str:
    rules = call["settings"].get("bot") or {}
    if rules.get("disabled"):
        raise Refusal("BotDisabledByAdmin")
    if conversation["kind"] == "oneOnOne" and {*conversation["members"]} & {
        *rules.get("blocked_by", ())
    }:
        raise Refusal("ConversationBlockedByUser")
    if any(one.get("type") == "streaminfo" for one in activity.get("entities") or ()):
        raise NotModelled("Streaming a message is not modelled.")
    kind = activity.get("type")
    if kind in ("typing", "trace"):
        return ""
    if not kind:
        raise Refusal("missing", "type: required")
    if kind != "message":
        raise NotModelled(f"An activity of the type `{str(kind)[:40]}` is not modelled.")
    return conversations.post(call, conversation, _content(call, activity), root, as_bot=True)["id"]


def _content(call: Call, activity: Doc) -> Doc:
    if len(call.request.body) > _MOST_BYTES:
        raise Refusal("MessageSizeTooBig")
    text = activity.get("text") or ""
    given = activity.get("attachments") or ()
    if not text and not given:
        raise Refusal(
            "BadSyntax",
            "Activity must include non empty 'text' field or at least 1 attachment",
            why="schema",
        )
    named = (
        actor_at(call, (one.get("mentioned") or {}).get("id") or "")
        for one in activity.get("entities") or ()
    )
    attachments = [
        {
            "id": str(n),
            "contentType": one.get("contentType"),
            "name": one.get("name"),
            "content": cards.as_text(one.get("content")),
        }
        for n, one in enumerate(given)
    ]
    is_markup = activity.get("textFormat") != "plain" and ("</" in text or "<br" in text)
    return {
        "body": {"contentType": "html", "content": text.replace("\n", "<br>")}
        if is_markup
        else {"contentType": "text", "content": text},
        "mentions": [
            conversations.mention(call, n, actor) for n, actor in enumerate(filter(None, named))
        ],
        "attachments": attachments,
        "_suggested": activity.get("suggestedActions"),
    }
