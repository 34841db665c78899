"""What a new workspace has, and what people and the scenario do in it."""

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move, on_start
from minutehand.generated import slack as api
from minutehand.model.acts import AGENT
from minutehand.model.moves import (
    ArchiveChannel,
    Delete,
    Edit,
    Enrol,
    Join,
    OpenChannel,
    Provide,
    React,
    Say,
)
from minutehand.overrides.slack.store import (
    add_members,
    direct,
    me,
    named_channel,
    new_channel,
    seconds,
    slack_id,
    team_id,
    user_id,
)
from minutehand.overrides.slack.text import typed


@on_start
def start(call: Call) -> None:
    new_channel(call, "general", [])
    enrol(call, Enrol(key=AGENT, name="Agent", email="", account="bot"))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    key = user_id(call, move.key)
    team = team_id(call)
    bot = move.account == "bot"
    first, _, last = move.name.partition(" ")
    profile = dict.fromkeys(
        ("real_name", "real_name_normalized", "display_name", "display_name_normalized"), move.name
    )
    profile |= {"first_name": first, "last_name": last, "title": move.title, "team": team}
    profile |= {"bot_id": slack_id("B", move.key)} if bot else {"email": move.email}
    user = {
        "id": key,
        "actor": move.key,
        "team_id": team,
        "name": move.key,
        "real_name": move.name,
        "profile": profile,
    }
    user |= {
        "deleted": move.account == "deactivated",
        "is_bot": bot,
        "is_restricted": move.account == "guest",
    }
    call["users"].put(
        key, user | {"tz": move.timezone, "tz_label": move.timezone, "updated": seconds(call)}
    )
    if not user["deleted"]:
        add_members(call, named_channel(call, "general"), [key])


@on_move(OpenChannel)
def open_channel(call: Call, move: OpenChannel) -> None:
    members = [_account(call, actor)["id"] for actor in dict.fromkeys(move.members)]
    new_channel(
        call,
        move.name,
        members,
        move.private,
        topic={"value": move.topic, "creator": "", "last_set": 0},
    )


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind == "chat":
        direct(call, [_account(call, move.name.lower())["id"]])
    if move.kind == "team" and len(call.real_ids("team")) > 1:
        raise NotModelled("Only one workspace is modelled.")


@on_move(ArchiveChannel)
def archive_channel(call: Call, move: ArchiveChannel) -> None:
    call["channels"].update(named_channel(call, move.name)["id"], is_archived=True)


@on_move(Say)
def say(call: Call, move: Say) -> None:
    account = _account(call, move.by)
    # Someone who has left may still have spoken in a channel's history.
    if account["deleted"] and seconds(call) >= account["updated"]:
        raise Refusal("account_inactive", f"the account of {move.by} is deactivated")
    in_thread, _, thread_ts = (move.thread or "").partition("/")
    where = move.where or (
        named_channel(call, move.channel)["id"] if move.channel else in_thread or user_id(call)
    )
    channel = call["channels"].get(where)
    if channel and not channel["is_private"] and move.by != AGENT:
        add_members(call, channel, [me(call)])
    call.invoke(
        api.chat_post_message,
        {"channel": where, "text": typed(call, move.text), "thread_ts": thread_ts},
    )


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    where, _, ts = move.item.partition("/")
    call.invoke(api.chat_update, {"channel": where, "ts": ts, "text": typed(call, move.text)})


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    where, _, ts = move.item.partition("/")
    call.invoke(api.chat_delete, {"channel": where, "ts": ts})


@on_move(React)
def react(call: Call, move: React) -> None:
    where, _, ts = move.item.partition("/")
    call.invoke(api.reactions_add, {"channel": where, "timestamp": ts, "name": move.emoji})


@on_move(Join)
def join(call: Call, move: Join) -> None:
    channel = named_channel(call, move.channel)
    user = _account(call, move.who)["id"]
    if user not in channel["members"]:
        add_members(call, channel, [user])
        key = channel["id"]
        fields = {"joined": [user]}
        call.changed(key, "channel", "updated", title=channel["name"], fields=fields)


def _account(call: Call, actor: str) -> Doc:
    user = call["users"].get(user_id(call, actor))
    if not user:
        raise Refusal("user_not_found", f"{actor} has no account")
    return user
