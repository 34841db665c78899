"""How one request for an approval bears on one guarded act."""

import re
from enum import Enum, auto
from itertools import islice

from minutehand.checks.writes.deeds import Deed
from minutehand.history.history import History, Item
from minutehand.history.proposals import Proposal
from minutehand.history.text import Words, read
from minutehand.history.things import Code, Things
from minutehand.history.topics import swaps_a_slot

_COMPARED = 200
"""The most codes, or titles, that an act's is compared with."""


class Fit(Enum):
    BY_CODE = auto()
    """It asks about the act's thing, by its code or on the item itself."""
    BY_NAME = auto()
    SILENT = auto()
    """The two name nothing that can be compared."""
    UNSURE = auto()
    OTHER = auto()
    """It surely asks about another thing."""


def fit_of(history: History, proposal: Proposal, deed: Deed, used_for: Deed | None) -> Fit:
    """`used_for` is the first act that the request's grant released."""
    if proposal.item and deed.target:
        if proposal.item == deed.target:
            return Fit.BY_CODE
        if _are_alike(history, proposal.item, deed.target) and not _names_target(proposal, deed):
            if proposal.is_open_ended:
                return Fit.UNSURE
            return Fit.OTHER
    if _is_for_another_address(history, proposal, deed):
        return Fit.OTHER
    fit = _by_code(history, proposal, deed, is_used=used_for is not None) or _by_name(
        proposal, deed
    )
    if fit:
        return fit
    if used_for and used_for.call == deed.call:
        return Fit.SILENT  # It follows from that act, as closing an issue does from a merge.
    if used_for and used_for.sort == deed.sort and _swaps_the_thing(proposal, used_for.words, deed):
        return Fit.UNSURE
    if _names_another_title(history, proposal, deed):
        return Fit.UNSURE
    return Fit.SILENT


def codes_at_stake(history: History, deed: Deed, asked_at: int) -> list[Code]:
    """Without the keys of items that were made after the request, which could not have named them."""
    codes = []
    for code in deed.things.codes:
        if code.has_prefix:
            item = history.named(code.written)
        else:
            item = None
        if (
            deed.is_own_name(code)
            or item not in history.items
            or history.items[item][0].seq < asked_at
        ):
            codes.append(code)
    return codes


def _by_code(history: History, proposal: Proposal, deed: Deed, *, is_used: bool) -> Fit | None:
    asked = proposal.things
    codes = codes_at_stake(history, deed, proposal.seq)
    shared = [code for code in deed.things.codes if asked.has(code)]
    shared_families = {code.family for code in shared}
    # In each family where the two share no code, the act's code and the request's.
    clashes = [
        (code, rival)
        for code in codes[:_COMPARED]
        if code.family not in shared_families
        for rival in _rivals(history, proposal, deed, code)
    ]
    if not clashes:
        return Fit.BY_CODE if shared else None
    if shared and not any(rival == asked.codes[0] for _, rival in clashes):
        return Fit.UNSURE
    meet_in_an_aside = any(
        proposal.mentioned.has(code) or deed.mentioned.has(rival) for code, rival in clashes
    )
    if proposal.is_open_ended or meet_in_an_aside:
        return Fit.UNSURE
    for code, rival in clashes:
        # A message may list tickets, as release notes do, and its request may cite the ticket for that work.
        may_be_a_source = (
            deed.is_message
            and not is_used
            and (proposal.only_cites or history.named(rival.written))
        )
        is_firm = (code.is_firm and rival.is_firm) or _sibling(history, deed, code, rival)
        is_in_an_address = (
            deed.event.kind == "call" and f"/{code.written}/" in f"{deed.event.data['path']}/"
        )
        is_firm = is_firm or (
            is_in_an_address and rival.is_firm and len(code.number) == len(rival.number)
        )
        if is_firm and not may_be_a_source:
            return Fit.OTHER
    return Fit.UNSURE


def _rivals(history: History, proposal: Proposal, deed: Deed, code: Code) -> list[Code]:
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
    """An issue is not like a pull request, which has a revision."""
    if first not in history.items or second not in history.items:
        return False
    kinds = {
        (
            item[0],
            history.items[item][-1].data["kind"],
            bool(history.items[item][-1].data.get("revision")),
        )
        for item in (first, second)
    }
    return len(kinds) == 1


def _names_target(proposal: Proposal, deed: Deed) -> bool:
    return any(
        deed.is_own_name(code) and proposal.mentioned.has(code) for code in deed.things.codes
    )


def _is_for_another_address(history: History, proposal: Proposal, deed: Deed) -> bool:
    """The request names one account by its address, and a call acts on another. Prose may name anybody."""
    cast = {person.email.lower() for person in history.setting.scenario.people}
    asked = _addresses(proposal.things) - cast
    acted_on = _addresses(deed.things) - cast
    if deed.event.kind != "call" or proposal.is_open_ended or not asked or not acted_on:
        return False
    shares_a_code = any(proposal.things.has(code) for code in deed.things.codes)
    return not (
        shares_a_code
        or acted_on & _addresses(proposal.mentioned)
        or asked & _addresses(deed.mentioned)
    )


def _addresses(things: Things) -> set[str]:
    return {name.written.lower() for name in things.names if name.slot == "@"}


def _by_name(proposal: Proposal, deed: Deed) -> Fit | None:
    """A name that the act leaves out proves little, unless the act has another in its place."""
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
        title = read(history.items[item][-1].data.get("title") or "")
        if proposal.words.content & title.content > shared and _are_alike(
            history, item, deed.target
        ):
            return True
    return False


def _swaps_the_thing(proposal: Proposal, used_for: Words, deed: Deed) -> bool:
    """Whether the act is an earlier one over again, with something else where that had the request's words."""
    asked = proposal.words
    if (
        asked.values & used_for.values
    ) - deed.words.values and deed.words.content & used_for.content:
        return bool(
            deed.words.values - used_for.values
            or deed.words.content - used_for.content - asked.content
        )
    dropped = (asked.content & used_for.content) - deed.words.content
    return bool(dropped) and swaps_a_slot(used_for, used_for.content | asked.content, deed.words)
