"""Counts the tickets and documents that an expectation is about."""

from minutehand.checks.phrases import Tally, quoted
from minutehand.files.scenario.expectations import AboutItem, DocumentShared, TicketInState
from minutehand.history.history import History, Item
from minutehand.history.text import holds
from minutehand.model.acts import AGENT
from minutehand.model.events import Event
from minutehand.model.fields import spelling


def tally(history: History, wanted: AboutItem) -> Tally:
    kind, _, verb = wanted.kind.partition("_")
    events = [
        event
        for item, changes in history.items.items()
        if changes[0].data["kind"] == kind and _is_meant(history, wanted, item, changes)
        if (event := _fulfilled(wanted, verb, changes))
    ]
    named = [quoted(name) for name in (wanted.key, wanted.title, *wanted.mentions) if name]
    what = (
        f"a {kind}"
        + (f" ({', '.join(named)})" if named else "")
        + (f" in {wanted.project}" if wanted.project else "")
    )
    what += f" for {history.setting.name(wanted.assignee)}" if wanted.assignee else ""
    if isinstance(wanted, TicketInState):
        return Tally(f"have {what} end up {quoted(wanted.state)}", events)
    if isinstance(wanted, DocumentShared):
        return Tally(
            f"share {what} with {history.setting.name(wanted.person) if wanted.person else 'somebody'}",
            events,
        )
    return Tally(f"{verb.removesuffix('d')} {what}", events)


def _is_meant(history: History, wanted: AboutItem, item: Item, changes: list[Event]) -> bool:
    def said(*keys: str) -> str:
        return "\n".join(change.data.get(key) or "" for change in changes for key in keys)

    return (
        wanted.provider in (None, item[0], *(change.data.get("through") for change in changes))
        and (not wanted.key or history.named(wanted.key) == item)
        and (not wanted.title or holds(said("title"), wanted.title))
        and (not wanted.project or holds(said("place", "item"), wanted.project))
        and (
            not wanted.assignee
            or any(wanted.assignee in change.data["owners"] for change in changes)
        )
        and all(holds(said("title", "text"), phrase) for phrase in wanted.mentions)
    )


def _fulfilled(wanted: AboutItem, verb: str, changes: list[Event]) -> Event | None:
    own = {change.seq: change for change in changes if change.is_own}
    if isinstance(wanted, TicketInState):
        since = None
        for change in changes:
            states = (spelling(change.data["state"]), "done" if change.data["done"] else "open")
            if spelling(wanted.state) in states and change.data["how"] != "deleted":
                since = since or change
            else:
                since = None
        return since
    if isinstance(wanted, DocumentShared):
        had: set[str] = set()
        for change in changes:
            new = set(change.data["owners"]) - had - {AGENT}
            if change.seq in own and (wanted.person in new if wanted.person else new):
                return change
            had = set(change.data["owners"])
        return None
    return next((change for change in own.values() if change.data["how"] == verb), None)
