"""Storing a change to a file, and telling the log, its watchers and its people."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.fake.query import index
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp
from minutehand.overrides.drive import pushes, store
from minutehand.overrides.drive.store import FOLDER, ROOT, Content, StoredFile, agent_is


def create_file(call: Call, details: Doc, content: Content) -> StoredFile:
    """Store a new file of the caller's. Its details need only a `mimeType`."""
    key = details.get("id") or store.new_file_id(call)
    if key in store.files(call) or store.resolve_root(key) == ROOT:
        raise Refusal("conflict", "A file already exists with the provided ID.")
    defaults: Doc = {
        "name": "Untitled",
        "starred": False,
        "trashed": False,
        "createdTime": stamp(call.now),
        "_access": {},
    }
    if call.actor == AGENT:
        defaults["parents"] = [ROOT]
    file = {**defaults, **details, "id": key, "_owner": call.actor, "version": "0"}
    return save_file(call, file, content, how="created")


def save_file(
    call: Call,
    details: Mapping[str, Any],
    content: Content | None = None,
    fields: Doc | None = None,
    how: How = "updated",
) -> StoredFile:
    """Store all of a file's details as its next version, with its content if that has changed.

    `fields` are those that the caller set, or `permissions` for a change in its sharing.
    """
    fields = fields or {}
    if details["id"] == ROOT:
        raise Refusal("insufficientFilePermissions")
    old = store.files(call).get(details["id"])
    was_visible = old is not None and agent_is(call, old, "reader")
    file = _put(call, details, content, is_sharing="permissions" in fields)

    if old and old["trashed"] != file["trashed"]:
        state = "trash" if file["trashed"] else "untrash"
        aspect = None
    else:
        state = "update"
        aspect = _changed_aspect(content, fields)
    is_binned = state == "trash"
    text = content["text"] if content else None
    log_change(call, file, state, aspect, was_visible)
    _announce(call, file, "deleted" if is_binned else how, fields, text)

    # The bin, sharing and a move all reach what is inside a folder.
    if aspect not in ("content", "properties"):
        for inner in store.descendants(call, file):
            log_change(call, inner, state, aspect, was_visible)
            _announce(call, inner, "deleted" if is_binned else "updated", dict(fields))
    return file


def erase_files(call: Call, files: list[StoredFile]) -> None:
    # All are announced first, while the folders that give them their permissions still stand.
    for file in files:
        log_change(call, file, "remove")
        _announce(call, file, "deleted", {})
    for file in files:
        store.files(call).delete(file["id"])
        store.contents(call).delete(file["id"])


def log_change(
    call: Call, file: StoredFile, state: str, aspect: str | None = None, was_visible: bool = False
) -> None:
    """Add to the agent's log of changes and notify its channels, if it sees or saw the file."""
    if not was_visible and not agent_is(call, file, "reader"):
        return
    number = call.count("file changes")
    call["file_changes"].put(number, {"fileId": file["id"], "time": stamp(call.now)})
    call["latest_changes"].put(file["id"], {"number": number})
    pushes.notify_change(call, file["id"], state, aspect)


def _put(
    call: Call, details: Mapping[str, Any], content: Content | None, is_sharing: bool
) -> StoredFile:
    key = details["id"]
    version = str(int(details["version"]) + 1)
    fields = {**details, "version": version}
    if not is_sharing:
        fields["modifiedTime"] = stamp(call.now)
        fields["_modifier"] = call.actor
    if content is not None:
        store.contents(call).put(key, {**content, "revision": version})
    call["files"].put(key, fields)
    file = store.files(call).need(key)
    index.learn(call, key, *store.searchable_texts(call, file))
    return file


def _changed_aspect(content: Content | None, fields: Doc) -> str:
    """Name what an update changed, as `X-Goog-Changed` does."""
    if content is not None:
        return "content"
    if "permissions" in fields:
        return "permissions"
    if "parents" in fields:
        return "parents"
    return "properties"


def _announce(call: Call, file: StoredFile, how: How, fields: Doc, text: str | None = None) -> None:
    kind = "folder" if file["mimeType"] == FOLDER else "document"
    actors = store.actors_with_access(call, file)
    shared_with = tuple(actor for actor in actors if actor != file["_owner"])
    folders = reversed(store.ancestors(call, file))
    path = "/".join(folder["name"] for folder in folders)
    call.changed(
        file["id"],
        kind,
        how,
        title=file["name"],
        text=text,
        owners=shared_with,
        place=path or None,
        fields=fields,
    )
