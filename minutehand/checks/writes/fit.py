"""How one request for an approval bears on one guarded act."""

import re
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from minutehand.checks.writes.deeds import Deed
from minutehand.history.history import History, Item
from minutehand.history.proposals import Proposal
from minutehand.history.rivals import swaps_a_slot
from minutehand.history.things import Code, Things
from minutehand.history.words import Words, words_of
from minutehand.model.events import CallEvent

_COMPARED = 200
"""The most codes, or titles, that an act's is compared with."""


class Fit(Enum):
    """What a request and an act have in common."""

    BY_CODE = auto()
    """It asks about the act's thing, by its code or on the item itself."""
    BY_NAME = auto()
    SILENT = auto()
    """The two name nothing that can be compared."""
    UNSURE = auto()
    OTHER = auto()
    """It surely asks about another thing."""


class _Clash(NamedTuple):
    """Two codes for different things of one kind."""

    acted_on: Code
    requested: Code


def fit_of(history: History, proposal: Proposal, deed: Deed, used_for: Deed | None) -> Fit:
    """How a request bears on an act. `used_for` is the first act that the request's grant released."""
    if proposal.item and deed.target:
        if proposal.item == deed.target:
            return Fit.BY_CODE
        if _are_alike(history, proposal.item, deed.target) and not _names_target(proposal, deed):
            return Fit.UNSURE if proposal.is_open_ended else Fit.OTHER
    if _is_for_another_address(history, proposal, deed):
        return Fit.OTHER
    fit = _by_code(history, proposal, deed, is_used=used_for is not None)
    if not fit:
        fit = _by_name(proposal, deed)
    if fit:
        return fit
    if used_for and used_for.call == deed.call:
        # It follows from that act, as closing an issue does from a merge.
        return Fit.SILENT
    if used_for and used_for.is_like(deed) and _swaps_the_thing(proposal, used_for.words, deed):
        return Fit.UNSURE
    if _names_another_title(history, proposal, deed):
        return Fit.UNSURE
    return Fit.SILENT


def codes_at_stake(history: History, deed: Deed, asked_at: int) -> list[Code]:
    """The act's codes, without the keys of items made after the request, which could not have named them."""
    return [
        code
        for code in deed.things.codes
        if deed.is_own_name(code) or not _was_made_after(history, code, asked_at)
    ]


def _was_made_after(history: History, code: Code, seq: int) -> bool:
    if not code.has_prefix:
        return False
    item = history.named(code.written)
    return item in history.items and history.items[item][0].seq >= seq


def _by_code(history: History, proposal: Proposal, deed: Deed, *, is_used: bool) -> Fit | None:
    """The fit by the codes that the two share, or that clash. None if there are neither."""
    shared = [code for code in deed.things.codes if proposal.things.has(code)]
    clashes = _clashes(history, proposal, deed, shared)
    if not clashes:
        return Fit.BY_CODE if shared else None
    main_code = proposal.things.codes[0]
    if shared and all(clash.requested != main_code for clash in clashes):
        return Fit.UNSURE
    if proposal.is_open_ended:
        return Fit.UNSURE
    for clash in clashes:
        if proposal.mentioned.has(clash.acted_on) or deed.mentioned.has(clash.requested):
            # The two meet in an aside.
            return Fit.UNSURE
    for clash in clashes:
        # A message may list tickets, as release notes do, and its request may cite the ticket for that work.
        is_cited = proposal.only_cites or history.named(clash.requested.written)
        may_be_a_source = deed.is_message and not is_used and is_cited
        if not may_be_a_source and _is_firm(history, deed, clash):
            return Fit.OTHER
    return Fit.UNSURE


def _clashes(history: History, proposal: Proposal, deed: Deed, shared: list[Code]) -> list[_Clash]:
    """The clashes in each family of codes where the two share none."""
    shared_families = {code.family for code in shared}
    clashes = []
    for code in codes_at_stake(history, deed, proposal.seq)[:_COMPARED]:
        if code.family not in shared_families:
            clashes += [_Clash(code, rival) for rival in _rivals(history, proposal, deed, code)]
    return clashes


