"""The presentations that a scenario's people write. They are Drive's."""

from dataclasses import replace

from minutehand.fake import Call, on_move
from minutehand.model.moves import WriteDocument
from minutehand.overrides.drive import people as drive_people


@on_move(WriteDocument)
def write_presentation(call: Call, move: WriteDocument) -> None:
    drive_people.write_document(call, replace(move, kind="slides"))
