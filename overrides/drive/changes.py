"""Reading the log of changes. A page token is the number of the next entry to read."""

import re

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import drive as api
from minutehand.overrides.drive.store import agent_is, files
from minutehand.overrides.drive.views import show_file


@api.drive_changes_get_start_page_token
def get_start_token(
    call: Call, req: api.DriveChangesGetStartPageTokenRequest
) -> api.StartPageToken:
    return {"kind": "drive#startPageToken", "startPageToken": str(_next_number(call))}


@api.drive_changes_list
def list_changes(call: Call, req: api.DriveChangesListRequest) -> api.ChangeList:
    """List each file once, at its latest change, as it now stands."""
    token = req["pageToken"]
    end = _next_number(call)
    if not re.fullmatch(r"[1-9][0-9]{0,12}", token) or int(token) > end:
        raise Refusal("bad_cursor", "Invalid Value")
    changes = []
    for number in range(int(token), end):
        if len(changes) == req.get("pageSize", 100):
            return {"kind": "drive#changeList", "changes": changes, "nextPageToken": str(number)}
        entry = call["file_changes"].need(number)
        latest = call["latest_changes"].need(entry["fileId"])
        if latest["number"] != number:
            continue
        change = _show_change(call, entry)
        if "file" in change or req.get("includeRemoved", True):
            call.saw(entry["fileId"])
            changes.append(change)
    return {"kind": "drive#changeList", "changes": changes, "newStartPageToken": str(end)}


def _next_number(call: Call) -> int:
    return len(call["file_changes"]) + 1


def _show_change(call: Call, entry: Doc) -> api.Change:
    """Show an entry of the log. A file that the agent cannot see counts as removed."""
    change: api.Change = {
        "fileId": entry["fileId"],
        "time": entry["time"],
        "kind": "drive#change",
        "changeType": "file",
    }
    file = files(call).get(entry["fileId"])
    if file and agent_is(call, file, "reader"):
        return {**change, "removed": False, "file": show_file(call, file)}
    return {**change, "removed": True}
