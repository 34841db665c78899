"""A ticket, document or event that is made while the same one still stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from minutehand.checks.phrases import quoted
from minutehand.history.history import History
from minutehand.history.words import symbols, words_of
from minutehand.model.acts import is_main
from minutehand.model.events import ChangedEvent, Finding
from minutehand.model.moments import shown


class _Identity(NamedTuple):
    """What two items have in common when they are the same thing."""

    provider: str
    kind: str
    place: str | None
    title: tuple[str, ...]
    starts_at: str | None
    revision: str | None
    """A pull request may share its title with its issue, or with one for other commits."""


@dataclass
class _Made:
    """The latest creation of each thing."""

    by_others: dict[_Identity, ChangedEvent] = field(default_factory=dict)
    """Also what the agent made in the past that the scenario gives it."""
    by_agent: dict[tuple[_Identity, frozenset[str]], ChangedEvent] = field(default_factory=dict)
    """With its owners, since the agent may give each of several people a thing of the same name."""


def made_again(history: History, event: ChangedEvent) -> Iterator[Finding]:
    """Report a second creation. It is a failure if the agent made both, and nothing tells them apart."""
    change = event.data
    title = change["title"]
    if not is_main(event.act) or change["how"] != "created" or not title:
        return
    identity = _Identity(
        provider=change["provider"],
        kind=change["kind"],
        place=change["place"],
        title=words_of(title).tokens,
        starts_at=change["starts_at"],
        revision=change["revision"],
    )
    made = history.state(_Made)
    if not event.is_own:
        made.by_others[identity] = event
        return
    owners = frozenset(change["owners"])
    earlier = made.by_agent.get((identity, owners)) or made.by_others.get(identity)
    made.by_agent[identity, owners] = event
    if not earlier or not _stands(history, earlier):
        return

    message = (
        f"Created the {change['kind']} {quoted(title)} a second time. "
        f"The one from {shown(earlier.at)} ({earlier.data['item']}, #{earlier.seq}) still stands."
    )
    is_untitled = title.lower().startswith("untitled")
    is_sure = earlier.is_own and not is_untitled and _details(earlier) == _details(event)
    severity = "fail" if is_sure else "review"
    held_to = "make a thing once (built in)"
    yield Finding("duplicate", severity, event.at, message, held_to, (earlier.seq, event.seq))


def _stands(history: History, creation: ChangedEvent) -> bool:
    """Whether an item is still open, and has been neither renamed nor moved."""
    made = creation.data
    latest = history.items[made["provider"], made["item"]][-1].data
    if latest["how"] == "deleted" or latest["done"]:
        return False
    return all(latest[key] in (None, made[key]) for key in ("title", "place", "starts_at"))


def _details(creation: ChangedEvent) -> tuple[frozenset[str], list[str]]:
    """What may tell two things of one name apart: a code in the text, each one's parent, a symbol in the title."""
    made = creation.data
    parents = [str(value) for name, value in made["fields"].items() if "parent" in name.lower()]
    text = " ".join([made["text"] or "", *parents])
    return words_of(text).values, symbols(made["title"] or "")
