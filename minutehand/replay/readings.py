"""Has a replay or a fork read messages as its parent did."""

from collections import defaultdict

from minutehand.history.understanding import Recorded, Understanding
from minutehand.model.acts import AGENT
from minutehand.model.events import DecidedEvent, SaidEvent
from minutehand.record.reader import Reader


def read_as(parent: Reader, understanding: Understanding) -> None:
    scores = parent.scores()
    if scores:
        understanding.reader.scores.inherit(scores)
    understanding.follow(_from_labels(parent))


def _from_labels(parent: Reader) -> dict[str, Recorded]:
    """For the messages that a record holds with no reading: the asks that they were filed under, and the answers."""
    unread = [
        event
        for event in parent.events_of(SaidEvent)
        if event.actor == AGENT and "reading" not in event.data and not event.data.get("seeded")
    ]
    if not unread:
        return {}
    facts = {}
    approvals = {}
    for reply in (*parent.events_of(SaidEvent), *parent.events_of(DecidedEvent)):
        if reply.data.get("intent") in ("answer", "unknown"):
            facts[reply.data.get("ask_seq")] = frozenset(reply.data.get("facts", ()))
            approvals[reply.data.get("ask_seq")] = reply.data.get("approval")
    asks: dict[str, set[int]] = defaultdict(set)
    for event in unread:
        ask_seq = event.data.get("ask_seq")
        asks[event.data["text"]] |= {ask_seq} if ask_seq else set()
    recorded = {}
    for text, seqs in asks.items():
        answers = {facts[seq] for seq in seqs if seq in facts}
        keys = {approvals[seq] for seq in seqs if seq in approvals}
        recorded[text] = Recorded(frozenset(seqs), _only(answers), _only(keys))
    return recorded


def _only[T](values: set[T]) -> T | None:
    return next(iter(values)) if len(values) == 1 else None
