"""The Events API: what happens in the app's conversations, as the app is told of it. Its own acts are no exception."""

import re
from string import ascii_uppercase, digits

from minutehand.fake import Call, Doc, Push, on_act
from minutehand.model.acts import AGENT, Act, Changed, Said
from minutehand.overrides.slack.app import may_send_event
from minutehand.overrides.slack.messages import find, messages
from minutehand.overrides.slack.store import APP, VERIFICATION, kind_of, seconds, team_id, user_id
from minutehand.overrides.slack.text import markup_of


@on_act
def tell(call: Call, act: Act) -> None:
    if not isinstance(act, Said | Changed) or not call.inbound:
        return
    where, _, ts = act.item.partition("/")
    channel = call["channels"].get(where)
    if not channel or user_id(call) not in channel["members"]:
        return
    if act.by == AGENT:
        items = ()
    else:
        items = (act.item,)
    match act:
        case Said() if message := find(call, channel, ts):
            _posted(call, channel, message, items)
        case Changed(kind="message") if act.item not in call["ephemeral"]:
            before = messages(call, channel).previous(ts)
            event = {"hidden": True, "ts": event_ts(call), "previous_message": before}
            now = {"message": find(call, channel, ts), "subtype": "message_changed"}
            gone = {"deleted_ts": ts, "subtype": "message_deleted"}
            _message(call, channel, event | (now if now["message"] else gone), items)
        case Changed(kind="reaction") if message := find(call, channel, ts):
            name = "reaction_added" if act.how == "created" else "reaction_removed"
            event = {"type": name, "user": user_id(call, act.by)}
            event |= {
                "reaction": act.fields["name"],
                "item": {"type": "message", "channel": where, "ts": ts},
            }
            announce(call, event | {"item_user": message["user"]}, items)
        case Changed(kind="channel"):
            for field, name in (
                ("joined", "member_joined_channel"),
                ("left", "member_left_channel"),
            ):
                for user in act.fields.get(field, ()):
                    event = {
                        "type": name,
                        "user": user,
                        "channel": where,
                        "channel_type": "C",
                        "team": team_id(call),
                    }
                    invited = field == "joined" and user != user_id(call, act.by)
                    announce(
                        call, event | ({"inviter": user_id(call, act.by)} if invited else {}), items
                    )


def announce(
    call: Call, event: Doc, items: tuple[str, ...], name: str = "", news: bool = False
) -> None:
    """`name` is the subscription's, where it is not the event's type."""
    name = name or str(event["type"])
    if call.inbound:
        wanted = call.inbound["events"]
    else:
        wanted = ()
    if not (
        wanted is None or {name, event["type"]} & {*map(str.lower, wanted)}
    ) or not may_send_event(call):
        return
    key = call.new_id("Ev0", 9, ascii_uppercase + digits)
    team = team_id(call)
    install = {"enterprise_id": None, "team_id": team, "user_id": user_id(call), "is_bot": True}
    body = {
        "token": VERIFICATION,
        "team_id": team,
        "api_app_id": APP,
        "type": "event_callback",
        "event_id": key,
    }
    body |= {
        "event": {"event_ts": event.get("ts", event_ts(call))} | event,
        "event_time": seconds(call),
    }
    body |= {
        "authorizations": [install | {"is_enterprise_install": False}],
        "is_ext_shared_channel": False,
    }
    call.push(Push(name=name, id=key, body=body, items=items, news=news))


def event_ts(call: Call) -> str:
    return f"{call.now.timestamp():.6f}"


def _posted(call: Call, channel: Doc, message: Doc, items: tuple[str, ...]) -> None:
    _message(
        call,
        channel,
        message | ({"subtype": "file_share"} if message.get("files") and items else {}),
        items,
    )
    if not channel["is_im"] and re.search(f"<@{re.escape(user_id(call))}[>|]", markup_of(message)):
        # With no subscriptions declared, telling of it twice is our guess, and a second answer no fault.
        guessed = bool(items and call.inbound and call.inbound["events"] is None)
        announce(
            call, message | {"type": "app_mention", "channel": channel["id"]}, items, news=guessed
        )


def _message(call: Call, channel: Doc, event: Doc, items: tuple[str, ...]) -> None:
    kind = {"private_channel": "group", "public_channel": "channel"}.get(
        kind_of(channel), kind_of(channel)
    )
    event = event | {"type": "message", "channel": channel["id"], "channel_type": kind}
    announce(call, event, items, f"message.{kind}" + ("" if kind.endswith("im") else "s"))
