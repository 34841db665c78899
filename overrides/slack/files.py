"""Files: ask for an address, send the bytes there, then complete the upload and share it."""

from base64 import b64decode, b64encode
from contextlib import suppress
from math import ceil
from mimetypes import types_map
from pathlib import PurePosixPath
from typing import TypedDict
from urllib.parse import quote

from minutehand.fake import Call, Collection, Doc, Refusal, Response
from minutehand.generated import slack as api
from minutehand.overrides.slack.messages import SPLIT_AT, send
from minutehand.overrides.slack.store import (
    DOMAIN,
    Channel,
    File,
    me,
    need_channel,
    seconds,
    slack_id,
    team_id,
)

HOST = "files.slack.com"


class UploadUrlResponse(api.FilesGetUploadUrlExternalResponse):
    file_id: str
    upload_url: str


class CompleteResponse(api.FilesCompleteUploadExternalResponse):
    files: list[File]


class InfoResponse(api.FilesInfoResponse):
    file: File
    comments: list[Doc]


class Paging(TypedDict):
    count: int
    total: int
    page: int
    pages: int


class ListResponse(api.FilesListResponse):
    files: list[File]
    paging: Paging


@api.files_get_upload_url_external
def begin_upload(call: Call, req: api.FilesGetUploadUrlExternalRequest) -> UploadUrlResponse:
    key = slack_id("F", len(call["uploads"]))
    call["uploads"].put(key, {"name": req["filename"]})
    return {"file_id": key, "upload_url": call.url(f"/upload/v1/{key}", HOST)}


@api.files_receive
def receive_bytes(call: Call, req: api.FilesReceiveRequest) -> Response:
    key = req["file"]
    if key not in call["uploads"] or key in _files(call):
        raise Refusal("plain", "not_found", status=404)
    attached = [part.data for part in call.parts if part.filename]
    data = attached[0] if attached else call.request.body
    call["uploads"].update(key, data=b64encode(data).decode())
    return Response(200, {"content-type": "text/plain"}, f"OK - {len(data)}".encode())


@api.files_complete_upload_external
def complete_upload(call: Call, req: api.FilesCompleteUploadExternalRequest) -> CompleteResponse:
    channel_ids = list(req.get("channels", ()))
    channel_id = req.get("channel_id")
    if channel_id:
        channel_ids.append(channel_id)
    channels = []
    for key in dict.fromkeys(channel_ids):
        channels.append(need_channel(call, key, member=True, live=True))
    files = []
    for upload in req["files"]:
        files.append(_add_file(call, upload["id"], upload.get("title"), channels))
    post = {
        "text": req.get("initial_comment"),
        "blocks": req.get("blocks"),
        "thread_ts": req.get("thread_ts"),
    }
    for channel in channels:
        send(call, channel, post, files=files)
    return {"files": files}


@api.files_info
def get_file(call: Call, req: api.FilesInfoRequest) -> InfoResponse:
    return {"file": _need_file(call, req["file"]), "comments": []}


@api.files_list
def list_files(call: Call, req: api.FilesListRequest) -> ListResponse:
    files = [file for file in _files(call) if _is_listed(file, req)]
    files.reverse()
    page = call.page(files)
    size = page.size or 1
    paging: Paging = {
        "count": size,
        "total": len(files),
        "page": page.start // size + 1,
        "pages": ceil(len(files) / size),
    }
    return {"files": page.items, "paging": paging}


@api.files_delete
def delete_file(call: Call, req: api.FilesDeleteRequest) -> None:
    file = _need_file(call, req["file"])
    call["files"].put(file["id"], {"id": file["id"]})
    call.changed(file["id"], "file", "deleted", title=file["title"])


@api.files_download
def download_file(call: Call, req: api.FilesDownloadRequest) -> Response:
    file = _files(call).get(req["file"])
    if not file or _is_deleted(file):
        raise Refusal("plain", "not_found", status=404)
    upload = call["uploads"].need(file["id"])
    return Response(200, {"content-type": file["mimetype"]}, b64decode(upload["data"]))


def _files(call: Call) -> Collection[File]:
    return call.collection("files", File)


def _is_deleted(file: File) -> bool:
    """Whether only the id is left of a file."""
    return "name" not in file


def _need_file(call: Call, key: str) -> File:
    file = _files(call).need(key, "file_not_found")
    if _is_deleted(file):
        raise Refusal("file_deleted")
    return file


def _is_listed(file: File, req: api.FilesListRequest) -> bool:
    if _is_deleted(file):
        return False
    if "user" in req and req["user"] != file["user"]:
        return False
    shared_in = [*file["channels"], *file["groups"], *file["ims"]]
    if "channel" in req and req["channel"] not in shared_in:
        return False
    created = file["created"]
    return req.get("ts_from", 0) <= created <= req.get("ts_to", created)


def _add_file(call: Call, key: str, title: str | None, channels: list[Channel]) -> File:
    """Make a file of an upload whose bytes have come, shared in these conversations."""
    upload = call["uploads"].need(key, "file_not_found")
    if "data" not in upload or key in _files(call):
        raise Refusal("file_not_found", why="schema")
    name = upload["name"]
    data = b64decode(upload["data"])
    suffix = PurePosixPath(name).suffix.lower()
    quoted_name = quote(name, safe="")
    address = call.url(f"/files-pri/{team_id(call)}-{key}/{quoted_name}", HOST)
    file: File = {
        "id": key,
        "name": name,
        "title": title or name,
        "size": len(data),
        "user": me(call),
        "created": seconds(call),
        "timestamp": seconds(call),
        "filetype": suffix.lstrip("."),
        "mimetype": types_map.get(suffix, "application/octet-stream"),
        "channels": [],
        "groups": [],
        "ims": [],
        "url_private": address,
        "url_private_download": address,
        "permalink": f"https://{DOMAIN}.slack.com/files/{me(call)}/{key}/{quoted_name}",
    }
    for channel in channels:
        if channel["is_im"]:
            file["ims"].append(channel["id"])
        elif channel["is_private"]:
            file["groups"].append(channel["id"])
        else:
            file["channels"].append(channel["id"])
    with suppress(UnicodeDecodeError):
        file["preview"] = data.decode()[:SPLIT_AT]
    call.changed(key, "file", "created", title=file["title"])
    return _files(call).put(key, file)