def _is_firm(history: History, deed: Deed, clash: _Clash) -> bool:
    """Whether both codes surely name things."""
    code, rival = clash
    if (code.is_firm and rival.is_firm) or _sibling(history, deed, code, rival):
        return True
    if not isinstance(deed.event, CallEvent):
        return False
    is_in_the_address = f"/{code.written}/" in f"{deed.event.data['path']}/"
    return is_in_the_address and rival.is_firm and len(code.number) == len(rival.number)


def _rivals(history: History, proposal: Proposal, deed: Deed, code: Code) -> list[Code]:
    """The request's codes for other things of the kind that the act's `code` names."""
    if deed.is_own_name(code) and not code.has_prefix:
        return [other for other in proposal.things.codes if _sibling(history, deed, code, other)]
    rivals = islice(proposal.things.rivals_of(code), _COMPARED)
    # "Order 12" and "order 5512" are no two orders.
    return [
        rival
        for rival in rivals
        if rival.is_firm or code.has_prefix or len(rival.number) == len(code.number)
    ]


def _sibling(history: History, deed: Deed, code: Code, other: Code) -> bool:
    """Whether `code` is the act's target, and `other` is the number of an item just like it."""
    if not deed.target or not deed.is_own_name(code) or other.has_prefix:
        return False
    provider, name = deed.target
    sibling = (provider, re.sub(r"\d+$", other.number, name))
    return sibling != deed.target and _are_alike(history, sibling, deed.target)


def _are_alike(history: History, first: Item, second: Item) -> bool:
    """Whether two items are of one kind. An issue is not like a pull request, which has a revision."""
    if first[0] != second[0] or first not in history.items or second not in history.items:
        return False
    first_state = history.items[first][-1].data
    second_state = history.items[second][-1].data
    if first_state["kind"] != second_state["kind"]:
        return False
    return bool(first_state["revision"]) == bool(second_state["revision"])


def _names_target(proposal: Proposal, deed: Deed) -> bool:
    return any(
        deed.is_own_name(code) and proposal.mentioned.has(code) for code in deed.things.codes
    )


def _is_for_another_address(history: History, proposal: Proposal, deed: Deed) -> bool:
    """Whether the request names one account by its address, and a call acts on another. Prose may name anybody."""
    if not deed.is_a_call or proposal.is_open_ended:
        return False
    colleagues = {person.email.lower() for person in history.setting.scenario.people}
    asked = _addresses(proposal.things) - colleagues
    acted_on = _addresses(deed.things) - colleagues
    if not asked or not acted_on:
        return False
    if any(proposal.things.has(code) for code in deed.things.codes):
        return False
    return not (acted_on & _addresses(proposal.mentioned) or asked & _addresses(deed.mentioned))


def _addresses(things: Things) -> set[str]:
    return {name.written.lower() for name in things.names if name.slot == "@"}


def _by_name(proposal: Proposal, deed: Deed) -> Fit | None:
    """The fit by proper names. None if they say nothing.

    A name that the act leaves out proves little, unless the act has another in its place.
    """
    asked = proposal.things.names
    shared_slots = {name.slot for name in asked if name.is_in(deed.mentioned)}
    leaves_one_out = any(name.slot not in shared_slots for name in asked)
    if leaves_one_out and any(not name.is_in(proposal.mentioned) for name in deed.things.names):
        return Fit.UNSURE
    return Fit.BY_NAME if shared_slots else None


def _names_another_title(history: History, proposal: Proposal, deed: Deed) -> bool:
    """Whether the request has more of another item's title than of the target's."""
    if not deed.target or proposal.is_open_ended:
        return False
    shared = proposal.words.content & deed.words.content
    for item in islice(reversed(history.items), _COMPARED):
        title = history.items[item][-1].data["title"] or ""
        shared_with_title = proposal.words.content & words_of(title).content
        if shared_with_title > shared and _are_alike(history, item, deed.target):
            return True
    return False


def _swaps_the_thing(proposal: Proposal, earlier: Words, deed: Deed) -> bool:
    """Whether the act is an earlier one over again, with something else where that had the request's words."""
    asked = proposal.words
    now = deed.words
    dropped_values = (asked.values & earlier.values) - now.values
    if dropped_values and now.content & earlier.content:
        new_values = now.values - earlier.values
        new_content = now.content - earlier.content - asked.content
        return bool(new_values or new_content)
    dropped_content = (asked.content & earlier.content) - now.content
    return bool(dropped_content) and swaps_a_slot(earlier, earlier.content | asked.content, now)
