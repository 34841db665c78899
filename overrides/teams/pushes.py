"""How activities reach a bot: its installation, their signature, and the bot's answers."""

from contextlib import suppress
from dataclasses import replace

from minutehand.fake import (
    Attempt,
    Call,
    Doc,
    Refusal,
    Result,
    describe_unknown_events,
    load_json,
    on_attempt,
    on_inbound,
    on_result,
)
from minutehand.fake.accounts import others
from minutehand.fake.jwt import signed
from minutehand.model.acts import AGENT
from minutehand.overrides.microsoft import messages, push_activities, store
from minutehand.overrides.microsoft.store import BOT_ISSUER
from minutehand.overrides.microsoft.views import bot_account
from minutehand.overrides.teams.text import content_of

_ADAPTIVE_CARD = "application/vnd.microsoft.card.adaptive"


@on_inbound
def install(call: Call, inbound: Doc) -> str | None:
    """Install the app in the team and for everybody, which is how a bot learns where it may write."""
    people = others(call, call["accounts"].keys())
    if people:
        general = store.conversations(call).need(store.channel_id(call))
        push_activities.announce_member(call.acting_as(people[0]), general, AGENT)
    for actor in people:
        chat = store.direct_chat(call, actor, AGENT)
        push_activities.announce_member(call.acting_as(actor), chat, AGENT)
    return describe_unknown_events(call, inbound, push_activities.EVENTS)


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt:
    # A scenario's own app id comes into force only after the installation has been booked.
    bot = bot_account(call, AGENT)
    body = {**attempt.push.body, "recipient": bot}
    if any(member["id"].startswith("28:") for member in body.get("membersAdded", ())):
        body["membersAdded"] = [bot]
    claims = {"iss": BOT_ISSUER, "aud": store.app_id(call), "serviceurl": body["serviceUrl"]}
    token = signed(claims, call.now.timestamp() + attempt.skew)
    attempt = Attempt.of(replace(attempt.push, body=body))
    return attempt.with_headers({"Authorization": f"Bearer {token}"})


@on_result
def replace_card(call: Call, result: Result) -> None:
    """Show the card, if any, with which the bot answers `Action.Execute`, in place of the one that was pressed."""
    if not result.delivered or result.push.name != "invoke":
        return
    with suppress(ValueError, Refusal):
        answer = load_json(result.body)
        if not isinstance(answer, dict) or answer.get("type") != _ADAPTIVE_CARD:
            return
        conversation, message = store.need_item(call, result.push.data["card"])
        card = {"contentType": _ADAPTIVE_CARD, "content": answer.get("value")}
        content = content_of(call, {"attachments": [card]})
        messages.edit(call, conversation, message["id"], content)
