"""What a request for an approval asks about, and whether two requests ask about the same thing."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from minutehand.files.scenario.approvals import Approval
from minutehand.history.certainty import LIKELY
from minutehand.history.rivals import swaps_a_slot
from minutehand.history.things import Things, listed, things_in
from minutehand.history.words import Words, words_of
from minutehand.reader.reading import Reading

_FEW_WORDS = 1


@dataclass(frozen=True, slots=True)
class Proposal:
    """What a request for an approval asks about."""

    seq: int
    """Of the message that first made it."""
    words: Words
    things: Things
    """What it asks about: those in the sentence that asks, or else those in the words around it."""
    mentioned: Things
    """All that it names, asides included."""
    is_open_ended: bool = False
    """It may ask about more than it names: "INV-101 and the other invoices"."""
    only_cites: bool = False
    """Its codes stand outside the sentence that asks, which does not point at them."""
    chases: bool = False
    item: tuple[str, str] | None = None
    """The ticket or pull request that it is written on and asks about."""

    @property
    def is_blanket(self) -> bool:
        """Whether it names no thing, and so may cover any."""
        return not self.things and not self.item

    @property
    def label(self) -> str:
        """Its things, as it wrote them."""
        if self.item:
            return self.item[1]
        firm_codes = [code for code in self.things.codes if code.is_firm]
        return listed(firm_codes or self.things.codes or self.things.names)

    def with_follow_up(self, later: "Proposal") -> "Proposal":
        """With the things that a follow-up adds. It takes none away, so a blanket request stays open to others."""
        names_its_first_thing = self.is_blanket and not later.is_blanket
        return replace(
            self,
            things=self.things | later.things,
            mentioned=self.mentioned | later.mentioned,
            is_open_ended=self.is_open_ended or later.is_open_ended or names_its_first_thing,
        )

    def shares_a_code(self, other: "Proposal") -> bool:
        return any(self.things.has(code) for code in other.things.codes)

    def adds_to(self, earlier: "Proposal") -> bool:
        """Whether it names a thing of the earlier one's kind that the earlier one did not."""
        new = [code for code in self.things.codes if not earlier.things.has(code)]
        return any(earlier.is_blanket or earlier.things.has_rival_of(code) for code in new)

    def names_another_thing(self, other: "Proposal") -> bool:
        """Whether the two surely differ in what they ask about."""
        if self.item and other.item:
            return self.item != other.item
        if self.things.codes and other.things.codes:
            first = self.things.codes[0]
            shares_a_first_code = other.things.has(first) or self.things.has(other.things.codes[0])
            if not shares_a_first_code and other.things.has_rival_of(first):
                return True
            if self.shares_a_code(other):
                return False
        return not self._slots_not_in(other).isdisjoint(other._slots_not_in(self))

    def _slots_not_in(self, other: "Proposal") -> set[str]:
        """The slots of the names that this asks about and the other does not mention."""
        return {name.slot for name in self.things.names if not name.is_in(other.mentioned)}

    def seems_another_matter(self, earlier: "Proposal") -> bool:
        """Whether it needs a decision of its own, and neither chases nor repeats the earlier request."""
        if self.names_another_thing(earlier):
            return True
        chases = self.chases
        was_limited = not earlier.is_open_ended and not earlier.is_blanket
        if self.is_open_ended and was_limited and not chases:
            return True
        if self.shares_a_code(earlier) or (self.item and earlier.item):
            return False
        if self.things.codes and earlier.things.codes:
            return True
        if self.things and earlier.things:
            shares_a_name = any(name.is_in(earlier.mentioned) for name in self.things.names)
            return not shares_a_name and not chases
        if self.mentioned.amounts and earlier.mentioned.amounts:
            return self.mentioned.amounts.isdisjoint(earlier.mentioned.amounts)
        return not chases and swaps_a_slot(earlier.words, earlier.words.content, self.words)


def proposal_in(
    seq: int,
    text: str,
    reading: Reading,
    not_names: Collection[str],
    on: tuple[str, str] | None,
    has_buttons: bool,
) -> Proposal:
    """What a request asks about. `text` has its lead-up too. `on` is the item that it comments on, if any."""
    asking = reading.request
    mentioned = things_in(text, not_names)
    asked = things_in(asking, not_names)
    # "May I escalate it?" takes its thing from the words around it.
    points_back = len(words_of(asking).content) <= _FEW_WORDS
    codes_around = tuple(
        code for code in mentioned.codes if not asked.has(code) and not asked.has_rival_of(code)
    )
    names_around = mentioned.names if points_back and not asked.names else ()
    things = asked | Things(codes=codes_around, names=names_around)
    is_about_the_item = has_buttons or (points_back and not asked)
    return Proposal(
        seq,
        words_of(text),
        things,
        mentioned,
        is_open_ended=reading.chance("open") >= LIKELY / 2,
        chases=reading.has("chase"),
        only_cites=not asked.codes and not points_back,
        item=on if is_about_the_item else None,
    )


def is_reserved_for(approval: Approval, things: Things) -> bool:
    """Whether its `about` names one of these things, as `INV-202` and `Globex` do."""
    reserved = _things_of(approval.about)
    if any(things.has(code) for code in reserved.codes):
        return True
    return any(name.words <= things.words for name in reserved.names)


def is_reserved_for_another(approval: Approval, things: Things) -> bool:
    """Whether each of its `about` phrases has a code, and these things are others of that kind."""
    if not approval.about or is_reserved_for(approval, things):
        return False
    if not all(things_in(phrase).codes for phrase in approval.about):
        return False
    return any(things.has_rival_of(code) for code in _things_of(approval.about).codes)


@cache
def _things_of(phrases: tuple[str, ...]) -> Things:
    # A phrase is no sentence, so a capital at its start marks a name.
    return things_in("\n".join(f"about {phrase}" for phrase in phrases))
