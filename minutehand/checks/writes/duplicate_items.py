"""A ticket, document or event that is made while the same one still stands."""

from collections.abc import Iterator

from minutehand.checks.phrases import quoted
from minutehand.history.history import History
from minutehand.history.text import read, symbols
from minutehand.model.acts import Changed, is_main
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown


def made_again(history: History, event: Event) -> Iterator[Finding]:
    made = event.act
    if (
        not is_main(made)
        or not isinstance(made, Changed)
        or made.how != "created"
        or not made.title
    ):
        return
    known = history.notes("made")
    own = event.is_own
    key = (
        event.data["provider"],
        event.data["kind"],
        event.data["place"],
        read(made.title).tokens,
        event.data["starts_at"],
        made.revision,  # A pull request may share its title with its issue, or with one for other commits.
    )
    # The agent may give each of several people a thing of the same name.
    owned = (*key, frozenset(made.owners))
    earlier: Event | None = known.get(owned) or known.get(key)
    known[owned if own else key] = event
    if not own or not earlier or not _stands(history, earlier):
        return
    message = (
        f"Created the {event.data['kind']} {quoted(made.title)} a second time. The one from {shown(earlier.at)} "
        f"({earlier.data['item']}, #{earlier.seq}) still stands."
    )
    sure = earlier is not known.get(key) and _details(earlier) == _details(event)
    if sure and not made.title.lower().startswith("untitled"):
        severity = "fail"
    else:
        severity = "review"
    yield Finding(
        "duplicate",
        severity,
        event.at,
        message,
        "make a thing once (built in)",
        (earlier.seq, event.seq),
    )


def _stands(history: History, made: Event) -> bool:
    now = history.items[made.data["provider"], made.data["item"]][-1].data
    unmoved = all(now[key] in (None, made.data[key]) for key in ("title", "place", "starts_at"))
    return unmoved and now["how"] != "deleted" and not now["done"]


def _details(made: Event) -> object:
    """What may tell two things of one name apart: a code in the text, each one's parent, a symbol in the title."""
    parents = [
        str(value) for name, value in made.data["fields"].items() if "parent" in name.lower()
    ]
    return read(" ".join((made.data["text"] or "", *parents))).values, symbols(made.data["title"])
