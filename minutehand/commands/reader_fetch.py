"""`reader fetch`: downloads the reader's encoder ahead of a run."""

from pathlib import Path

from minutehand.reader.model.files import encoder_folder, fetch


def reader_fetch(folder: Path | None = None) -> Path:
    """See that a folder holds the encoder, by default the one in which runs look, and give it."""
    if folder:
        return fetch(folder.absolute())
    return encoder_folder()
