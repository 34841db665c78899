"""What a request for an approval asks about, and whether two requests ask about the same thing."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from minutehand.files.scenario.approvals import Approval
from minutehand.history import english
from minutehand.history.text import Words, plain, read
from minutehand.history.things import Things, listed, things_in
from minutehand.history.topics import swaps_a_slot

_UNCODED_IN_A_LIST = re.compile(
    r" and (?:the|[A-Z][a-z]+)\b(?![ -]#?\d)|(?<= )[A-Z][a-z]+ and \S*\d"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


@dataclass(frozen=True, slots=True)
class Proposal:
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
    item: tuple[str, str] | None = None
    """The ticket or pull request that it is written on and asks about."""

    @property
    def is_blanket(self) -> bool:
        return not self.things and not self.item

    @property
    def label(self) -> str:
        """Its things, as it wrote them."""
        if self.item:
            return self.item[1]
        return listed(code for code in self.things.codes if code.is_firm) or listed(
            self.things.codes or self.things.names
        )

    def with_follow_up(self, later: "Proposal") -> "Proposal":
        """A follow-up may add things. It takes none away, so a blanket request stays open to others."""
        is_open_ended = (
            self.is_open_ended or later.is_open_ended or (self.is_blanket and not later.is_blanket)
        )
        things = self.things | later.things
        return replace(
            self,
            things=things,
            mentioned=self.mentioned | later.mentioned,
            is_open_ended=is_open_ended,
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
            if (
                not other.things.has(first)
                and other.things.has_rival_of(first)
                and not self.things.has(other.things.codes[0])
            ):
                return True
            if self.shares_a_code(other):
                return False
        own_slots = {name.slot for name in self.things.names if not name.is_in(other.mentioned)}
        return any(
            name.slot in own_slots and not name.is_in(self.mentioned) for name in other.things.names
        )

    def seems_another_matter(self, earlier: "Proposal") -> bool:
        """Whether it needs a decision of its own, and neither chases nor repeats the earlier request."""
        if self.names_another_thing(earlier):
            return True
        if (
            self.is_open_ended
            and not earlier.is_open_ended
            and not earlier.is_blanket
            and not self.words.chases
        ):
            return True
        if self.shares_a_code(earlier) or (self.item and earlier.item):
            return False
        if self.things.codes and earlier.things.codes:
            return True
        if self.things and earlier.things:
            return (
                not any(name.is_in(earlier.mentioned) for name in self.things.names)
                and not self.words.chases
            )
        if self.mentioned.amounts and earlier.mentioned.amounts:
            return self.mentioned.amounts.isdisjoint(earlier.mentioned.amounts)
        return not self.words.chases and swaps_a_slot(
            earlier.words, earlier.words.content, self.words
        )


def proposal_in(
    seq: int, text: str, not_names: Collection[str], on: tuple[str, str] | None, has_buttons: bool
) -> Proposal:
    """`on` is the item that the request is a comment on, if it is one."""
    asking = "\n".join(sentence for sentence in _SENTENCE_END.split(text) if read(sentence).request)
    mentioned = things_in(text, not_names)
    asked = things_in(asking, not_names)
    question = plain(asking)
    points_back = bool(english.POINTS_BACK.search(question)) or len(read(asking).content) <= 1
    around = Things(
        codes=tuple(
            code for code in mentioned.codes if not asked.has(code) and not asked.has_rival_of(code)
        ),
        names=mentioned.names if points_back and not asked.names else (),
    )
    things = asked | around
    is_about_the_item = has_buttons or (points_back and not asked)
    return Proposal(
        seq,
        read(text),
        things,
        mentioned,
        is_open_ended=_is_open_ended(asking, things),
        only_cites=not asked.codes and not points_back,
        item=on if is_about_the_item else None,
    )


def is_reserved_for(approval: Approval, things: Things) -> bool:
    """Whether its `about` names one of these things, as `INV-202` and `Globex` do."""
    own = _things_of(approval.about)
    return any(map(things.has, own.codes)) or any(name.words <= things.words for name in own.names)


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


def _is_open_ended(asking: str, things: Things) -> bool:
    """It says that there is more, lists things with and without codes, or speaks of several things and gives one."""
    question = plain(asking)
    if english.AND_MORE.search(question) or (things.codes and _UNCODED_IN_A_LIST.search(asking)):
        return True
    if len(things.codes or things.names) != 1:
        return False
    first = plain((things.codes or things.names)[0].written)
    return bool(english.SEVERAL.search(question.partition(first)[0]))
