"""The mailbox as a whole: its profile, and starting and stopping its watch."""

from minutehand.fake import Call, NotModelled, Refusal
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.generated import gmail as api
from minutehand.overrides.gmail import pushes, store
from minutehand.overrides.gmail.pushes import StoredWatch
from minutehand.overrides.google.values import milliseconds


@api.gmail_users_get_profile
def get_profile(call: Call, req: api.GmailUsersGetProfileRequest) -> api.Profile:
    store.check_mailbox(call)
    return {
        "emailAddress": AGENT_EMAIL,
        "historyId": str(store.latest_history_id(call)),
        "messagesTotal": len(store.messages(call)),
        "threadsTotal": len(store.threads(call)),
    }


@api.gmail_users_watch
def watch_mailbox(call: Call, req: api.GmailUsersWatchRequest) -> api.WatchResponse:
    topic = req.get("topicName")
    if not topic:
        raise Refusal("invalid", "topicName required")
    if not call.inbound:
        raise NotModelled(
            "Pub/Sub is not modelled. For Gmail's pushes, give the agent file an `inbound` for gmail."
        )
    behaviour = req.get("labelFilterBehavior") or req.get("labelFilterAction")
    watch: StoredWatch = {
        "topic": topic,
        "labels": req.get("labelIds", []),
        "exclude": behaviour == "exclude",
    }
    history_id = store.latest_history_id(call)
    end = pushes.start_watch(call, watch, history_id)
    return {"historyId": str(history_id), "expiration": milliseconds(end)}


@api.gmail_users_stop
def stop_watching(call: Call, req: api.GmailUsersStopRequest) -> None:
    pushes.stop_watch(call)
