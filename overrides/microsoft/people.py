"""What a new tenant has, and what people do in Teams."""

from html import escape

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move, on_start
from minutehand.fake.accounts import account, with_mentions
from minutehand.fake.records import read_as
from minutehand.model import moves
from minutehand.model.acts import AGENT, Decided
from minutehand.model.fields import Actor, Many, Section, Text
from minutehand.model.moments import stamp
from minutehand.overrides.microsoft import activities, cards, conversations
from minutehand.overrides.microsoft.conversations import at_item, channel_id, direct
from minutehand.overrides.microsoft.store import user_id

_REACTIONS = {
    "+1": "like",
    "thumbsup": "like",
    "joy": "laugh",
    "open_mouth": "surprised",
    "cry": "sad",
}


class _App(Section):
    id: Text | None = None
    blocked_by: Many[Actor] = ()
    disabled: bool = False


@on_start
def start(call: Call) -> None:
    general = channel_id(call)
    if general not in call["conversations"]:
        call["addresses"].put(user_id(call, AGENT).lower(), {"actor": AGENT})
        conversations.open_conversation(call, general, "channel", (), name="General")


@on_move(moves.AddRecord)
def set_up(call: Call, move: moves.AddRecord) -> None:
    if move.resource != "app":
        raise NotModelled(f"There is no resource `{move.resource}`. The only one is `app`.")
    app = read_as(_App, move)
    if app.id:
        call["settings"].put("app", {"id": app.id})
    blockers = [account(call, actor)["actor"] for actor in app.blocked_by]
    call["settings"].put("bot", {"blocked_by": blockers, "disabled": app.disabled})


@on_move(moves.OpenChannel)
def open_channel(call: Call, move: moves.OpenChannel) -> None:
    key = channel_id(call, move.name)
    if move.name == "general":
        name = "General"
    else:
        name = move.name
    conversations.open_conversation(
        call, key, "channel", move.members, name=name, topic=move.topic, private=move.private
    )


@on_move(moves.Provide)
def provide(call: Call, move: moves.Provide) -> None:
    if move.kind in ("team", "calendar") and len(call.real_ids(move.kind)) > 1:
        raise NotModelled(f"Only one {move.kind} is modelled.")
    if move.kind == "chat":
        direct(call, account(call, move.name.lower())["actor"], AGENT)
    if move.kind == "group_chat" and (key := call.real_id(move.kind, move.name)):
        conversations.open_conversation(
            call, key, "group", conversations.members_of(call, {"members": []}), topic=move.name
        )


@on_move(moves.ArchiveChannel)
def archive_channel(call: Call, move: moves.ArchiveChannel) -> None:
    call["conversations"].update(channel_id(call, move.name), archived=True)


@on_move(moves.Join)
def join(call: Call, move: moves.Join) -> None:
    channel = call["conversations"].need(channel_id(call, move.channel))
    if move.who not in conversations.members_of(call, channel):
        channel = call["conversations"].update(
            channel["id"], members=[*channel["members"], move.who]
        )
        fields = {"joined": [user_id(call, move.who)]}
        call.changed(channel["id"], "channel", "updated", title=channel["name"], fields=fields)
        activities.added(call, channel, move.who)


def say(call: Call, move: moves.Say) -> None:
    key = (
        move.where
        or (move.channel and channel_id(call, move.channel))
        or (move.thread or "").partition("/")[0]
    )
    if key:
        conversation = call["conversations"].need(key)
    else:
        conversation = direct(call, move.by, AGENT)
    text = move.text
    under = move.thread or move.answers
    # People know that a bot hears only what mentions it.
    if (
        conversation["kind"] != "oneOnOne"
        and move.answers
        and conversations.is_bots(at_item(call, move.answers)[1])
    ):
        text = text if f"@{AGENT}" in text else f"@{AGENT} {text}"
    if under and conversation["kind"] == "channel":
        root = under.partition("/")[2]
    else:
        root = None
    conversations.post(call, conversation, _typed(call, text), root)


