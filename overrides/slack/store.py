"""Who and where: ids, accounts and conversations, as the other modules look them up."""

from functools import cache, partial
from hashlib import sha256
from string import ascii_uppercase, digits

from minutehand.fake import Call, Doc, Refusal
from minutehand.model.acts import AGENT


def slack_id(prefix: str, *key: object) -> str:
    """The same under every seed."""
    return (
        prefix
        + "0"
        + "".join(
            (digits + ascii_uppercase)[n % 36] for n in sha256(repr(key).encode()).digest()[:9]
        )
    )


APP = slack_id("A")
DOMAIN = "example"
_TEAM = slack_id("T")
VERIFICATION = "minutehand-verification"
"""The old token that every push still carries."""
_usual_user_id = cache(partial(slack_id, "U"))


def team_id(call: Call) -> str:
    return next((team["id"] for team in call.real_ids("team")), _TEAM)


def user_id(call: Call, actor: str = AGENT) -> str:
    return call.real_id("person", actor) or _usual_user_id(actor)


def me(call: Call) -> str:
    return user_id(call, call.actor)


def actors(call: Call, users: list[str], active: bool = True) -> tuple[str, ...]:
    """Those other than the caller, each once."""
    found = filter(None, map(call["users"].get, dict.fromkeys(users)))
    return tuple(
        user["actor"]
        for user in found
        if user["actor"] != call.actor and not (active and user["deleted"])
    )


def seconds(call: Call) -> int:
    return int(call.now.timestamp())


def is_direct(channel: Doc) -> bool:
    return channel["is_im"] or channel["is_mpim"]


def kind_of(channel: Doc) -> str:
    if is_direct(channel):
        if channel["is_im"]:
            return "im"
        return "mpim"
    if channel["is_private"]:
        return "private_channel"
    return "public_channel"


def conversation(call: Call, given: str, member: bool = False, live: bool = False) -> Doc:
    """By id. A private one does not exist for outsiders."""
    channel = call["channels"].need(given, "channel_not_found")
    outside = me(call) not in channel["members"]
    if outside and channel["is_private"]:
        raise Refusal("channel_not_found")
    if live and channel["is_archived"]:
        raise Refusal("is_archived")
    if outside and member:
        raise Refusal("not_in_channel")
    return channel


def named_channel(call: Call, name: str) -> Doc:
    channel = call["channels"].find(name=name.removeprefix("#"))
    if not channel:
        raise Refusal("channel_not_found", f"there is no #{name}")
    return channel


def destination(call: Call, given: str) -> Doc:
    """Where a post goes. Only posting takes a channel's name or a person's id."""
    if given not in call["channels"]:
        user = call["users"].get(given) or (
            given.startswith("@") and call["users"].find(name=given[1:])
        )
        if user:
            return direct(call, [user["id"]])
        given = (call["channels"].find(name=given.removeprefix("#")) or {"id": given})["id"]
    return conversation(call, given, member=True, live=True)


def direct_id(call: Call, members: list[str]) -> str:
    for chat in call.real_ids("chat"):
        if set(members) == {user_id(call), user_id(call, chat["name"].lower())}:
            return chat["id"]
    return slack_id("D" if len(set(members)) <= 2 else "C", *sorted(set(members)))


def direct(call: Call, others: list[str]) -> Doc:
    members = list(dict.fromkeys([me(call), *others]))
    found = call["channels"].get(key := direct_id(call, members))
    if found:
        return found
    if key.startswith("D"):
        channel = {
            "id": key,
            "created": seconds(call),
            "is_im": True,
            "is_mpim": False,
            "is_private": True,
        }
        return call["channels"].put(key, channel | {"is_archived": False, "members": members})
    name = f"mpdm-{'--'.join(call['users'].need(user)['name'] for user in members)}-1"
    return new_channel(call, name, members, private=True, id=key, is_mpim=True)


def new_channel(
    call: Call, name: str, members: list[str], private: bool = False, **more: object
) -> Doc:
    note = {"value": "", "creator": "", "last_set": 0}
    key = call.real_id("channel", name) or slack_id("C", name)
    channel = {"id": key, "name": name, "name_normalized": name, "created": seconds(call)}
    channel |= {
        "creator": next(iter(members), user_id(call)),
        "members": members,
        "topic": note,
        "purpose": note,
    }
    channel |= {"is_channel": True, "is_private": private, "is_general": name == "general"}
    channel |= dict.fromkeys(
        ("is_im", "is_mpim", "is_group", "is_archived", "is_shared", "is_ext_shared"), False
    )
    channel |= more
    return call["channels"].put(channel["id"], channel)


def add_members(call: Call, channel: Doc, users: list[str]) -> Doc:
    members = list(dict.fromkeys([*channel["members"], *users]))
    if members == channel["members"]:
        return channel
    return call["channels"].update(channel["id"], members=members)
