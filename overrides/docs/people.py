"""The documents that a scenario's people write. They are Drive's."""

from minutehand.fake import Call, on_move
from minutehand.model.moves import WriteDocument
from minutehand.overrides.drive import people as drive_people


@on_move(WriteDocument)
def write_document(call: Call, move: WriteDocument) -> None:
    drive_people.write_document(call, move)