@on_move(moves.Command)
def command(call: Call, move: moves.Command) -> None:
    """A bot's command is a message that starts with its name."""
    text = f"{f'@{AGENT} ' if move.channel else ''}{move.command.lstrip('/')} {move.text}".strip()
    say(call, moves.Say(by=move.by, text=text, channel=move.channel))


@on_move(moves.OpenAgent)
def install(call: Call, move: moves.OpenAgent) -> None:
    activities.added(call, direct(call, move.by, AGENT), AGENT)


@on_move(moves.Edit)
def edit(call: Call, move: moves.Edit) -> None:
    conversation, message = _message(call, move.item)
    conversations.change(call, conversation, message["id"], _typed(call, move.text))


@on_move(moves.Delete)
def delete(call: Call, move: moves.Delete) -> None:
    conversation, message = _message(call, move.item)
    conversations.change(call, conversation, message["id"], None)


@on_move(moves.React)
def react(call: Call, move: moves.React) -> None:
    conversation, message = _message(call, move.item)
    name = _REACTIONS.get(move.emoji, move.emoji)
    now = stamp(call.now)
    reaction = {
        "reactionType": name,
        "createdDateTime": now,
        "user": {"user": {"id": user_id(call, move.by)}},
    }
    reactions = [*message["reactions"], reaction]
    conversations.messages(call, conversation).update(
        message["id"], reactions=reactions, lastModifiedDateTime=now
    )
    call.changed(move.item, "reaction", "created", fields={"name": name})


def press(call: Call, move: moves.Choose) -> None:
    conversation, message = at_item(call, move.item)
    button = cards.buttons(card := conversations.cards_in(message)).get(move.choice)
    if not button:
        raise Refusal("invalid", f"the message has no button `{move.choice}`")
    if not conversations.is_bots(message):
        raise NotModelled("A card that was posted through Graph has no bot to hear its buttons.")
    shown_as = f"{conversation['id']}#choice{call.count('choices')}"
    call.emit(Decided(by=move.by, item=move.item, choice=move.choice, shown_as=shown_as))
    activity = _pressed(button, cards.filled(card, move.text or move.choice)) | {
        "replyToId": message["id"]
    }
    activities.send(
        call,
        conversation,
        activity,
        message["replyToId"] or message["id"],
        (shown_as,),
        card=move.item,
    )


def _pressed(button: Doc, inputs: Doc) -> Doc:
    kind = cards.kind_of(button)
    data = button.get("data")
    if not kind.startswith("action."):
        older = button
        value = button.get("value")
    else:
        value = (data if isinstance(data, dict) else {}) | inputs
        if kind == "action.execute":
            action = {
                key: button[key] for key in ("type", "id", "title", "verb") if key in button
            } | {"data": value}
            return {
                "type": "invoke",
                "name": "adaptiveCard/action",
                "value": {"action": action, "trigger": "manual"},
            }
        given = value.pop("msteams", None)
        older = given if isinstance(given, dict) else {}
        if isinstance(data, str):
            older = {"type": "imBack", "value": data}
    match cards.kind_of(older):
        case "task/fetch":
            raise NotModelled("A button that opens a dialog is not modelled.")
        case "imback":
            return {"type": "message", "text": str(older.get("value"))}
        case "invoke":
            return {"type": "invoke", "value": older.get("value")}
    if isinstance(value, dict) and isinstance(fixed := older.get("value"), dict):
        value = fixed | value
    return {"type": "message", "value": value} | (
        {"text": older["text"]} if "text" in older else {}
    )


def _message(call: Call, name: str) -> tuple[Doc, Doc]:
    if not name.startswith("19:"):
        raise NotModelled("Only a message in Teams can be edited, deleted or reacted to.")
    return at_item(call, name)


def _typed(call: Call, text: str) -> Doc:
    mentions = []

    def spelt(user: Doc) -> str:
        mentions.append(conversations.mention(call, len(mentions), user["actor"]))
        return f'<at id="{len(mentions) - 1}">{escape(user["name"])}</at>'

    markup = with_mentions(call, escape(text, quote=False), spelt).replace("\n", "<br>")
    return {"body": {"contentType": "html", "content": f"<p>{markup}</p>"}, "mentions": mentions}
