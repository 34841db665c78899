"""Finding files: by the language of `q`, and by what has changed."""

import re
from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, query
from minutehand.fake.accounts import AGENT_EMAIL, account
from minutehand.fake.query import Field, Node, Term, Tokens, boolean, compare, exact, index, moment
from minutehand.generated import drive as api
from minutehand.model.acts import AGENT
from minutehand.overrides.drive import store
from minutehand.overrides.drive.store import ROLES, need, shown
from minutehand.overrides.google import channels
from minutehand.overrides.google.accounts import canonical

_PATTERN = r"""(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')|(?P<sign>[!<>]=|[=<>(){}])|(?P<word>\w+)"""
_EQUAL = ("=", "!=")
_SIGNS = {
    "name": ("contains", *_EQUAL),
    "mimeType": ("contains", *_EQUAL),
    "fullText": ("contains",),
}
_SIGNS |= dict.fromkeys(("modifiedTime", "createdTime"), (*_EQUAL, "<=", ">=", "<", ">"))
_FLAGS = ("trashed", "starred", "sharedWithMe")
_UNMODELLED = ("viewedByMeTime", "visibility", "shortcutDetails", "labels")


@api.drive_files_list
def list_files(call: Call, req: api.DriveFilesListRequest) -> Doc:
    if req.get("driveId") or req.get("spaces", "drive") != "drive":
        raise NotModelled("Shared drives, and spaces other than `drive`, are not modelled.")
    keys = [
        key.split() for key in (req.get("orderBy") or "modifiedTime desc").split(",") if key.strip()
    ]
    order = [query.Order(key[0], key[-1] == "desc") for key in keys]
    matches = query.matcher(where := parse(call, req.get("q", "")), fields := _fields(call))
    words = query.needed_words(where, ("name", "name's words", "fullText"))
    likely = query.ordered(index.candidates(call, "files", words), order, fields)
    found = (file for file in likely if matches(file) and store.role(call, file) >= 0)
    files = call.page(found).items
    call.saw(*(file["id"] for file in files))
    return {
        "kind": "drive#fileList",
        "incompleteSearch": False,
        "files": [shown(call, file) for file in files],
    }


@api.drive_drives_list
def list_drives(call: Call, req: api.DriveDrivesListRequest) -> Doc:
    return {"kind": "drive#driveList", "drives": []}


@api.drive_changes_get_start_page_token
def start_token(call: Call, req: api.DriveChangesGetStartPageTokenRequest) -> Doc:
    return {"kind": "drive#startPageToken", "startPageToken": str(len(call["file_changes"]) + 1)}


@api.drive_changes_list
def list_changes(call: Call, req: api.DriveChangesListRequest) -> Doc:
    """Each file is listed once, at its latest change, as it now stands."""
    log = call["file_changes"]
    token = req["pageToken"]
    changes = []
    if not re.fullmatch(r"[1-9][0-9]{0,12}", token) or int(token) > len(log) + 1:
        raise Refusal("bad_cursor", "Invalid Value")
    for number in range(int(token), len(log) + 1):
        if len(changes) == req.get("pageSize", 100):
            return {"kind": "drive#changeList", "changes": changes, "nextPageToken": str(number)}
        change = log.need(number) | {"kind": "drive#change", "changeType": "file"}
        if call["latest_changes"].need(change["fileId"])["number"] != number:
            continue
        file = call["files"].get(change["fileId"])
        if file and store.role(call, file) >= 0:
            call.saw(file["id"])
            changes.append(change | {"removed": False, "file": shown(call, file)})
        elif req.get("includeRemoved", True):
            call.saw(change["fileId"])
            changes.append(change | {"removed": True})
    return {"kind": "drive#changeList", "changes": changes, "newStartPageToken": str(len(log) + 1)}


@api.drive_changes_watch
def watch_changes(call: Call, req: api.DriveChangesWatchRequest) -> Doc:
    return channels.watch(call, "changes", "drive changes")


