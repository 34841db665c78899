"""A file's bytes: alone, after its details, or in chunks."""

import re
from base64 import b64decode, b64encode
from urllib.parse import urlencode

from minutehand.fake import Call, Collection, Doc, Refusal, Response, load_json
from minutehand.generated import drive as api
from minutehand.overrides.drive.contents import BINARY, Upload
from minutehand.overrides.drive.files import add_file, change_file
from minutehand.overrides.drive.store import StoredFile, need_file
from minutehand.overrides.drive.views import show_file

_CONTENT_RANGE = re.compile(r"bytes (?:(?P<first>\d{1,15})--?\d+|\*)/(?P<total>\d{1,15}|\*)")
_RESUME_INCOMPLETE = 308


@api.drive_files_create_upload
@api.drive_files_update_upload
def upload_file(
    call: Call, req: api.DriveFilesCreateUploadRequest | api.DriveFilesUpdateUploadRequest
) -> api.File | Response:
    if call.params.get("uploadType") == "resumable":
        return _start_session(call)
    if call.parts:
        details = _checked_details(call, call.body)
        upload = Upload(call.parts[-1].data, call.parts[-1].media)
    else:
        details = {}
        upload = Upload(call.request.body, call.request.headers.get("content-type", BINARY))
    return show_file(call, _finish(call, call.params, details, upload))


@api.drive_uploads_resume
def resume_upload(call: Call, req: api.DriveUploadsResumeRequest) -> api.File | Response:
    """Take a chunk of a resumable upload. The last one makes the file."""
    key = req["upload_id"]
    session = call["uploads"].need(key)
    if "file" in session:
        return show_file(call, need_file(call, session["file"]))

    data = call.request.body
    header = call.request.headers.get("content-range", f"bytes 0-0/{len(data)}")
    content_range = _CONTENT_RANGE.fullmatch(header)
    if not content_range or int(content_range["first"] or 0) > session["size"]:
        raise Refusal("invalid", "Failed to parse Content-Range header.")
    already_received = session["size"] - int(content_range["first"] or 0)
    new_bytes = data[already_received:]
    chunks = call[f"uploads/{key}"]
    if new_bytes:
        chunks.put(len(chunks), {"data": b64encode(new_bytes).decode()})
        session = call["uploads"].update(key, size=session["size"] + len(new_bytes))
    if content_range["total"] != str(session["size"]):
        return _ask_for_more(session["size"])

    upload = Upload(_take_all(chunks), session["media"])
    file = _finish(call, session["params"], session["details"], upload)
    call["uploads"].put(key, {"file": file["id"]})
    return show_file(call, file)


def _start_session(call: Call) -> Response:
    """Begin a resumable upload, and answer with the address for its chunks."""
    try:
        details = _checked_details(call, load_json(call.request.body or b"{}"))
    except ValueError:
        raise Refusal("unreadable", "Parse Error") from None
    key = call.new_id("AD", 40)
    media_type = call.request.headers.get("x-upload-content-type", BINARY)
    session = {"params": call.params, "details": details, "media": media_type, "size": 0}
    call["uploads"].put(key, session)
    query = {"uploadType": "resumable", "upload_id": key, "fields": call.params.get("fields", "")}
    location = call.url(f"/upload/drive/v3/files?{urlencode(query)}")
    return Response(200, {"location": location})


def _ask_for_more(received: int) -> Response:
    headers = {}
    if received:
        headers["range"] = f"bytes=0-{received - 1}"
    return Response(_RESUME_INCOMPLETE, headers)


def _take_all(chunks: Collection[Doc]) -> bytes:
    """Delete an upload's chunks, and return their bytes."""
    pieces = []
    for number, chunk in chunks.items():
        pieces.append(b64decode(chunk["data"]))
        chunks.delete(number)
    return b"".join(pieces)


def _checked_details(call: Call, body: object) -> Doc:
    call.validate(body, api.drive_files_create)
    return body if isinstance(body, dict) else {}


def _finish(call: Call, params: Doc, details: Doc, upload: Upload) -> StoredFile:
    """Make a file of an upload, or give it to the file that the parameters name."""
    media_type = upload.media_type.partition(";")[0].strip().lower()
    upload = Upload(upload.data, media_type)
    if "fileId" in params:
        return change_file(call, params, details, upload)
    return add_file(call, details, upload)
