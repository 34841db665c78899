"""What the files say about the agent's store."""

from pydantic import Field

from minutehand.model.fields import Json, Section, Text

STORE_PATH = "/_minutehand_store"


class Remembered(Section):
    """A row of the store at the start."""

    key: Text
    value: Json
    collection: Text = "default"


class Due(Section):
    """Rows of the store that are wakes."""

    prefix: str = ""
    field: Text
    """It holds the moment."""
    where: dict[str, Json] = Field(default_factory=dict)
    collection: Text = "default"