@api.drive_files_watch
def watch_file(call: Call, req: api.DriveFilesWatchRequest) -> Doc:
    return channels.watch(call, "file", f"file {need(call, req['fileId'])['id']}")


@api.drive_channels_stop
def stop(call: Call, req: Mapping[str, Any]) -> None:
    channels.stop(call, req)


def parse(call: Call, text: str) -> Node:
    tokens = Tokens(text, _PATTERN)
    if tokens.ended:
        tree = query.ALL
    else:
        tree = tokens.expression(lambda: _term(call, tokens))
    tokens.finish()
    return tree


def _term(call: Call, tokens: Tokens) -> Node:
    first = tokens.take("string", "word")
    if first.kind == "string":
        tokens.expect("in")
        name = tokens.expect("parents", "owners", "writers", "readers", "labels")
        if name == "parents":
            return Term(name, "=", store.ROOT if first.text == "root" else first.text)
        return Term(name, "=", AGENT_EMAIL if first.text == "me" else canonical(call, first.text))
    name = first.text
    if name in _FLAGS:
        sign = tokens.accept(*_EQUAL)
        return compare(name, sign or "=", tokens.expect("true", "false") if sign else "true")
    if name in ("properties", "appProperties"):
        tokens.expect("has {")
        pair = [_pair(tokens), tokens.expect("and") and _pair(tokens)]
        tokens.expect("}")
        return query.Some(name, query.And(pair))
    if name in _UNMODELLED:
        raise NotModelled(f"A query on `{name}` is not modelled.")
    if name not in _SIGNS:
        raise query.Malformed(f"'{name[:40]}' is no query term.")
    sign = tokens.expect(*_SIGNS[name])
    value = tokens.take("string", what="a quoted value").text
    if sign != "contains" or name == "mimeType":
        return compare(name, sign, value)
    # A name matches by the starts of its words, and the text by whole words.
    if name == "name":
        start = re.sub(r"[\W_]+", " ", value).strip()
        if start:
            return Term("name's words", "phrase", f"{start}*")
        return Term(name, "contains", value)
    return Term(name, "phrase" if value.startswith('"') else "words", value)


def _pair(tokens: Tokens) -> Node:
    return compare(tokens.expect("key", "value"), tokens.expect("="), tokens.take("string").text)


def _fields(call: Call) -> query.Fields:
    def having(least: str) -> Field:
        def read(file: Doc) -> list[str | None]:
            granted = store.permissions(call, file).values()
            return [
                one.get("emailAddress")
                for one in granted
                if ROLES.index(one["role"]) >= ROLES.index(least)
            ]

        return Field(read)

    def pairs(name: str) -> Field:
        within = {"key": Field("key", exact), "value": Field("value", exact)}
        return Field(
            lambda file: [
                {"key": key, "value": value} for key, value in file.get(name, {}).items()
            ],
            within=within,
        )

    def natural(file: Doc) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), file["name"].casefold())

    return {
        "name": Field("name"),
        "name's words": Field(lambda file: file["name"].replace("_", " ")),
        "name_natural": Field(natural),
        "mimeType": Field("mimeType"),
        "folder": Field(lambda file: file["mimeType"] != store.FOLDER, boolean),
        "fullText": Field(lambda file: store.texts(call, file)),
        "modifiedTime": Field("modifiedTime", moment, rank=itemgetter("modifiedTime")),
        "recency": Field("modifiedTime", moment),
        "createdTime": Field("createdTime", moment),
        "trashed": Field(lambda file: store.is_trashed(call, file), boolean),
        "starred": Field("starred", boolean),
        "sharedWithMe": Field(lambda file: file["_owner"] != AGENT, boolean),
        "parents": Field("parents", exact),
        "owners": Field(lambda file: account(call, file["_owner"])["email"]),
        "writers": having("writer"),
        "readers": having("reader"),
        "properties": pairs("properties"),
        "appProperties": pairs("appProperties"),
    }
