"""Counts the tickets and documents that an expectation is about."""

from minutehand.checks.declared.tally import Tally
from minutehand.checks.phrases import quoted
from minutehand.files.scenario.expectations import AboutItem, DocumentShared, TicketInState
from minutehand.files.setting import Setting
from minutehand.history.history import History, Item
from minutehand.history.words import holds_all
from minutehand.model.acts import AGENT
from minutehand.model.events import ChangedEvent
from minutehand.model.fields import spelling
from minutehand.reader.values import holds


def tally(history: History, wanted: AboutItem) -> Tally:
    """For each item that meets the expectation, the change by which it does."""
    kind, _, verb = wanted.kind.partition("_")
    events = []
    for item, changes in history.items.items():
        if changes[0].data["kind"] != kind or not _is_meant(history, wanted, item, changes):
            continue
        fulfilment = _fulfilment(wanted, verb, changes)
        if fulfilment:
            events.append(fulfilment)
    return Tally(_describe(history.setting, wanted, kind, verb), events)


def _describe(setting: Setting, wanted: AboutItem, kind: str, verb: str) -> str:
    """What is expected, such as `create a ticket in Work for Sam`."""
    thing = f"a {kind}"
    names = [quoted(name) for name in (wanted.key, wanted.title, *wanted.mentions) if name]
    if names:
        thing += f" ({', '.join(names)})"
    if wanted.project:
        thing += f" in {wanted.project}"
    if wanted.assignee:
        thing += f" for {setting.name(wanted.assignee)}"
    if isinstance(wanted, TicketInState):
        return f"have {thing} end up {quoted(wanted.state)}"
    if isinstance(wanted, DocumentShared):
        reader = setting.name(wanted.person) if wanted.person else "somebody"
        return f"share {thing} with {reader}"
    return f"{verb.removesuffix('d')} {thing}"


def _is_meant(history: History, wanted: AboutItem, item: Item, changes: list[ChangedEvent]) -> bool:
    """Whether an item has, at some time, matched each key that the expectation gives."""
    if wanted.provider:
        providers = {item[0], *(change.data.get("through") for change in changes)}
        if wanted.provider not in providers:
            return False
    if wanted.key and history.named(wanted.key) != item:
        return False
    if wanted.title and not holds(_all_values(changes, "title"), wanted.title):
        return False
    if wanted.project and not holds(_all_values(changes, "place", "item"), wanted.project):
        return False
    if wanted.assignee and not any(wanted.assignee in change.data["owners"] for change in changes):
        return False
    return not wanted.mentions or holds_all(_all_values(changes, "title", "text"), wanted.mentions)


def _all_values(changes: list[ChangedEvent], *keys: str) -> str:
    """The values that these keys have had, a line for each."""
    lines = []
    for change in changes:
        lines += [change.data.get(key) or "" for key in keys]
    return "\n".join(lines)


def _fulfilment(wanted: AboutItem, verb: str, changes: list[ChangedEvent]) -> ChangedEvent | None:
    if isinstance(wanted, TicketInState):
        return _in_state_since(spelling(wanted.state), changes)
    if isinstance(wanted, DocumentShared):
        return _first_share(wanted.person, changes)
    for change in changes:
        if change.is_own and change.data["how"] == verb:
            return change
    return None


def _in_state_since(state: str, changes: list[ChangedEvent]) -> ChangedEvent | None:
    """The change since which a ticket has been in this state, if it is at the end."""
    since = None
    for change in reversed(changes):
        ticket = change.data
        states = (spelling(ticket["state"]), "done" if ticket["done"] else "open")
        if state not in states or ticket["how"] == "deleted":
            break
        since = change
    return since


def _first_share(person: str | None, changes: list[ChangedEvent]) -> ChangedEvent | None:
    """The change by which the agent shared a document with this person, or with anybody."""
    readers_before: set[str] = set()
    for change in changes:
        readers = set(change.data["owners"])
        added = readers - readers_before - {AGENT}
        is_shared = person in added if person else bool(added)
        if is_shared and change.is_own:
            return change
        readers_before = readers
    return None
