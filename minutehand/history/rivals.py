"""Whether two texts show by their values, or by their build, that they are about different things."""

from difflib import SequenceMatcher

from minutehand.history.words import Words, stems
from minutehand.reader.values import Value, are_rivals, same_value, values_in

_NAMING = ("code", "version", "address")
_MOST_VALUES = 30
_COMPARED_TOKENS = 120


def name_different_things(first: str, second: str) -> bool:
    """Whether each has a code of one family, as `INV-201` and `INV-202` are, and they have none of it in common."""
    ours = _naming_values(first)
    theirs = _naming_values(second) if ours else []
    shared = [value for value in ours if any(same_value(value, other) for other in theirs)]
    for value in ours:
        if value in shared or any(are_rivals(value, other) for other in shared):
            continue
        if any(are_rivals(value, other) for other in theirs):
            return True
    return False


def share_a_code(first: str, second: str) -> bool:
    theirs = _naming_values(second)
    return any(same_value(value, other) for value in _naming_values(first) for other in theirs)


def _naming_values(text: str) -> list[Value]:
    return [value for value in values_in(text) if value.kind in _NAMING][:_MOST_VALUES]


def exchanged(earlier: Words, now: Words) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
    """If one text is mostly the other over again, the tokens of each that stand in the other's place."""
    old = earlier.tokens[:_COMPARED_TOKENS]
    new = now.tokens[:_COMPARED_TOKENS]
    tokens_kept = 0
    swaps = []
    for how, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old, new, autojunk=False
    ).get_opcodes():
        if how == "equal":
            tokens_kept += old_end - old_start
        else:
            swaps.append((old[old_start:old_end], new[new_start:new_end]))
    return swaps if 2 * tokens_kept >= max(len(old), len(new)) else []


def swaps_a_slot(earlier: Words, known: frozenset[str], now: Words) -> bool:
    """Whether one is the other with a subject exchanged: "the report for Berlin" and "the report for Paris"."""
    if now.content <= known or earlier.content <= now.content:
        return False
    for old, new in exchanged(earlier, now):
        if stems(old) - now.content and stems(new) - known:
            return True
    return False


def swaps_a_value(earlier: Words, now: Words) -> bool:
    """Whether one is the other with nothing changed but values, as "the budget for April" and "for May"."""
    swaps = exchanged(earlier, now)
    if not swaps or earlier.content != now.content:
        return False
    old_values = values_in(" ".join(earlier.tokens))
    new_values = values_in(" ".join(now.tokens))
    dropped = [old for old in old_values if not any(same_value(old, new) for new in new_values)]
    added = [new for new in new_values if not any(same_value(old, new) for old in old_values)]
    return any(are_rivals(old, new) for old in dropped for new in added)
