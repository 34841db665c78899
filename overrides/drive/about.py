"""The agent's Drive as a whole, and the operations that must be told which fields to show."""

import re

from minutehand.fake import Call, Refusal, on_call
from minutehand.generated import drive as api
from minutehand.overrides.drive.store import files
from minutehand.overrides.drive.views import show_user

_NEEDS_FIELDS = re.compile(r"drive\.(?P<resource>about|comments|replies)\.(?!delete)\w+")


@on_call
def require_fields(call: Call, operation: str | None) -> None:
    match = _NEEDS_FIELDS.fullmatch(operation or "")
    if match and not call.params.get("fields"):
        # Google's document says so of comments, and not of replies.
        why = "schema" if match["resource"] == "replies" else None
        raise Refusal("required", "The 'fields' parameter is required for this method.", why=why)


@api.drive_about_get
def get_about(call: Call, req: api.DriveAboutGetRequest) -> api.About:
    owned = [file for file in files(call) if file["_owner"] == call.actor]
    usage = sum(int(file.get("size", 0)) for file in owned)
    return {
        "kind": "drive#about",
        "user": show_user(call, call.actor),
        "storageQuota": {"usage": str(usage)},
    }


@api.drive_drives_list
def list_shared_drives(call: Call, req: api.DriveDrivesListRequest) -> api.DriveList:
    return {"kind": "drive#driveList", "drives": []}
