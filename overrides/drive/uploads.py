"""A file's bytes: alone, after its details, or in parts."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from minutehand.fake import Call, Doc, Refusal, Response, load_json
from minutehand.generated import drive as api
from minutehand.overrides.drive.files import Upload, add, change
from minutehand.overrides.drive.store import need, shown

_BYTES = "application/octet-stream"


@api.drive_files_create_upload
@api.drive_files_update_upload
def upload(call: Call, req: Mapping[str, Any]) -> Doc | Response:
    headers = call.request.headers
    kind = call.params.get("uploadType")
    if kind != "resumable":
        if call.parts:
            return _finish(
                call,
                call.params,
                _details(call, call.body),
                (call.parts[-1].data, call.parts[-1].media),
            )
        return _finish(
            call, call.params, {}, (call.request.body, headers.get("content-type", _BYTES))
        )
    try:
        details = _details(call, load_json(call.request.body or b"{}"))
    except ValueError:
        raise Refusal("unreadable", "Parse Error") from None
    key = call.new_id("AD", 40)
    media = headers.get("x-upload-content-type", _BYTES)
    call["uploads"].put(key, {"params": call.params, "details": details, "media": media, "size": 0})
    query = urlencode(
        {"uploadType": kind, "upload_id": key, "fields": call.params.get("fields", "")}
    )
    return Response(200, {"location": call.url(f"/upload/drive/v3/files?{query}")})


@api.drive_uploads_resume
def resume(call: Call, req: api.DriveUploadsResumeRequest) -> Doc | Response:
    session = call["uploads"].need(key := req["upload_id"])
    data = call.request.body
    if "file" in session:
        return shown(call, need(call, session["file"]))
    given = call.request.headers.get("content-range", f"bytes 0-0/{len(data)}")
    place = re.fullmatch(r"bytes (?:(\d{1,15})--?\d+|\*)/(\d{1,15}|\*)", given)
    if not place or int(place[1] or 0) > session["size"]:
        raise Refusal("invalid", "Failed to parse Content-Range header.")
    parts = call[f"uploads/{key}"]
    fresh = data[session["size"] - int(place[1] or 0) :]
    if fresh:
        parts.put(len(parts), {"data": b64encode(fresh).decode()})
        session = call["uploads"].update(key, size=session["size"] + len(fresh))
    if place[2] != str(session["size"]):
        return Response(308, {"range": f"bytes=0-{session['size'] - 1}"} if session["size"] else {})
    whole = b"".join(b64decode(part["data"]) for part in parts)
    for number in parts.keys():  # noqa: SIM118
        parts.delete(number)
    answer = _finish(call, session["params"], session["details"], (whole, session["media"]))
    call["uploads"].put(key, {"file": answer["id"]})
    return answer


def _details(call: Call, given: object) -> Doc:
    call.validate(given, api.drive_files_create)
    if isinstance(given, dict):
        return given
    return {}


def _finish(call: Call, params: Doc, details: Doc, sent: Upload) -> Doc:
    sent = sent[0], sent[1].partition(";")[0].strip().lower()
    return shown(
        call,
        change(call, params, details, sent) if "fileId" in params else add(call, details, sent),
    )
