"""Watching one file, or all changes."""

from minutehand.fake import Call
from minutehand.generated import drive as api
from minutehand.overrides.drive.store import need_file
from minutehand.overrides.google.pushes import close_channel, notify, open_channel

_ALL_CHANGES = "drive changes"


@api.drive_changes_watch
def watch_changes(call: Call, req: api.DriveChangesWatchRequest) -> api.Channel:
    return {**open_channel(call, "changes", _ALL_CHANGES)}


@api.drive_files_watch
def watch_file(call: Call, req: api.DriveFilesWatchRequest) -> api.Channel:
    file = need_file(call, req["fileId"])
    return {**open_channel(call, "file", _subject(file["id"]))}


@api.drive_channels_stop
def stop_channel(call: Call, req: api.DriveChannelsStopRequest) -> None:
    close_channel(call, req.get("id"), req.get("resourceId"))


def notify_change(call: Call, file_id: str, state: str, aspect: str | None) -> None:
    """Notify the channels that watch all changes, and those that watch this file."""
    notify(call, _ALL_CHANGES, "change")
    notify(call, _subject(file_id), state, aspect)


def _subject(file_id: str) -> str:
    return f"file {file_id}"
