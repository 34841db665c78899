"""Making, changing, copying and fetching files."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from hashlib import md5
from html import escape
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, Response
from minutehand.fake.documents import patched
from minutehand.fake.markup import html_text
from minutehand.generated import drive as api
from minutehand.overrides.drive import store
from minutehand.overrides.drive.store import DOCUMENT, FOLDER, NATIVE, SHEET, SLIDES, need, shown

_WRITABLE = {
    "name",
    "description",
    "starred",
    "trashed",
    "properties",
    "appProperties",
    "folderColorRgb",
}
_WRITABLE |= {"originalFilename", "writersCanShare", "shortcutDetails"}
_EXPORTS = {
    DOCUMENT: ("text/plain", "text/markdown", "text/html"),
    SLIDES: ("text/plain",),
    SHEET: ("text/csv",),
}
_EXPORT_BYTES = 10 * 2**20

type Upload = tuple[bytes, str]
"""With its media type."""


@api.drive_files_create
def create(call: Call, req: Mapping[str, Any]) -> Doc:
    return shown(call, add(call, call.body or {}))


@api.drive_files_update
def update(call: Call, req: Mapping[str, Any]) -> Doc:
    return shown(call, change(call, call.params, call.body or {}))


@api.drive_files_get
def get(call: Call, req: api.DriveFilesGetRequest) -> Doc | Response:
    call.saw((file := need(call, req["fileId"]))["id"])
    if req.get("alt") != "media":
        return shown(call, file)
    if file["mimeType"].startswith(NATIVE):
        raise Refusal("fileNotDownloadable")
    data = b64decode(call["contents"].need(file["id"])["data"])
    headers = {"content-type": file["mimeType"]}
    asked = re.fullmatch(r"bytes=(\d{1,15})-(\d{0,15})", call.request.headers.get("range", ""))
    if not asked:
        return Response(200, headers, data)
    first = int(asked[1])
    part = data[first : int(asked[2]) + 1 if asked[2] else None]
    if not part:
        return Response(416, {"content-range": f"bytes */{len(data)}"})
    return Response(
        206, headers | {"content-range": f"bytes {first}-{first + len(part) - 1}/{len(data)}"}, part
    )


@api.drive_files_export
def export(call: Call, req: api.DriveFilesExportRequest) -> Response:
    file = need(call, req["fileId"])
    media = req["mimeType"]
    if file["mimeType"] not in _EXPORTS:
        raise Refusal("fileNotExportable")
    if media not in _EXPORTS[file["mimeType"]]:
        raise NotModelled(f"Export as {media[:100]} is not modelled.")
    content = call["contents"].need(file["id"])
    text = content["text"]
    if media in ("text/markdown", "text/html") and any(
        style for _, style in content.get("runs", ())
    ):
        call.gap(f"An export as {media} leaves out the document's formatting.")
    if media == "text/html":
        text = (
            "<html><body>"
            + "".join(f"<p>{escape(line)}</p>" for line in text.split("\n"))
            + "</body></html>"
        )
    elif (file["mimeType"], media) == (DOCUMENT, "text/plain"):
        text = "\ufeff" + text.replace("\n", "\r\n")
    data = text.encode(errors="replace")
    if len(data) > _EXPORT_BYTES:
        raise Refusal("exportSizeLimitExceeded")
    call.saw(file["id"])
    return Response(200, {"content-type": media}, data)


@api.drive_files_copy
def copy(call: Call, req: api.DriveFilesCopyRequest) -> Doc:
    source = need(call, req["fileId"])
    given = call.body or {}
    if source["mimeType"] == FOLDER:
        raise Refusal("cannotCopyFile")
    if (given.get("mimeType") or source["mimeType"]) != source["mimeType"]:
        raise NotModelled("Converting a file while copying it is not modelled.")
    details = {
        name: source[name]
        for name in ("mimeType", "description", "size", "md5Checksum")
        if name in source
    }
    folder = call["files"].get(source.get("parents", [None])[0])
    if folder and store.role(call, folder) >= store.ROLES.index("writer"):
        beside = [folder["id"]]
    else:
        beside = []
    details |= {"name": f"Copy of {source['name']}"} | _parents(
        call, given.get("parents") or beside
    )
    made = store.create(
        call, patched(details, _writable(call, given)), call["contents"].need(source["id"])
    )
    return shown(call, made)


@api.drive_files_delete
def delete(call: Call, req: api.DriveFilesDeleteRequest) -> None:
    file = need(call, req["fileId"], "owner")
    if file["id"] == store.ROOT:
        raise Refusal("insufficientFilePermissions")
    going = [file, *(one for one in store.below(call, file) if one["_owner"] == file["_owner"])]
    for one in going:
        store.log(call, one, "remove")
        store.announce(call, one, "deleted", None, {})
    for one in going:
        call["files"].delete(one["id"])
        call["contents"].delete(one["id"])


@api.drive_files_generate_ids
def generate_ids(call: Call, req: api.DriveFilesGenerateIdsRequest) -> Doc:
    ids = [call.new_id("1", 32) for _ in range(req.get("count", 10))]
    return {"kind": "drive#generatedIds", "space": "drive", "ids": ids}


def add(call: Call, given: Doc, upload: Upload | None = None) -> Doc:
    data, media = upload or (b"", "application/octet-stream")
    details = {"mimeType": given.get("mimeType") or media, "id": given.get("id")}
    details = patched(details | _parents(call, given.get("parents") or []), _writable(call, given))
    facts, content = converted(call, details["mimeType"], (data, media))
    return store.create(call, details | facts, content)


def change(call: Call, params: Doc, given: Doc, upload: Upload | None = None) -> Doc:
    fields = _writable(call, given)
    file = need(
        call,
        params["fileId"],
        "reader" if fields.keys() == {"starred"} and not upload else "writer",
    )
    if fields.get("trashed", file["trashed"]) != file["trashed"]:
        need(call, file["id"], "owner")
    if given.get("parents"):
        raise Refusal("parents_in_body")
    if given.get("id"):
        raise Refusal("fieldNotWritable")
    added, removed = (
        _folders(params.get(name, "").split(",")) for name in ("addParents", "removeParents")
    )
    if added or removed:
        # Only its owner can move a file without `removeParents`.
        kept = [key for key in file.get("parents", ()) if key not in removed]
        fields |= _parents(
            call, (added or kept if file["_owner"] == call.actor else added + kept) or ["root"]
        )
        if any(
            one["id"] == file["id"]
            for one in store.lineage(call, call["files"].get(fields["parents"][0]))
        ):
            raise Refusal("invalid", "A folder cannot be moved into itself.")
    if upload:
        facts, content = converted(call, file["mimeType"], upload)
    else:
        facts = {}
        content = None
    return store.save(call, patched(file, fields) | facts, "updated", content, **fields)


def converted(call: Call, kind: str, upload: Upload) -> tuple[Doc, Doc]:
    """What an upload adds to a file's details, and its content."""
    data, media = upload
    is_text = media.startswith("text/") or media == "application/json"
    if is_text:
        text = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    else:
        text = ""
    if not kind.startswith(NATIVE):
        facts = {
            "size": str(len(data)),
            "md5Checksum": md5(data, usedforsecurity=False).hexdigest(),
        }
        return facts, {"text": text, "data": b64encode(data).decode()}
    if data and not (is_text and kind in (DOCUMENT, SHEET)):
        raise NotModelled(f"Converting {media[:100]} to {kind[:100]} is not modelled.")
    if data and media in ("text/html", "text/markdown"):
        call.gap(f"The formatting of an upload in {media} is not kept.")
    return {}, {"text": html_text(text) if media == "text/html" else text}


def _writable(call: Call, given: Doc) -> Doc:
    for name in given.keys() & {
        "modifiedTime",
        "createdTime",
        "contentRestrictions",
        "contentHints",
    }:
        call.gap(f"A file's `{name}` cannot be set.")
    return {name: value for name, value in given.items() if name in _WRITABLE}


def _folders(keys: list[str]) -> list[str]:
    return list(dict.fromkeys(store.ROOT if key == "root" else key for key in keys if key))


def _parents(call: Call, keys: list[str]) -> Doc:
    keys = _folders(keys)
    if len(keys) > 1:
        raise Refusal("cannotAddParent")
    if (
        keys
        and need(call, keys[0], "writer", "insufficientParentPermissions")["mimeType"] != FOLDER
    ):
        raise Refusal("parentNotAFolder")
    if keys:
        return {"parents": keys}
    return {}
