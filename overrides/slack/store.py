"""What a workspace keeps: its ids, accounts, conversations and messages, and how to look them up."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from hashlib import sha256
from string import ascii_uppercase, digits
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc, Refusal
from minutehand.model.acts import AGENT

_ID_ALPHABET = digits + ascii_uppercase
_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)
_MICROS_PER_SECOND = 10**6
_GONE: Doc = {"gone": True}
"""Stands in for a deleted or ephemeral message, so that its `ts` is never given out again."""


def slack_id(prefix: str, *key: object) -> str:
    """Make an id in Slack's form from a key. It is the same under every seed."""
    digest = sha256(repr(key).encode()).digest()
    characters = [_ID_ALPHABET[byte % len(_ID_ALPHABET)] for byte in digest[:9]]
    return f"{prefix}0{''.join(characters)}"


APP = slack_id("A")
DOMAIN = "example"
VERIFICATION = "minutehand-verification"
"""The old token that every push still carries."""
_TEAM = slack_id("T")
_usual_user_id = cache(partial(slack_id, "U"))


class Profile(TypedDict):
    """A user's profile. A bot has a `bot_id`, and a person an `email`."""

    real_name: str
    real_name_normalized: str
    display_name: str
    display_name_normalized: str
    first_name: str
    last_name: str
    title: str
    team: str
    bot_id: NotRequired[str]
    email: NotRequired[str]


class User(TypedDict):
    """An account, with the `actor` whom it belongs to."""

    id: str
    actor: str
    team_id: str
    name: str
    real_name: str
    profile: Profile
    deleted: bool
    is_bot: bool
    is_restricted: bool
    tz: str
    tz_label: str
    updated: int


class Group(TypedDict):
    """A user group."""

    id: str
    team_id: str
    is_usergroup: bool
    name: str
    handle: str
    description: NotRequired[str]
    date_create: int
    date_update: NotRequired[int]
    date_delete: int
    """When it was disabled, or 0."""
    created_by: str
    updated_by: NotRequired[str]
    users: list[str]
    user_count: int
    prefs: Doc


class Note(TypedDict):
    """A channel's topic or purpose."""

    value: str
    creator: str
    last_set: int


class Channel(TypedDict):
    """Any conversation. A direct one between two has none of the optional fields."""

    id: str
    created: int
    members: list[str]
    is_im: bool
    is_mpim: bool
    is_private: bool
    is_archived: bool
    name: NotRequired[str]
    name_normalized: NotRequired[str]
    creator: NotRequired[str]
    topic: NotRequired[Note]
    purpose: NotRequired[Note]
    is_channel: NotRequired[bool]
    is_general: NotRequired[bool]
    is_group: NotRequired[bool]
    is_shared: NotRequired[bool]
    is_ext_shared: NotRequired[bool]


class File(TypedDict):
    """A file whose upload is complete. Its bytes stay with the upload."""

    id: str
    name: str
    title: str
    size: int
    user: str
    created: int
    timestamp: int
    filetype: str
    mimetype: str
    channels: list[str]
    groups: list[str]
    ims: list[str]
    url_private: str
    url_private_download: str
    permalink: str
    preview: NotRequired[str]


class Reaction(TypedDict):
    """One emoji on a message, and who put it there."""

    name: str
    users: list[str]
    count: int


class Content(TypedDict):
    """What a post says."""

    text: str
    blocks: NotRequired[list[Doc]]
    attachments: NotRequired[list[Doc]]
    metadata: NotRequired[Doc]
    username: NotRequired[str]
    files: NotRequired[list[File]]
    streaming_state: NotRequired[str]


class Posted(Content):
    """Content with its place in a conversation. An ephemeral message is no more than this."""

    ts: str
    thread_ts: NotRequired[str | None]


class Message(Posted):
    """A message. A reply has a `parent_user_id`, and the root of a thread counts its replies."""

    type: str
    user: str
    team: NotRequired[str]
    subtype: NotRequired[str]
    bot_id: NotRequired[str]
    app_id: NotRequired[str]
    edited: NotRequired[dict[str, str]]
    reactions: NotRequired[list[Reaction]]
    parent_user_id: NotRequired[str]
    reply_count: NotRequired[int]
    reply_users: NotRequired[list[str]]
    reply_users_count: NotRequired[int]
    latest_reply: NotRequired[str]


