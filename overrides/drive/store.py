"""Files, who may use them, and the log of their changes.

A file's entry in `contents` has its plain `text`, and beside it an upload's `data`, or the structure that Docs or
Slides keeps. Where the structure is missing, they make it from the text.
"""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.fake.accounts import AGENT_EMAIL, account
from minutehand.fake.documents import public
from minutehand.fake.query import index
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp
from minutehand.overrides.google.accounts import actor_at
from minutehand.overrides.google.channels import notify
from minutehand.overrides.google.values import missing

NATIVE = "application/vnd.google-apps."
FOLDER, DOCUMENT, SLIDES, SHEET = (
    NATIVE + name for name in ("folder", "document", "presentation", "spreadsheet")
)
ROOT = "0AAgentsOwnDriveUk9PVA"
ROLES = ("reader", "commenter", "writer", "owner")
_LINKS = {
    FOLDER: "https://drive.google.com/drive/folders/{}",
    DOCUMENT: "https://docs.google.com/document/d/{}/edit",
    SLIDES: "https://docs.google.com/presentation/d/{}/edit",
    SHEET: "https://docs.google.com/spreadsheets/d/{}/edit",
}
_MY_DRIVE = {
    "id": ROOT,
    "name": "My Drive",
    "mimeType": FOLDER,
    "trashed": False,
    "_access": {},
    "_owner": AGENT,
}


@lru_cache(maxsize=4096)
def permission_id(name: str) -> str:
    return str(int(sha256(name.encode()).hexdigest()[:16], 16)).zfill(20)


def user(call: Call, actor: str) -> Doc:
    found = account(call, actor)
    named = {"kind": "drive#user", "displayName": found["name"], "emailAddress": found["email"]}
    return named | {"me": actor == call.actor, "permissionId": permission_id(found["email"])}


def lineage(call: Call, file: Doc | None) -> Iterator[Doc]:
    """The file, and then each folder above it."""
    while file:
        yield file
        if file.get("parents"):
            file = call["files"].get(file["parents"][0])
        else:
            file = None


def permissions(call: Call, file: Doc) -> dict[str, Doc]:
    """Its own and those that it inherits, by id. The nearest counts."""
    found: dict[str, Doc] = {}
    for one in lineage(call, file):
        owner = account(call, one["_owner"])["email"]
        owning = {"id": permission_id(owner), "type": "user", "emailAddress": owner}
        found = (
            one["_access"]
            | {owning["id"]: owning | {"role": "owner" if one is file else "writer"}}
            | found
        )
    return found


def role(call: Call, file: Doc) -> int:
    """The agent's, as a place in `ROLES`, or -1."""
    if file["_owner"] == AGENT:
        return ROLES.index("owner")
    mine = (
        one
        for one in permissions(call, file).values()
        if one.get("emailAddress", AGENT_EMAIL) == AGENT_EMAIL
    )
    return max((ROLES.index(one["role"]) for one in mine), default=-1)


def need(
    call: Call, key: str, least: str = "reader", refuse: str = "insufficientFilePermissions"
) -> Doc:
    """People do as the scenario says, so only the agent is held to its role."""
    if key in ("root", ROOT):
        file = _MY_DRIVE
    else:
        file = call["files"].get(key)
    if not file or (call.actor == AGENT and role(call, file) < 0):
        raise missing(call, f"File not found: {key[:100]}.")
    if call.actor == AGENT and role(call, file) < ROLES.index(least):
        raise Refusal(refuse)
    return file


def texts(call: Call, file: Doc) -> list[str]:
    return [file["name"], file.get("description", ""), call["contents"].need(file["id"])["text"]]


def is_trashed(call: Call, file: Doc) -> bool:
    return any(one["trashed"] for one in lineage(call, file))


def below(call: Call, folder: Doc) -> list[Doc]:
    if folder["mimeType"] == FOLDER:
        files = call["files"]
    else:
        files = ()
    return [
        file
        for file in files
        if any(one["id"] == folder["id"] for one in list(lineage(call, file))[1:])
    ]


def sharers(call: Call, file: Doc) -> tuple[str, ...]:
    actors = (
        actor_at(call, one.get("emailAddress", "")) for one in permissions(call, file).values()
    )
    return tuple(dict.fromkeys(filter(None, actors)))


