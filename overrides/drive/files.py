"""Making, changing, copying, finding and fetching files."""

from minutehand.fake import Call, Doc, NotModelled, Refusal, Response
from minutehand.fake.documents import patched
from minutehand.generated import drive as api
from minutehand.overrides.drive import contents, saving, store
from minutehand.overrides.drive.contents import BINARY, Upload
from minutehand.overrides.drive.search import find_files
from minutehand.overrides.drive.store import FOLDER, ROOT, StoredFile, need_file
from minutehand.overrides.drive.views import show_file

_WRITABLE = {
    "name",
    "description",
    "starred",
    "trashed",
    "properties",
    "appProperties",
    "folderColorRgb",
    "originalFilename",
    "writersCanShare",
    "shortcutDetails",
}
_WRITABLE_BUT_NOT_MODELLED = {"modifiedTime", "createdTime", "contentRestrictions", "contentHints"}
_COPIED = ("mimeType", "description", "size", "md5Checksum")


@api.drive_files_create
def create_file(call: Call, req: api.DriveFilesCreateRequest) -> api.File:
    return show_file(call, add_file(call, call.body or {}, Upload(b"", BINARY)))


@api.drive_files_update
def update_file(call: Call, req: api.DriveFilesUpdateRequest) -> api.File:
    return show_file(call, change_file(call, call.params, call.body or {}))


@api.drive_files_get
def get_file(call: Call, req: api.DriveFilesGetRequest) -> api.File | Response:
    file = need_file(call, req["fileId"])
    call.saw(file["id"])
    if req.get("alt") == "media":
        return contents.download(call, file)
    return show_file(call, file)


@api.drive_files_list
def list_files(call: Call, req: api.DriveFilesListRequest) -> api.FileList:
    if req.get("driveId") or req.get("spaces", "drive") != "drive":
        raise NotModelled("Shared drives, and spaces other than `drive`, are not modelled.")
    matches = find_files(call, req.get("q", ""), req.get("orderBy") or "modifiedTime desc")
    files = call.page(matches).items
    call.saw(*(file["id"] for file in files))
    return {
        "kind": "drive#fileList",
        "incompleteSearch": False,
        "files": [show_file(call, file) for file in files],
    }


@api.drive_files_export
def export_file(call: Call, req: api.DriveFilesExportRequest) -> Response:
    file = need_file(call, req["fileId"])
    data = contents.export(call, file, req["mimeType"])
    call.saw(file["id"])
    return Response(200, {"content-type": req["mimeType"]}, data)


@api.drive_files_copy
def copy_file(call: Call, req: api.DriveFilesCopyRequest) -> api.File:
    source = need_file(call, req["fileId"])
    body = call.body or {}
    if source["mimeType"] == FOLDER:
        raise Refusal("cannotCopyFile")
    if body.get("mimeType") and body["mimeType"] != source["mimeType"]:
        raise NotModelled("Converting a file while copying it is not modelled.")

    details = {name: source.get(name) for name in _COPIED if name in source}
    details["name"] = f"Copy of {source['name']}"
    beside_source = _writable_parents(call, source)
    details["parents"] = _read_parents(call, body.get("parents") or beside_source)
    details = patched(details, _writable_fields(call, body))
    content = store.contents(call).need(source["id"])
    return show_file(call, saving.create_file(call, details, content))


@api.drive_files_delete
def delete_file(call: Call, req: api.DriveFilesDeleteRequest) -> None:
    """Delete a file for good, with all below it that has the same owner."""
    file = need_file(call, req["fileId"], "owner")
    if file["id"] == ROOT:
        raise Refusal("insufficientFilePermissions")
    below = store.descendants(call, file)
    owned = [inner for inner in below if inner["_owner"] == file["_owner"]]
    saving.erase_files(call, [file, *owned])


@api.drive_files_generate_ids
def generate_ids(call: Call, req: api.DriveFilesGenerateIdsRequest) -> api.GeneratedIds:
    ids = [call.new_id("1", 32) for _ in range(req.get("count", 10))]
    return {"kind": "drive#generatedIds", "space": "drive", "ids": ids}


def add_file(call: Call, body: Doc, upload: Upload) -> StoredFile:
    """Make a file from the details in a request's body, and its bytes."""
    details = {
        "mimeType": body.get("mimeType") or upload.media_type,
        "id": body.get("id"),
        "parents": _read_parents(call, body.get("parents") or []),
    }
    details = patched(details, _writable_fields(call, body))
    converted = contents.convert(call, details["mimeType"], upload)
    return saving.create_file(call, details | converted.details, converted.content)


def change_file(call: Call, params: Doc, body: Doc, upload: Upload | None = None) -> StoredFile:
    """Change a file by a request's parameters and body, and give it any new bytes."""
    fields = _writable_fields(call, body)
    only_stars = fields.keys() == {"starred"} and not upload
    file = need_file(call, params["fileId"], "reader" if only_stars else "writer")
    if "trashed" in fields and fields["trashed"] != file["trashed"]:
        need_file(call, file["id"], "owner")
    if body.get("parents"):
        raise Refusal("parents_in_body")
    if body.get("id"):
        raise Refusal("fieldNotWritable")

    added = _folder_ids(params.get("addParents", "").split(","))
    removed = _folder_ids(params.get("removeParents", "").split(","))
    if added or removed:
        fields["parents"] = _parents_after_move(call, file, added, removed)
    details = patched(file, fields)
    if not upload:
        return saving.save_file(call, details, fields=fields)
    converted = contents.convert(call, file["mimeType"], upload)
    return saving.save_file(call, details | converted.details, converted.content, fields)


def _writable_fields(call: Call, body: Doc) -> Doc:
    for name in body.keys() & _WRITABLE_BUT_NOT_MODELLED:
        call.gap(f"A file's `{name}` cannot be set.")
    return {name: value for name, value in body.items() if name in _WRITABLE}


def _folder_ids(keys: list[str]) -> list[str]:
    ids = [store.resolve_root(key) for key in keys if key]
    return list(dict.fromkeys(ids))


def _read_parents(call: Call, keys: list[str]) -> list[str] | None:
    """Check and return a file's `parents`. None, which a patch drops, means no folder."""
    ids = _folder_ids(keys)
    if not ids:
        return None
    if len(ids) > 1:
        raise Refusal("cannotAddParent")
    parent = need_file(call, ids[0], "writer", "insufficientParentPermissions")
    if parent["mimeType"] != FOLDER:
        raise Refusal("parentNotAFolder")
    return ids


def _writable_parents(call: Call, file: StoredFile) -> list[str]:
    """Return a file's folder, if the agent may write in it."""
    parents = file.get("parents", [None])
    folder = store.files(call).get(parents[0])
    if folder and store.agent_is(call, folder, "writer"):
        return [folder["id"]]
    return []


def _parents_after_move(
    call: Call, file: StoredFile, added: list[str], removed: list[str]
) -> list[str]:
    kept = [key for key in file.get("parents", ()) if key not in removed]
    # Only its owner can move a file without `removeParents`.
    if added and file["_owner"] == call.actor:
        kept = []
    parents = _read_parents(call, added + kept) or [ROOT]
    destination = store.files(call).get(parents[0])
    for folder in store.lineage(call, destination):
        if folder["id"] == file["id"]:
            raise Refusal("invalid", "A folder cannot be moved into itself.")
    return parents