class Pin(TypedDict):
    """A pin, kept under the `ts` of its message."""

    type: str
    channel: str
    created: int
    created_by: str


class Origin(TypedDict, total=False):
    """Where an interaction began: in a channel, perhaps on a message, or on one page of a form."""

    channel: str
    ts: str | None
    view: str
    pages: int


class Interaction(Origin):
    """A person's press, command or submitted form, which the app may answer for a short while."""

    key: str
    trigger_id: str
    actor: str
    words: str
    """What the person will write if a form opens."""
    sent: float
    """When its push was sent, from which its time runs."""
    responses: int
    exchanged: NotRequired[bool]


def users(call: Call) -> Collection[User]:
    return call.collection("users", User)


def groups(call: Call) -> Collection[Group]:
    return call.collection("usergroups", Group)


def channels(call: Call) -> Collection[Channel]:
    return call.collection("channels", Channel)


def messages(call: Call, channel: Channel) -> Collection[Message]:
    """A conversation's messages by `ts`. Use `find_message`, which skips the stand-ins for those that are gone."""
    return call.collection(f"messages/{channel['id']}", Message)


def pins(call: Call, channel: Channel) -> Collection[Pin]:
    return call.collection(f"pins/{channel['id']}", Pin)


def interactions(call: Call) -> Collection[Interaction]:
    return call.collection("interactions", Interaction)


def seconds(call: Call) -> int:
    """The time, in whole seconds since 1970."""
    return int(call.now.timestamp())


def now_ts(call: Call) -> str:
    """The time, written as a `ts`."""
    return f"{call.now.timestamp():.6f}"


def team_id(call: Call) -> str:
    teams = call.real_ids("team")
    return teams[0]["id"] if teams else _TEAM


def user_id(call: Call, actor: str = AGENT) -> str:
    return call.real_id("person", actor) or _usual_user_id(actor)


def me(call: Call) -> str:
    """The caller's user id."""
    return user_id(call, call.actor)


def need_user(call: Call, key: str) -> User:
    return users(call).need(key, "user_not_found")


def other_actors(call: Call, user_ids: list[str], active_only: bool = True) -> tuple[str, ...]:
    """The actors behind these users, each once and without the caller."""
    accounts = users(call)
    actors = []
    for key in dict.fromkeys(user_ids):
        user = accounts.get(key)
        if not user or user["actor"] == call.actor:
            continue
        if active_only and user["deleted"]:
            continue
        actors.append(user["actor"])
    return tuple(actors)


def is_direct(channel: Channel) -> bool:
    return channel["is_im"] or channel["is_mpim"]


def kind_of(channel: Channel) -> str:
    """A conversation's type, as `conversations.list` names it."""
    if channel["is_im"]:
        return "im"
    if channel["is_mpim"]:
        return "mpim"
    if channel["is_private"]:
        return "private_channel"
    return "public_channel"


def place_of(channel: Channel) -> str | None:
    """A conversation's name as `Said.place` has it. A direct one has none."""
    if is_direct(channel):
        return None
    return f"#{channel.get('name')}"


def need_channel(call: Call, key: str, member: bool = False, live: bool = False) -> Channel:
    """Find a conversation by its id. A private one does not exist for outsiders.

    With `member` the caller must be in it, and with `live` it must not be archived.
    """
    channel = channels(call).need(key, "channel_not_found")
    is_outsider = me(call) not in channel["members"]
    if is_outsider and channel["is_private"]:
        raise Refusal("channel_not_found")
    if live and channel["is_archived"]:
        raise Refusal("is_archived")
    if member and is_outsider:
        raise Refusal("not_in_channel")
    return channel


def named_channel(call: Call, name: str) -> Channel:
    channel = channels(call).find(name=name.removeprefix("#"))
    if not channel:
        raise Refusal("channel_not_found", f"there is no #{name}")
    return channel


def destination(call: Call, target: str) -> Channel:
    """Find where a post goes. Only posting takes a channel's name or a person's id."""
    if target in channels(call):
        return need_channel(call, target, member=True, live=True)
    user = users(call).get(target)
    if not user and target.startswith("@"):
        user = users(call).find(name=target[1:])
    if user:
        return open_direct(call, [user["id"]])
    named = channels(call).find(name=target.removeprefix("#"))
    key = named["id"] if named else target
    return need_channel(call, key, member=True, live=True)


