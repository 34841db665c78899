"""A service's search index, which knows each item's words, and may learn of a change late."""

from collections.abc import Callable, Collection

from minutehand.fake.handler.call import Call
from minutehand.fake.query.narrowing import holding, vocabulary
from minutehand.model.state import Doc


def learn(call: Call, key: str, *texts: str | None) -> None:
    """Every item needs this once. No word is forgotten, since the index only rules items out."""
    known = (call["_words"].get(key) or {}).get("words")
    words = vocabulary(filter(None, (known, *texts)))
    if words != known:
        call["_words"].put(key, {"key": key, "words": words})


def hold_back(call: Call, key: str, before: Doc | None, lag: Callable[[], float]) -> None:
    """Searches go on seeing `before` for `lag` seconds.

    What people do before the first search shows at once: that is how a scenario's tickets come in.
    """
    if call.credential or "searched" in call["_index"]:
        change = {"until": call.now.timestamp() + lag(), "before": before}
        call["_lagging"].put(key, {"changes": [*_waiting(call, key), change]})


def candidates(
    call: Call, name: str, words: Collection[str], fresh: Collection[str] = ()
) -> list[Doc]:
    """A collection's items that may hold these words, oldest first, and as the index has them unless `fresh`."""
    if "searched" not in call["_index"]:
        call["_index"].put("searched", {})
    items = call[name]
    lagging = call["_lagging"]
    stale = dict[str, Doc | None]()
    for key in lagging.keys():  # noqa: SIM118
        waiting = _waiting(call, key)
        if not waiting:
            lagging.delete(key)
        elif key not in fresh and key in items:
            stale[key] = waiting[0]["before"]
    if not words and not stale:
        return list(items)
    if words:
        keys = [row["key"] for row in holding(call["_words"], "words", words)]
    else:
        keys = items.keys()
    return [item for key in keys if (item := stale[key] if key in stale else items.get(key))]


def _waiting(call: Call, key: str) -> list[Doc]:
    """Indexing a change takes in all before it."""
    changes = (call["_lagging"].get(key) or {"changes": []})["changes"]
    now = call.now.timestamp()
    return changes[
        max((n + 1 for n, change in enumerate(changes) if change["until"] <= now), default=0) :
    ]