def create(call: Call, details: Doc, content: Doc) -> Doc:
    key = details.get("id") or call.new_id("1", 43)
    if key in call["files"] or key in ("root", ROOT):
        raise Refusal("conflict", "A file already exists with the provided ID.")
    file = {
        "name": "Untitled",
        "starred": False,
        "trashed": False,
        "createdTime": stamp(call.now),
        "_access": {},
    }
    file |= {"parents": [ROOT]} if call.actor == AGENT else {}
    return save(
        call, file | details | {"id": key, "_owner": call.actor, "version": "0"}, "created", content
    )


def save(
    call: Call, file: Doc, how: How = "updated", content: Doc | None = None, **fields: object
) -> Doc:
    if file["id"] == ROOT:
        raise Refusal("insufficientFilePermissions")
    old = call["files"].get(file["id"])
    file = file | {"version": str(int(file["version"]) + 1)}
    if "permissions" not in fields:
        file |= {"modifiedTime": stamp(call.now), "_modifier": call.actor}
    if content is not None:
        call["contents"].put(file["id"], content | {"revision": file["version"]})
    could_see = old is not None and role(call, old) >= 0
    call["files"].put(file["id"], file)
    index.learn(call, file["id"], *texts(call, file))
    binned = old is not None and old["trashed"] != file["trashed"]
    if binned:
        state = "trash" if file["trashed"] else "untrash"
    else:
        state = "update"
    aspect = next((one for one in ("permissions", "parents") if one in fields), "properties")
    aspect = aspect if content is None else "content"
    log(call, file, state, None if binned else aspect, could_see)
    announce(
        call,
        file,
        "deleted" if state == "trash" else how,
        content["text"] if content else None,
        fields,
    )
    if binned or aspect in ("permissions", "parents"):
        for inner in below(call, file):
            log(call, inner, state, None if binned else aspect, could_see)
            announce(call, inner, "deleted" if state == "trash" else "updated", None, fields)
    return file


def log(
    call: Call, file: Doc, state: str, aspect: str | None = None, could_see: bool = False
) -> None:
    if could_see or role(call, file) >= 0:
        number = call.count("file changes")
        call["file_changes"].put(number, {"fileId": file["id"], "time": stamp(call.now)})
        call["latest_changes"].put(file["id"], {"number": number})
        notify(call, "drive changes", "change")
        notify(call, f"file {file['id']}", state, aspect)


def announce(call: Call, file: Doc, how: How, text: str | None, fields: Doc) -> None:
    if file["mimeType"] == FOLDER:
        kind = "folder"
    else:
        kind = "document"
    owners = tuple(actor for actor in sharers(call, file) if actor != file["_owner"])
    place = "/".join(reversed([one["name"] for one in lineage(call, file)][1:])) or None
    call.changed(
        file["id"],
        kind,
        how,
        title=file["name"],
        text=text,
        owners=owners,
        place=place,
        fields=fields,
    )


def shown_permission(call: Call, permission: Doc) -> Doc:
    actor = actor_at(call, permission.get("emailAddress", ""))
    return permission | {
        "kind": "drive#permission",
        "displayName": actor and account(call, actor)["name"],
    }


def shown(call: Call, file: Doc) -> Doc:
    answer = public(file) | {"kind": "drive#file"}
    if not call.params.get("fields"):
        return answer
    rank = role(call, file)
    access = permissions(call, file)
    parent = call["files"].get(file.get("parents", [ROOT])[0])
    may = {
        "canDownload": 0,
        "canCopy": 0,
        "canComment": 1,
        "canEdit": 2,
        "canRename": 2,
        "canShare": 2,
    }
    return answer | {
        "parents": file.get("parents") if not parent or role(call, parent) >= 0 else None,
        "trashed": is_trashed(call, file),
        "explicitlyTrashed": file["trashed"],
        "spaces": ["drive"],
        "owners": [user(call, file["_owner"])],
        "ownedByMe": file["_owner"] == call.actor,
        "lastModifyingUser": user(call, file.get("_modifier", AGENT)),
        "shared": len(access) > 1,
        "permissions": [shown_permission(call, one) for one in access.values()]
        if rank >= 2
        else None,
        "permissionIds": list(access),
        "capabilities": {
            name: rank >= least for name, least in (may | {"canTrash": 3, "canDelete": 3}).items()
        },
        "webViewLink": _LINKS.get(
            file["mimeType"], "https://drive.google.com/file/d/{}/view"
        ).format(file["id"]),
    }
