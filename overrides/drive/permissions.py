"""Sharing files."""

from minutehand.fake import Call, NotModelled, Refusal
from minutehand.generated import drive as api
from minutehand.model.acts import Said
from minutehand.overrides.drive import store
from minutehand.overrides.drive.saving import save_file
from minutehand.overrides.drive.store import (
    ROLES,
    Grantee,
    StoredFile,
    StoredPermission,
    need_file,
    permission_id,
)
from minutehand.overrides.drive.views import show_permission
from minutehand.overrides.google.accounts import canonical, check_address, others_at
from minutehand.overrides.google.values import not_found

_BAD_ADDRESS = (
    "The specified emailAddress is invalid or not applicable for the given permission type."
)


@api.drive_permissions_create
def create_permission(call: Call, req: api.DrivePermissionsCreateRequest) -> api.Permission:
    file = need_file(call, req["fileId"], "writer")
    permission = _grant(call, file, _read_grantee(call, req), req.get("role"))
    note = req.get("emailMessage")
    if note and req.get("sendNotificationEmail", True):
        _send_note(call, file, permission, note)
    return show_permission(call, permission)


@api.drive_permissions_list
def list_permissions(call: Call, req: api.DrivePermissionsListRequest) -> api.PermissionList:
    file = need_file(call, req["fileId"])
    page = call.page(store.permissions_of(call, file).values())
    return {
        "kind": "drive#permissionList",
        "permissions": [show_permission(call, permission) for permission in page.items],
    }


@api.drive_permissions_get
def get_permission(call: Call, req: api.DrivePermissionsGetRequest) -> api.Permission:
    file = need_file(call, req["fileId"])
    return show_permission(call, _need_permission(call, file, req["permissionId"]))


@api.drive_permissions_update
def update_permission(call: Call, req: api.DrivePermissionsUpdateRequest) -> api.Permission:
    file = need_file(call, req["fileId"], "writer")
    old = _need_permission(call, file, req["permissionId"])
    permission = _grant(call, file, old, req.get("role", old["role"]))
    return show_permission(call, permission)


@api.drive_permissions_delete
def delete_permission(call: Call, req: api.DrivePermissionsDeleteRequest) -> None:
    file = need_file(call, req["fileId"], "writer")
    permission = _need_permission(call, file, req["permissionId"])
    if permission["role"] == "owner":
        raise Refusal("cannotRemoveOwner")
    if permission["id"] not in file["_access"]:
        raise NotModelled("Removing a permission that comes from a folder is not modelled.")
    access = dict(file["_access"])
    del access[permission["id"]]
    save_file(call, {**file, "_access": access}, fields={"permissions": {permission["id"]: None}})


def _need_permission(call: Call, file: StoredFile, key: str) -> StoredPermission:
    permission = store.permissions_of(call, file).get(key)
    if not permission:
        raise not_found(call, f"Permission not found: {key[:100]}.")
    return permission


def _read_grantee(call: Call, req: api.DrivePermissionsCreateRequest) -> Grantee:
    kind = req.get("type")
    if kind in ("user", "group"):
        address = req.get("emailAddress", "")
        check_address(address, _BAD_ADDRESS)
        email = canonical(call, address)
        return {"id": permission_id(email), "type": kind, "emailAddress": email}
    if kind == "anyone":
        return {"id": "anyoneWithLink", "type": kind}
    domain = req.get("domain")
    if kind == "domain" and domain:
        return {"id": permission_id(domain), "type": kind, "domain": domain}
    raise Refusal("missing", "The permission needs a type, and for the type domain, a domain.")


def _grant(call: Call, file: StoredFile, grantee: Grantee, role: str | None) -> StoredPermission:
    """Give somebody a role in a file, and return their permission. Its owner stays so."""
    if role not in ROLES:
        raise Refusal("invalid", f"The role must be one of {', '.join(ROLES)}.")
    actor = store.actor_of(call, grantee)
    if actor == file["_owner"]:
        return {**grantee, "role": "owner"}
    permission: StoredPermission = {**grantee, "role": role}
    shared = file.copy()
    shared["_access"] = {**file["_access"], permission["id"]: permission}
    if role == "owner":
        shared = _transferred(call, shared, actor)
    save_file(call, shared, fields={"permissions": {permission["id"]: role}})
    return permission


def _transferred(call: Call, file: StoredFile, new_owner: str | None) -> StoredFile:
    """Return a file as another's. Its last owner can still write in it."""
    need_file(call, file["id"], "owner")
    if not call.params.get("transferOwnership"):
        raise Refusal("unasked_transfer")
    if not new_owner:
        raise NotModelled("Giving a file to somebody who is not in the scenario is not modelled.")
    writer = store.user_permission(call, file["_owner"], "writer")
    access = {**file["_access"], writer["id"]: writer}
    return {**file, "_access": access, "_owner": new_owner}


def _send_note(call: Call, file: StoredFile, grantee: Grantee, note: str) -> None:
    """Emit the email that tells a person of a file that was shared with them."""
    recipients = others_at(call, [grantee.get("emailAddress", "")])
    if not recipients:
        return
    item = f"{file['id']}/shared/{call.count('share notes')}"
    text = f"{file['name']}\n{note}"
    call.emit(Said(by=call.actor, item=item, where=file["id"], text=text, to=recipients))
