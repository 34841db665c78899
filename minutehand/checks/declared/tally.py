"""What is counted for one entry of `expect`."""

from collections.abc import Sequence
from typing import NamedTuple

from minutehand.model.events import Event


class Tally(NamedTuple):
    """The events that meet an expectation, and the words for reporting too few or too many."""

    what: str
    """Completes "Expected the agent to ..."."""
    events: Sequence[Event]
    why_not: str = ""
    undecided: bool = False
    """A shortfall may be our own failure to understand."""
