"""An inbox's items, entered as the agent's asks."""

from typing import Any

from minutehand.files.agent_file.inboxes import Inbox, as_text, field_at, fill
from minutehand.files.scenario.approvals import Approval
from minutehand.history.proposals import is_reserved_for
from minutehand.history.things import things_in
from minutehand.history.topics import names
from minutehand.model.acts import AGENT, INBOX, Act, Changed, Said
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.events import Event, act_data
from minutehand.world.world import World

WAITING = "inbox_items"
DECIDED = "decided_inbox_items"


def enter(world: World, act: Act, cause: int | None = None, **labels: Any) -> Event:
    data = {"provider": INBOX, "operation": INBOX, **act_data(act), **labels}
    return world.journal.add(type(act).__name__.lower(), data, actor=act.by, cause=cause, act=act)


def take_items(world: World, inbox: Inbox, owner: str | None, answer: Any) -> None:
    """`answer` is a whole list, or one event of a stream. Raises `CannotRun` if it is not as the agent file says."""
    found = field_at(answer, inbox.items)
    if inbox.list and not isinstance(found, list):
        if inbox.items:
            place = f"at `{inbox.items}`"
        else:
            place = "at the top"
        raise CannotRun(
            f"its answer has no list {place}. Say where under `items`. It began {as_text(answer)[:200]}"
        )
    listed: set[str] = set()
    for item in found if isinstance(found, list) else [found]:
        if any(
            as_text(field_at(item, path)) != as_text(value) for path, value in inbox.where.items()
        ):
            continue
        given = fill(inbox.id, {"item": item})
        if given:
            listed.add(key := f"{inbox.name}/{given}")
            if not world.state.get(WAITING, key) and not world.state.get(DECIDED, key):
                _ask(world, inbox, key, item, owner)
        elif inbox.list or inbox.where:
            raise CannotRun(
                f"an item has no {inbox.id}. Name its id under `id`. It began {as_text(item)[:200]}"
            )
    if inbox.list:
        for key, row in list(world.state.space(WAITING).items()):
            if (row["inbox"], row["owner"]) == (inbox.name, owner) and key not in listed:
                world.state.delete(WAITING, key)
                gone = Changed(by=AGENT, item=key, kind="message", how="deleted")
                enter(world, gone, summary=f"took {key} out of its inbox")


def _ask(world: World, inbox: Inbox, key: str, item: Any, owner: str | None) -> None:
    text = fill(inbox.text, {"item": item}).strip()
    named = fill(inbox.to, {"item": item}).strip()
    if not text:
        raise CannotRun(
            f"an item has no {inbox.text}. Name its words under `text`. It began {as_text(item)[:200]}"
        )
    if named:
        person = _person(world, named)
    else:
        person = owner or _approver(world, text)
    world.state.put(WAITING, key, {"inbox": inbox.name, "owner": owner, "item": item})
    said = Said(
        by=AGENT, item=key, where=key, text=text, to=(person,), buttons=tuple(inbox.offered(item))
    )
    enter(world, said, summary=text[:200])


def _person(world: World, named: str) -> str:
    cast = world.setting.scenario.cast
    for person in cast.values():
        if named.lower().lstrip("@") in (person.key, person.name.lower(), person.email):
            return person.key
    raise CannotRun(
        f"an item is for `{named[:80]}`, who is not in the scenario. {suggest(named, cast)}"
    )


def _approver(world: World, text: str) -> str:
    """Of the approval that the text names, else of the first. With no approvals, the first person."""
    scenario = world.setting.scenario
    things = things_in(text)

    def rank(approval: Approval) -> tuple[bool, bool, bool]:
        is_named = any(names(text, phrase) for phrase in approval.about)
        return not is_reserved_for(approval, things), not is_named, bool(approval.about)

    approvals = sorted(scenario.approvals, key=rank)
    if approvals:
        person = approvals[0].by
    else:
        person = scenario.somebody()
    if person == AGENT:
        raise CannotRun(
            "an item waits on a person, and the scenario has none. Add one under `people`."
        )
    return person