def direct_id(call: Call, members: list[str]) -> str:
    """The id that the direct conversation of these users has, or will have."""
    distinct = set(members)
    for chat in call.real_ids("chat"):
        if distinct == {user_id(call), user_id(call, chat["name"].lower())}:
            return chat["id"]
    prefix = "D" if len(distinct) <= 2 else "C"
    return slack_id(prefix, *sorted(distinct))


def open_direct(call: Call, others: list[str]) -> Channel:
    """Find or create the caller's direct conversation with these users."""
    members = list(dict.fromkeys([me(call), *others]))
    key = direct_id(call, members)
    existing = channels(call).get(key)
    if existing:
        return existing
    channel: Channel
    if key.startswith("D"):
        channel = {
            "id": key,
            "created": seconds(call),
            "is_im": True,
            "is_mpim": False,
            "is_private": True,
            "is_archived": False,
            "members": members,
        }
    else:
        names = [users(call).need(member)["name"] for member in members]
        channel = new_channel(call, f"mpdm-{'--'.join(names)}-1", members, private=True)
        channel["id"] = key
        channel["is_mpim"] = True
    return save_channel(call, channel)


def new_channel(
    call: Call, name: str, members: list[str], private: bool = False, topic: str = ""
) -> Channel:
    """Build a channel, without storing it."""
    return {
        "id": call.real_id("channel", name) or slack_id("C", name),
        "name": name,
        "name_normalized": name,
        "created": seconds(call),
        "creator": members[0] if members else user_id(call),
        "members": members,
        "topic": {"value": topic, "creator": "", "last_set": 0},
        "purpose": {"value": "", "creator": "", "last_set": 0},
        "is_channel": True,
        "is_private": private,
        "is_general": name == "general",
        "is_im": False,
        "is_mpim": False,
        "is_group": False,
        "is_archived": False,
        "is_shared": False,
        "is_ext_shared": False,
    }


def save_channel(call: Call, channel: Channel) -> Channel:
    return channels(call).put(channel["id"], channel)


def add_members(call: Call, channel: Channel, user_ids: Sequence[str]) -> Channel:
    members = list(dict.fromkeys([*channel["members"], *user_ids]))
    if members == channel["members"]:
        return channel
    return save_channel(call, {**channel, "members": members})


def item_of(channel: Channel, ts: str) -> str:
    """The name by which acts know a message."""
    return f"{channel['id']}/{ts}"


def find_message(call: Call, channel: Channel, ts: str | None) -> Message | None:
    message = messages(call, channel).get(ts)
    if message == _GONE:
        return None
    return message


def messages_at(call: Call, channel: Channel, stamps: Iterable[str]) -> Iterator[Message]:
    """The messages at these `ts`, without those that are gone."""
    stored = messages(call, channel)
    for ts in stamps:
        message = stored.get(ts)
        if message and message != _GONE:
            yield message


def need_message(
    call: Call, channel: Channel, ts: str, refuse: str = "message_not_found"
) -> Message:
    message = find_message(call, channel, ts)
    if message:
        return message
    if ts in messages(call, channel) and call.operation.write:
        # It may have been deleted since the caller last looked.
        raise Refusal(refuse, why="harmless")
    raise Refusal(refuse)


def is_reply_to(message: Message, root: Message) -> bool:
    return message.get("thread_ts") == root["ts"] and message["ts"] != root["ts"]


def retire_ts(call: Call, channel: Channel, ts: str) -> None:
    """Leave no message at this `ts`, and never give it out again."""
    call[f"messages/{channel['id']}"].put(ts, _GONE)


def micros(ts: str) -> int:
    """A `ts` as microseconds since 1970."""
    return int(ts.replace(".", ""))


def next_ts(call: Call, channel: Channel) -> str:
    """A free `ts`: now, or just after the last message if the clock has hardly moved."""
    stored = messages(call, channel)
    moment = (call.now - _EPOCH) // _MICROSECOND
    last = stored.last_key()
    if last and 0 <= micros(last) - moment < _MICROS_PER_SECOND:
        moment = micros(last) + 1
    while True:
        whole_seconds, fraction = divmod(moment, _MICROS_PER_SECOND)
        ts = f"{whole_seconds:010}.{fraction:06}"
        if ts not in stored:
            return ts
        moment += 1
