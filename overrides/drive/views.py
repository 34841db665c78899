"""Files, users, permissions and comments as the API shows them."""

from html import escape

from minutehand.fake import Call
from minutehand.fake.accounts import account
from minutehand.fake.documents import extended, public
from minutehand.generated import drive as api
from minutehand.model.acts import AGENT
from minutehand.overrides.drive import store
from minutehand.overrides.drive.store import StoredComment, StoredFile, StoredPermission
from minutehand.overrides.drive.text import mentioned_addresses

_LINKS = {
    store.FOLDER: "https://drive.google.com/drive/folders/{}",
    store.DOCUMENT: "https://docs.google.com/document/d/{}/edit",
    store.SLIDES: "https://docs.google.com/presentation/d/{}/edit",
    store.SHEET: "https://docs.google.com/spreadsheets/d/{}/edit",
}
_OTHER_LINK = "https://drive.google.com/file/d/{}/view"


def show_file(call: Call, file: StoredFile) -> api.File:
    """Show a file. What takes work to find out is left out unless the request has `fields`."""
    if not call.params.get("fields"):
        return extended(public(file), {"kind": "drive#file"})
    capabilities = _show_capabilities(store.agent_role(call, file))
    permissions = store.permissions_of(call, file)
    shown_permissions = None
    if capabilities.get("canShare"):
        shown_permissions = [show_permission(call, granted) for granted in permissions.values()]
    link = _LINKS.get(file["mimeType"], _OTHER_LINK)
    fields: api.File = {
        "kind": "drive#file",
        "parents": _visible_parents(call, file),
        "trashed": store.is_trashed(call, file),
        "explicitlyTrashed": file["trashed"],
        "spaces": ["drive"],
        "owners": [show_user(call, file["_owner"])],
        "ownedByMe": file["_owner"] == call.actor,
        "lastModifyingUser": show_user(call, file.get("_modifier", AGENT)),
        "shared": len(permissions) > 1,
        "permissions": shown_permissions,
        "permissionIds": list(permissions),
        "capabilities": capabilities,
        "webViewLink": link.format(file["id"]),
    }
    return extended(public(file), fields)


def show_user(call: Call, actor: str) -> api.User:
    person = account(call, actor)
    return {
        "kind": "drive#user",
        "displayName": person["name"],
        "emailAddress": person["email"],
        "me": actor == call.actor,
        "permissionId": store.permission_id(person["email"]),
    }


def show_permission(call: Call, permission: StoredPermission) -> api.Permission:
    actor = store.actor_of(call, permission)
    name = account(call, actor)["name"] if actor else None
    return {**permission, "kind": "drive#permission", "displayName": name}


def show_comment(call: Call, comment: StoredComment) -> api.Comment:
    fields: api.Comment = {
        "author": _show_author(call, comment),
        "htmlContent": escape(comment["content"]),
        "mentionedEmailAddresses": mentioned_addresses(comment["content"]) or None,
        "replies": [show_reply(call, reply) for reply in store.replies_to(call, comment)],
    }
    return extended(public(comment), fields)


def show_reply(call: Call, reply: StoredComment) -> api.Reply:
    fields: api.Reply = {
        "author": _show_author(call, reply),
        "htmlContent": escape(reply["content"]),
        "mentionedEmailAddresses": mentioned_addresses(reply["content"]) or None,
    }
    return extended(public(reply), fields)


def _show_author(call: Call, comment: StoredComment) -> api.User:
    """Drive gives an author's name, and nothing else that tells who they are."""
    return {**show_user(call, comment["_by"]), "emailAddress": None, "permissionId": None}


def _visible_parents(call: Call, file: StoredFile) -> list[str] | None:
    parent = store.parent_of(call, file)
    if parent and not store.agent_is(call, parent, "reader"):
        return None
    return file.get("parents")


def _show_capabilities(role: str | None) -> api.FileCapabilities:
    def allows(least: str) -> bool:
        return role is not None and store.role_includes(role, least)

    return {
        "canDownload": allows("reader"),
        "canCopy": allows("reader"),
        "canComment": allows("commenter"),
        "canEdit": allows("writer"),
        "canRename": allows("writer"),
        "canShare": allows("writer"),
        "canTrash": allows("owner"),
        "canDelete": allows("owner"),
    }
