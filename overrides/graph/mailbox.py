"""The agent's stored mail, and the changes that a delta query reads."""

from collections.abc import Iterable
from html import escape

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.accounts import account
from minutehand.fake.documents import public
from minutehand.fake.query import index
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp
from minutehand.overrides.graph.odata import option, preferred
from minutehand.overrides.graph.users import owner
from minutehand.overrides.microsoft.conversations import body_text
from minutehand.overrides.microsoft.notifications import notify
from minutehand.overrides.microsoft.store import user_id

FOLDERS = ("Archive", "Deleted Items", "Drafts", "Inbox", "Junk Email", "Outbox", "Sent Items")
RECIPIENTS = ("toRecipients", "ccRecipients", "bccRecipients")


def own(call: Call, name: str | None = None) -> None:
    actor = owner(call, name)
    if actor != AGENT:
        raise NotModelled(
            f"Only the agent's own mailbox is modelled, not that of {account(call, actor)['email']}."
        )


def folders(call: Call) -> dict[str, Doc]:
    """By well-known name, or for those that the agent made, by id."""
    named = [{"name": name, "id": f"AAMkAG{_short(name)}AAA="} for name in FOLDERS] + call.real_ids(
        "folder"
    )
    known = {_short(one["name"]): {"id": one["id"], "displayName": one["name"]} for one in named}
    return known | {one["id"]: one for one in call["mail_folders"]}


def folder(call: Call, name: str) -> Doc:
    """By its id or its well-known name."""
    known = folders(call)
    found = known.get(_short(name)) or next(
        (one for one in known.values() if one["id"] == name), None
    )
    if not found:
        raise Refusal(
            "no_item", why="lookup"
        )  # A real mailbox has more well-known folders than ours.
    return found


def new_id(call: Call) -> str:
    return f"{call.new_id('AAMkAG', 30)}="


def need(call: Call) -> Doc:
    own(call)
    row = call["mail"].get(call.params["message-id"])
    if not row:
        raise Refusal("no_item", why="harmless" if call.request.method == "DELETE" else None)
    return row


def recipient(call: Call, actor: str) -> Doc:
    user = account(call, actor)
    return {"emailAddress": {"name": user["name"], "address": user["email"]}}


def addresses(recipients: Iterable[Doc]) -> list[str]:
    return [one.get("emailAddress", {}).get("address", "") for one in recipients]


def seconds(call: Call) -> str:
    return f"{stamp(call.now)[:19]}Z"


def compose(call: Call, sender: Doc, content: Doc) -> Doc:
    """A message that is in no folder yet. Its `_items` outlast its ids."""
    name, [row] = call.new_id("", 20), call.manifest.seed["message"]
    row = row | {"from": sender, "sender": sender, "createdDateTime": seconds(call)}
    row |= {"conversationId": f"AAQkAG{name}=", "internetMessageId": f"<{name}@prod.outlook.com>"}
    return row | {"_items": [f"mail/{name}"], "_attachments": []} | content


def file(call: Call, row: Doc, place: str) -> Doc:
    """Put a message into a folder. It gets a new id there, unless the caller prefers immutable ones."""
    if preferred(call, "IdType"):
        key = row.get("id")
    else:
        key = None
    if "id" in row:
        erase(call, row)
    times = dict.fromkeys(("receivedDateTime", "sentDateTime"), seconds(call))
    return save(
        call,
        times | row | {"id": key or new_id(call), "parentFolderId": folder(call, place)["id"]},
        "created",
    )


def save(call: Call, row: Doc, how: str = "updated") -> Doc:
    key = f"CQAAAB{_log(call, row, how)}"
    text = body_text(row["body"])
    row = row | {
        "@odata.etag": f'W/"{key}"',
        "changeKey": key,
        "lastModifiedDateTime": seconds(call),
        "_text": text,
    }
    row |= {"bodyPreview": text[:255], "hasAttachments": bool(row["_attachments"])}
    people = (
        one.get("emailAddress", {})
        for one in (row["from"], *(one for name in RECIPIENTS for one in row[name]))
    )
    index.learn(
        call,
        row["id"],
        row["subject"],
        text,
        *(str(part) for one in people for part in one.values()),
    )
    return call["mail"].put(
        row["id"], row | {"webLink": f"https://outlook.office365.com/owa/?ItemID={row['id']}"}
    )


def erase(call: Call, row: Doc) -> None:
    call["mail"].delete(row["id"])
    _log(call, row, "deleted")


def with_body(call: Call, row: Doc) -> Doc:
    """Exchange gives HTML, whatever was sent, unless the caller prefers text."""

    def formed(body: Doc) -> Doc:
        if (preferred(call, "outlook.body-content-type") or "").lower() == "text":
            return {"contentType": "text", "content": body_text(body)}
        inner = markup(body)
        return {
            "contentType": "html",
            "content": inner if "<html" in inner else f"<html><body>{inner}</body></html>",
        }

    shown = public(row) | {"body": formed(row["body"])}
    if "uniquebody" in (option(call, "select") or "").lower():
        shown["uniqueBody"] = formed(row.get("_unique") or row["body"])
    return shown | ({"attachments": row.get("_attachments", [])} if option(call, "expand") else {})


def markup(body: Doc) -> str:
    if body["contentType"] == "html":
        return body["content"]
    return escape(body["content"], False).replace("\n", "<br>")


def _log(call: Call, row: Doc, how: str) -> int:
    number = call.count("mail changes")
    place = row["parentFolderId"]
    key = row["id"]
    call[f"mail_changes/{place}"].put(
        key, {"id": key, "number": number, "at": call.now.timestamp()}
    )
    notify(
        call, ("mail", place), how, f"Users/{user_id(call, AGENT)}/Messages/{key}", "Message", key
    )
    return number


def _short(name: str) -> str:
    return name.replace(" ", "").lower()
