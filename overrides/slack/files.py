"""Files: ask for an address, send the bytes there, then complete the upload and share it."""

from base64 import b64decode, b64encode
from contextlib import suppress
from mimetypes import types_map
from pathlib import PurePosixPath
from urllib.parse import quote

from minutehand.fake import Call, Doc, Refusal, Response
from minutehand.generated import slack as api
from minutehand.overrides.slack.messages import SPLIT_AT, send
from minutehand.overrides.slack.store import DOMAIN, conversation, me, seconds, slack_id, team_id

HOST = "files.slack.com"


@api.files_get_upload_url_external
def begin(call: Call, req: api.FilesGetUploadUrlExternalRequest) -> Doc:
    key = slack_id("F", len(call["uploads"]))
    call["uploads"].put(key, {"name": req["filename"]})
    return {"file_id": key, "upload_url": call.url(f"/upload/v1/{key}", HOST)}


@api.files_receive
def receive(call: Call, req: api.FilesReceiveRequest) -> Response:
    if req["file"] not in call["uploads"] or req["file"] in call["files"]:
        raise Refusal("plain", "not_found", status=404)
    data = next((part.data for part in call.parts if part.filename), call.request.body)
    call["uploads"].update(req["file"], data=b64encode(data).decode())
    return Response(200, {"content-type": "text/plain"}, f"OK - {len(data)}".encode())


@api.files_complete_upload_external
def complete(call: Call, req: api.FilesCompleteUploadExternalRequest) -> Doc:
    named = [*req.get("channels", ()), *filter(None, [req.get("channel_id")])]
    channels = [conversation(call, one, member=True, live=True) for one in dict.fromkeys(named)]
    files = [_finish(call, one["id"], one.get("title"), channels) for one in req["files"]]
    post = {
        "text": req.get("initial_comment"),
        "blocks": req.get("blocks"),
        "thread_ts": req.get("thread_ts"),
    }
    for channel in channels:
        send(call, channel, post, files=files)
    return {"files": files}


@api.files_info
def info(call: Call, req: api.FilesInfoRequest) -> Doc:
    return {"file": _file(call, req["file"]), "comments": []}


@api.files_list
def list_files(call: Call, req: api.FilesListRequest) -> Doc:
    found = [
        one
        for one in reversed(list(call["files"]))
        if "name" in one
        and req.get("user", one["user"]) == one["user"]
        and (
            "channel" not in req
            or req["channel"] in [*one["channels"], *one["groups"], *one["ims"]]
        )
        and req.get("ts_from", 0) <= one["created"] <= req.get("ts_to", one["created"])
    ]
    page = call.page(found)
    size = page.size or 1
    paging = {
        "count": size,
        "total": len(found),
        "page": page.start // size + 1,
        "pages": -(-len(found) // size),
    }
    return {"files": page.items, "paging": paging}


@api.files_delete
def delete(call: Call, req: api.FilesDeleteRequest) -> None:
    file = _file(call, req["file"])
    call["files"].put(file["id"], {"id": file["id"]})
    call.changed(file["id"], "file", "deleted", title=file["title"])


@api.files_download
def download(call: Call, req: api.FilesDownloadRequest) -> Response:
    if "name" not in (file := call["files"].get(req["file"]) or {}):
        raise Refusal("plain", "not_found", status=404)
    return Response(
        200, {"content-type": file["mimetype"]}, b64decode(call["uploads"].need(file["id"])["data"])
    )


def _file(call: Call, key: str) -> Doc:
    if "name" not in (file := call["files"].need(key, "file_not_found")):
        raise Refusal("file_deleted")
    return file


def _finish(call: Call, key: str, title: str | None, channels: list[Doc]) -> Doc:
    upload = call["uploads"].need(key, "file_not_found")
    if "data" not in upload or key in call["files"]:
        raise Refusal("file_not_found", why="schema")
    name = upload["name"]
    data = b64decode(upload["data"])
    suffix = PurePosixPath(upload["name"]).suffix.lower()
    address = call.url(f"/files-pri/{team_id(call)}-{key}/{quote(name, safe='')}", HOST)
    file = {"id": key, "name": name, "title": title or name, "size": len(data), "user": me(call)}
    file |= {"created": seconds(call), "timestamp": seconds(call), "filetype": suffix.lstrip(".")}
    file |= {
        "mimetype": types_map.get(suffix, "application/octet-stream"),
        "channels": [],
        "groups": [],
        "ims": [],
    }
    file |= {"url_private": address, "url_private_download": address}
    file["permalink"] = f"https://{DOMAIN}.slack.com/files/{me(call)}/{key}/{quote(name, safe='')}"
    for channel in channels:
        file[
            "ims" if channel["is_im"] else "groups" if channel["is_private"] else "channels"
        ].append(channel["id"])
    with suppress(UnicodeDecodeError):
        file["preview"] = data.decode()[:SPLIT_AT]
    call.changed(key, "file", "created", title=file["title"])
    return call["files"].put(key, file)
