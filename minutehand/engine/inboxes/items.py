"""An inbox's items, entered as the agent's asks."""

from typing import Any

from minutehand.files.agent_file.inboxes import Inbox, as_text, field_at, fill
from minutehand.files.scenario.approvals import Approval
from minutehand.files.scenario.scenario import Scenario
from minutehand.history.proposals import is_reserved_for
from minutehand.history.things import things_in
from minutehand.history.words import names
from minutehand.model.acts import AGENT, INBOX, Changed, Said
from minutehand.model.errors import CannotRun, suggest
from minutehand.world.context import Context

WAITING = "inbox_items"
DECIDED = "decided_inbox_items"


def take_items(context: Context, inbox: Inbox, owner: str | None, answer: Any) -> None:
    """Enter the items that are new, and those that have left the list.

    `answer` is a whole list, or one event of a stream. Raises `CannotRun` if it is not as the agent file says.
    """
    listed_keys: set[str] = set()
    for item in _items_in(inbox, answer):
        if not _is_wanted(inbox, item):
            continue
        item_id = fill(inbox.id, {"item": item})
        if not item_id:
            if inbox.list or inbox.where:
                raise CannotRun(
                    f"an item has no {inbox.id}. Name its id under `id`. It began {_start(item)}"
                )
            continue  # A stream also holds events that are no items.
        key = f"{inbox.name}/{item_id}"
        listed_keys.add(key)
        if not context.state.get(WAITING, key) and not context.state.get(DECIDED, key):
            _enter_ask(context, inbox, key, item, owner)
    if inbox.list:
        _withdraw_unlisted(context, inbox, owner, listed_keys)


def _items_in(inbox: Inbox, answer: Any) -> list[Any]:
    found = field_at(answer, inbox.items)
    if isinstance(found, list):
        return found
    if inbox.list:
        place = f"at `{inbox.items}`" if inbox.items else "at the top"
        raise CannotRun(
            f"its answer has no list {place}. Say where under `items`. It began {_start(answer)}"
        )
    return [found]


def _is_wanted(inbox: Inbox, item: Any) -> bool:
    for path, value in inbox.where.items():
        if as_text(field_at(item, path)) != as_text(value):
            return False
    return True


def _enter_ask(context: Context, inbox: Inbox, key: str, item: Any, owner: str | None) -> None:
    text = fill(inbox.text, {"item": item}).strip()
    addressee = fill(inbox.to, {"item": item}).strip()
    if not text:
        raise CannotRun(
            f"an item has no {inbox.text}. Name its words under `text`. It began {_start(item)}"
        )
    scenario = context.setting.scenario
    if addressee:
        person = _person_called(scenario, addressee)
    else:
        person = owner or _approver(scenario, text)
    context.state.put(WAITING, key, {"inbox": inbox.name, "owner": owner, "item": item})
    buttons = tuple(inbox.offered(item))
    ask = Said(by=AGENT, item=key, where=key, text=text, to=(person,), buttons=buttons)
    context.journal.add_act(ask, INBOX, INBOX, {"summary": text[:200]})


def _withdraw_unlisted(
    context: Context, inbox: Inbox, owner: str | None, listed_keys: set[str]
) -> None:
    for key, row in list(context.state.space(WAITING).items()):
        if row["inbox"] == inbox.name and row["owner"] == owner and key not in listed_keys:
            context.state.delete(WAITING, key)
            deletion = Changed(by=AGENT, item=key, kind="message", how="deleted")
            labels = {"summary": f"took {key} out of its inbox"}
            context.journal.add_act(deletion, INBOX, INBOX, labels)


def _person_called(scenario: Scenario, name: str) -> str:
    wanted = name.lower().lstrip("@")
    for person in scenario.cast.values():
        if wanted in (person.key, person.name.lower(), person.email):
            return person.key
    suggestion = suggest(name, scenario.cast)
    raise CannotRun(f"an item is for `{name[:80]}`, who is not in the scenario. {suggestion}")


def _approver(scenario: Scenario, text: str) -> str:
    """Who decides the approval that the text names, or else the first. With no approvals, the first person."""
    things = things_in(text)

    def rank(approval: Approval) -> tuple[bool, bool, bool]:
        is_named = any(names(text, phrase) for phrase in approval.about)
        return not is_reserved_for(approval, things), not is_named, bool(approval.about)

    if scenario.approvals:
        person = min(scenario.approvals, key=rank).by
    else:
        person = scenario.somebody()
    if person == AGENT:
        raise CannotRun(
            "an item waits on a person, and the scenario has none. Add one under `people`."
        )
    return person


def _start(value: Any) -> str:
    return as_text(value)[:200]
