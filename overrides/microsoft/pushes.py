"""A message in Teams reaches a bot and Graph's subscribers, whichever way it came."""

from minutehand.fake import Call, on_act
from minutehand.model.acts import AGENT, Act, Changed, Said
from minutehand.overrides.microsoft import push_activities, push_notifications, store
from minutehand.overrides.microsoft.store import Conversation, Message


@on_act
def announce_act(call: Call, act: Act) -> None:
    if call.request.path.endswith("batch"):
        return  # Each call in it has told of its own acts.
    if not isinstance(act, Said | Changed):
        return
    if not store.is_in_teams(act.item) or "/" not in act.item:
        return
    conversation, message = store.need_item(call, act.item)
    if act.by != AGENT:
        push_activities.announce_act(call, act, conversation, message)

    if isinstance(act, Said):
        how = "created"
    elif act.kind == "message":
        how = act.how
    else:
        how = "updated"
    all_of_its_kind = "channels" if conversation["kind"] == "channel" else "chats"
    watched = (conversation["id"], all_of_its_kind)
    resource = _resource_path(call, conversation, message)
    push_notifications.notify(call, watched, how, resource, "chatMessage", message["id"])


def _resource_path(call: Call, conversation: Conversation, message: Message) -> str:
    if conversation["kind"] == "channel":
        place = f"teams('{store.team(call)['id']}')/channels('{conversation['id']}')"
    else:
        place = f"chats('{conversation['id']}')"
    if message["replyToId"]:
        return f"{place}/messages('{message['replyToId']}')/replies('{message['id']}')"
    return f"{place}/messages('{message['id']}')"
