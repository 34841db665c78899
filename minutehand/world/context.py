"""What every part of a world shares."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from minutehand.files.setting import Setting
from minutehand.history.history import History
from minutehand.model.state import State
from minutehand.record.writer import Writer
from minutehand.world.agenda import Agenda
from minutehand.world.journal import Journal


@dataclass(frozen=True)
class Context:
    """A world's present (`state`), its future (`agenda`) and its past (`journal`, stored in `record`)."""

    state: State
    agenda: Agenda
    journal: Journal
    record: Writer

    @classmethod
    def empty(cls, setting: Setting, record: Writer) -> Self:
        state = State()
        return cls(state, Agenda(state), Journal(setting, state, record), record)

    @property
    def now(self) -> datetime:
        return self.journal.now

    @property
    def history(self) -> History:
        return self.journal.history

    @property
    def setting(self) -> Setting:
        """What the files declare. A fork may replace it, so read it anew each time."""
        return self.journal.history.setting
