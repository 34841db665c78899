"""Listing what has changed in the mailbox."""

from collections.abc import Iterator

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import public
from minutehand.generated import gmail as api
from minutehand.overrides.gmail import store
from minutehand.overrides.gmail.store import FIRST_HISTORY_ID, HISTORY_STEP

_RECORD_FIELDS = {
    "messageAdded": "messagesAdded",
    "messageDeleted": "messagesDeleted",
    "labelAdded": "labelsAdded",
    "labelRemoved": "labelsRemoved",
}
"""For each of the `historyTypes`, the field of a record that holds such changes."""
_LONGEST_ID = 20


@api.gmail_users_history_list
def list_history(call: Call, req: api.GmailUsersHistoryListRequest) -> api.ListHistoryResponse:
    store.check_mailbox(call)
    start = req.get("startHistoryId", "")
    if not start.isdecimal() or len(start) > _LONGEST_ID:
        raise Refusal("invalid", "Missing or invalid startHistoryId")
    history_ids = _ids_after(call, int(start))
    page = call.page(_wanted_records(call, history_ids, req))
    records = [public(record) for record in page.items]
    return {"history": records or None, "historyId": str(store.latest_history_id(call))}


def _ids_after(call: Call, start: int) -> range:
    """Return the ids of the records after `start`, or refuse if it is unknown or too old."""
    latest = store.latest_history_id(call)
    steps_before = (start - FIRST_HISTORY_ID) // HISTORY_STEP
    first = FIRST_HISTORY_ID + (steps_before + 1) * HISTORY_STEP
    oldest_wanted = store.history(call).get(first)
    if not FIRST_HISTORY_ID <= start <= latest:
        raise Refusal("not_found")
    kept_since = call.now - call.manifest.leases["history"].lasts.nominal
    if oldest_wanted and oldest_wanted["_at"] < kept_since.timestamp():
        raise Refusal("not_found")
    return range(first, latest + 1, HISTORY_STEP)


def _wanted_records(
    call: Call, history_ids: range, req: api.GmailUsersHistoryListRequest
) -> Iterator[Doc]:
    history_types = req.get("historyTypes") or _RECORD_FIELDS
    fields = [_RECORD_FIELDS[history_type] for history_type in history_types]
    label = req.get("labelId")
    for history_id in history_ids:
        record = store.history(call).need(history_id)
        for field in fields:
            for change in record.get(field, ()):
                if not label or _involves(change, label):
                    yield record


def _involves(change: Doc, label: str) -> bool:
    return label in change["message"]["labelIds"] or label in change.get("labelIds", ())
