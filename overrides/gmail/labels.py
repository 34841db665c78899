"""Labels: those that every mailbox has, and those that the agent makes."""

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.declared import identify
from minutehand.fake.documents import extended
from minutehand.generated import gmail as api
from minutehand.overrides.gmail import store
from minutehand.overrides.gmail.store import SYSTEM_LABELS, StoredLabel, StoredMessage, labels


@api.gmail_users_labels_list
def list_labels(
    call: Call, req: api.GmailUsersLabelsListRequest
) -> api.GmailUsersLabelsListResponse:
    keys = [*SYSTEM_LABELS, *labels(call).keys()]
    return {"labels": [_show(call, key) for key in keys]}


@api.gmail_users_labels_get
def get_label(call: Call, req: api.GmailUsersLabelsGetRequest) -> api.Label:
    store.check_mailbox(call)
    messages = [message for message in store.messages(call) if req["id"] in message["labelIds"]]
    unread = [message for message in messages if "UNREAD" in message["labelIds"]]
    return {
        **_show(call, req["id"]),
        "messagesTotal": len(messages),
        "threadsTotal": _count_threads(messages),
        "messagesUnread": len(unread),
        "threadsUnread": _count_threads(unread),
    }


@api.gmail_users_labels_create
def create_label(call: Call, req: api.GmailUsersLabelsCreateRequest) -> api.Label:
    return {**_save(call, None)}


@api.gmail_users_labels_update
@api.gmail_users_labels_patch
def change_label(
    call: Call, req: api.GmailUsersLabelsUpdateRequest | api.GmailUsersLabelsPatchRequest
) -> api.Label:
    return {**_save(call, _need(call, req["id"]))}


@api.gmail_users_labels_delete
def delete_label(call: Call, req: api.GmailUsersLabelsDeleteRequest) -> None:
    _need(call, req["id"])
    for message in store.messages(call):
        store.relabel(call, message, remove=[req["id"]])
    labels(call).delete(req["id"])


def _need(call: Call, key: str) -> StoredLabel:
    return store.need(call, labels(call), key)


def _show(call: Call, key: str) -> api.Label:
    if key in SYSTEM_LABELS:
        return {"id": key, "name": key, "type": "system"}
    return {**_need(call, key)}


def _count_threads(messages: list[StoredMessage]) -> int:
    return len({message["threadId"] for message in messages})


def _save(call: Call, old: StoredLabel | None) -> StoredLabel:
    """Store a new label, or change one, with the fields of the request's body."""
    fields: Doc = {"messageListVisibility": "show", "labelListVisibility": "labelShow"}
    fields.update(old or {})
    fields.update(call.body or {})
    name = fields.get("name", "").strip()
    if not name or name.upper() in SYSTEM_LABELS:
        raise Refusal("invalid", "Invalid label name")
    for other in labels(call):
        if other["name"].lower() == name.lower() and other != old:
            raise Refusal("conflict", "Label name exists or conflicts")
    if old:
        key = old["id"]
    else:
        key = identify(call, "label", lambda: f"Label_{call.count('label')}", name)
    label: StoredLabel = {"id": key, "name": fields["name"], "type": "user"}
    return labels(call).put(key, extended(fields, label))
