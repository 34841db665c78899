"""Files that an agent wrote, though it has a store."""

import re
from collections.abc import Iterator

from minutehand.history.history import History
from minutehand.model.events import Event, Finding

_NO_STATE = re.compile(
    r"(?:^|/)(?:__pycache__|node_modules|site-packages|logs?|\.\w*cache|\.npm|\.minutehand|hsperfdata_\w+)/"
    r"|\.(?:log(?:\.\d+)?|pid|lock|pyc)$|-(?:wal|shm|journal)$"
)
_MOST_NAMED = 5


def outside_state(history: History, event: Event, written: list[str]) -> Iterator[Finding]:
    """Report those of the written paths that may hold the agent's state."""
    paths = sorted(path for path in written if not _NO_STATE.search(path))
    if not paths or "outside_state" in history.setting.checks_off:
        return
    named = ", ".join(paths[:_MOST_NAMED])
    if len(paths) > _MOST_NAMED:
        named += " and more"
    message = f"Wrote outside its store: {named}. `fork --restart` rewinds the store alone."
    held_to = "an agent that uses the store keeps its state there (built in)"
    yield Finding("outside_state", "note", event.at, message, held_to, (event.seq,))
