"""Permissions, and the documents that a scenario's people write and share."""

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move
from minutehand.fake.accounts import account
from minutehand.fake.declared import identify
from minutehand.generated import drive as api
from minutehand.model.acts import AGENT, Said
from minutehand.model.moves import Provide, WriteDocument
from minutehand.overrides.drive import store
from minutehand.overrides.drive.files import converted
from minutehand.overrides.drive.store import (
    FOLDER,
    ROLES,
    need,
    permission_id,
    permissions,
    shown_permission,
)
from minutehand.overrides.google.accounts import actor_at, canonical, check_address, others_at
from minutehand.overrides.google.values import missing

_KINDS = {
    "document": store.DOCUMENT,
    "slides": store.SLIDES,
    "spreadsheet": store.SHEET,
    "file": "text/plain",
}


@api.drive_permissions_create
def create(call: Call, req: api.DrivePermissionsCreateRequest) -> Doc:
    file = need(call, req["fileId"], "writer")
    kind = req.get("type")
    if kind in ("user", "group"):
        complaint = (
            "The specified emailAddress is invalid or not applicable for the given permission type."
        )
        email = req.get("emailAddress", "")
        check_address(email, complaint)
        permission = _to(canonical(call, email), kind)
    elif kind == "anyone":
        permission = {"id": "anyoneWithLink", "type": kind}
    elif kind == "domain" and (domain := req.get("domain")):
        permission = {"id": permission_id(domain), "type": kind, "domain": domain}
    else:
        raise Refusal("missing", "The permission needs a type, and for the type domain, a domain.")
    granted = _grant(call, file, permission | {"role": req.get("role")})
    note = req.get("emailMessage")
    to = others_at(call, [permission.get("emailAddress", "")])
    if note and to and req.get("sendNotificationEmail", True):
        item = f"{file['id']}/shared/{call.count('share notes')}"
        call.emit(
            Said(by=call.actor, item=item, where=file["id"], text=f"{file['name']}\n{note}", to=to)
        )
    return granted


@api.drive_permissions_list
def list_permissions(call: Call, req: api.DrivePermissionsListRequest) -> Doc:
    page = call.page(permissions(call, need(call, req["fileId"])).values())
    return {
        "kind": "drive#permissionList",
        "permissions": [shown_permission(call, one) for one in page.items],
    }


@api.drive_permissions_get
def get(call: Call, req: api.DrivePermissionsGetRequest) -> Doc:
    return shown_permission(call, _named(call, need(call, req["fileId"])))


@api.drive_permissions_update
def update(call: Call, req: api.DrivePermissionsUpdateRequest) -> Doc:
    old = _named(call, file := need(call, req["fileId"], "writer"))
    return _grant(call, file, old | {"role": req.get("role", old["role"])})


@api.drive_permissions_delete
def delete(call: Call, req: api.DrivePermissionsDeleteRequest) -> None:
    old = _named(call, file := need(call, req["fileId"], "writer"))
    if old["role"] == "owner":
        raise Refusal("cannotRemoveOwner")
    if old["id"] not in file["_access"]:
        raise NotModelled("Removing a permission that comes from a folder is not modelled.")
    access = {key: one for key, one in file["_access"].items() if key != old["id"]}
    store.save(call, file | {"_access": access}, permissions={old["id"]: None})


@on_move(WriteDocument)
def write_document(call: Call, move: WriteDocument) -> None:
    if move.kind not in _KINDS:
        raise Refusal("invalid", f"a document's kind is one of {', '.join(_KINDS)}")
    if move.item:
        old = need(call, move.item)
    else:
        old = {"mimeType": _KINDS[move.kind], "_access": {}}
    file = old | {"_access": old["_access"] | _access(call, move.shared_with)}
    file |= {"name": move.title} if move.title else {}
    file |= (
        {"parents": [_folder(call, move.folder)]} if move.folder and move.folder.strip("/ ") else {}
    )
    if move.text is None and move.item:
        content = None
    else:
        content = {"text": move.text or ""}
    if content and not file["mimeType"].startswith(store.NATIVE):
        facts, content = converted(call, file["mimeType"], (content["text"].encode(), "text/plain"))
        file |= facts
    if move.item:
        store.save(call, file, "updated", content)
    else:
        store.create(
            call, file | {"id": _id_for(call, "document", move.title or "")}, content or {}
        )


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind == "folder":
        _folder(call, move.name)


def _to(email: str, kind: str = "user") -> Doc:
    return {"id": permission_id(email), "type": kind, "emailAddress": email}


def _access(call: Call, shares: tuple[tuple[str, str], ...]) -> Doc:
    granted = [_to(account(call, actor)["email"]) | {"role": role} for actor, role in shares]
    return {one["id"]: one for one in granted}


def _folder(call: Call, path: str) -> str:
    """A scenario's folders are the agent's to see and write in."""
    parent: Doc = {"id": store.ROOT}
    names = [name.strip() for name in path.split("/") if name.strip()]
    for depth, name in enumerate(names, 1):
        whole = "/".join(names[:depth])
        details = {"name": name, "mimeType": FOLDER}
        details |= {"parents": [parent["id"]]} if depth > 1 else {}
        parent = (
            call["files"].get(call.real_id("folder", whole)) or call["files"].find(**details) or {}
        )
        if not parent:
            own = {
                "id": _id_for(call, "folder", whole, name),
                "_access": _access(call, ((AGENT, "writer"),)),
            }
            parent = store.create(call, details | own, {"text": ""})
    return parent["id"]


def _id_for(call: Call, kind: str, *names: str) -> str:
    return identify(call, kind, lambda: call.new_id("1", 43), *names)


def _named(call: Call, file: Doc) -> Doc:
    found = permissions(call, file).get(key := call.params["permissionId"])
    if not found:
        raise missing(call, f"Permission not found: {key[:100]}.")
    return found


def _grant(call: Call, file: Doc, permission: Doc) -> Doc:
    if permission["role"] not in ROLES:
        raise Refusal("invalid", f"The role must be one of {', '.join(ROLES)}.")
    actor = actor_at(call, permission.get("emailAddress", ""))
    owner = file["_owner"]
    if actor == owner:
        return shown_permission(call, permission | {"role": "owner"})
    access = file["_access"] | {permission["id"]: permission}
    if permission["role"] == "owner":
        need(call, file["id"], "owner")
        if not call.params.get("transferOwnership"):
            raise Refusal("unasked_transfer")
        if not actor:
            raise NotModelled(
                "Giving a file to somebody who is not in the scenario is not modelled."
            )
        access = access | _access(call, ((owner, "writer"),))
        owner = actor
    store.save(
        call,
        file | {"_access": access, "_owner": owner},
        permissions={permission["id"]: permission["role"]},
    )
    return shown_permission(call, permission)
