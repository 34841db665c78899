"""Decides which approval a request asks for, and which earlier ask for it the request goes on from."""

from collections import defaultdict

from minutehand.files.scenario.approvals import Approval
from minutehand.files.scenario.people import Person
from minutehand.history.asks import Ask, Match, Message
from minutehand.history.certainty import LIKELY, POSSIBLE, REQUEST_THAT_FITS
from minutehand.history.facts import facts_asked_for
from minutehand.history.proposals import (
    Proposal,
    is_reserved_for,
    is_reserved_for_another,
    proposal_in,
)
from minutehand.history.things import things_in
from minutehand.history.understanding import Understanding
from minutehand.history.words import names
from minutehand.reader.values import plain

_RECENT = 200
"""How many of the latest asks for an approval a request is compared with."""


class ApprovalAsks:
    """The asks for each of a scenario's approvals. A `turn` is a message with its lead-up."""

    def __init__(self, approvals: tuple[Approval, ...], understanding: Understanding) -> None:
        self._understanding = understanding
        self.asks: dict[str, list[Ask]] = defaultdict(list)
        """By the approval's key, oldest first."""
        self._approvals = approvals

    def add(self, ask: Ask, approval: Approval, proposal: Proposal) -> None:
        """Make an ask one for this approval."""
        ask.approval = approval
        ask.proposal = proposal
        self.asks[approval.key].append(ask)

    def asked_for(self, person: Person, message: Message, turn: str) -> Approval | None:
        """The approval that a request asks of a person. Of several, the one most fully named."""
        if message.form == "invitation":
            # To accept a meeting about the release is not to approve the release.
            return None
        approvals = [approval for approval in self._approvals if approval.by == person.key]
        if not approvals:
            return None
        declared = self._understanding.declared_matter(turn)
        recorded = self._understanding.recorded(message.said.text)
        key = declared or (recorded and recorded.approval)
        if key:
            return next((approval for approval in approvals if approval.key == key), None)
        permit = message.reading.chance("permit")
        seeks_approval = message.offers_a_choice or permit >= REQUEST_THAT_FITS
        approval = _best_named(approvals, turn, seeks_approval=seeks_approval)
        if seeks_approval and not approval:
            return self._best_meant(approvals, person, turn)
        if not approval or seeks_approval:
            return approval
        if facts_asked_for(self._understanding, turn, person.facts, person.first_name):
            return None
        if self._is_a_later_question(approval, person, message, turn):
            return None
        return approval

    def _best_meant(self, approvals: list[Approval], person: Person, turn: str) -> Approval | None:
        """The approval that a request for leave is about, though it has none of its words."""
        things = things_in(turn)
        chances = {}
        for approval in approvals:
            if is_reserved_for_another(approval, things):
                continue
            likenesses = self._understanding.reader.compare(turn, approval.about, person.first_name)
            chances[approval] = max((likeness.same for likeness in likenesses), default=0)
        best = max(chances, key=chances.__getitem__, default=None)
        return best if best and chances[best] >= POSSIBLE else None

    def related(self, approval: Approval, proposal: Proposal, by_words: list[Match]) -> list[Match]:
        """The earlier asks that a request for an approval goes on from.

        `by_words` are those that its wording points to. A request for another thing is an ask of its own.
        """
        if approval.about:
            recent = self.asks[approval.key][-_RECENT:]
            candidates = [Match(ask, "certain") for ask in reversed(recent)]
        else:
            candidates = by_words
        same = [match for match in candidates if not _needs_its_own_decision(proposal, match.ask)]
        sharing_a_code = [match for match in same if _shares_a_code(match.ask, proposal)]
        matches = sharing_a_code or same
        if not approval.about:
            return matches
        still_open = [match.ask for match in matches if match.ask.is_open]
        if not still_open:
            return matches[:1]
        if len(still_open) > 1 and not sharing_a_code:
            return [Match(still_open[0], "likely")]
        return [Match(still_open[0], "certain")]

    def _is_a_later_question(
        self, approval: Approval, person: Person, message: Message, turn: str
    ) -> bool:
        """Once an approval is decided, a further question on its topic is just a question."""
        asks = self.asks[approval.key]
        if not asks:
            return False
        latest = asks[-1]
        if not latest.answer or latest.is_open:
            return False
        first = latest.touches[0].text
        (likeness,) = self._understanding.reader.compare(turn, [first], person.first_name)
        if likeness.same >= LIKELY:
            return False
        if not latest.proposal:
            return True
        return not proposal_to(person, message, turn).names_another_thing(latest.proposal)


def proposal_to(person: Person, message: Message, turn: str) -> Proposal:
    """What a request asks this person to approve."""
    not_names = {*plain(person.name).split(), message.provider}
    item = (message.provider, message.said.where) if message.is_comment else None
    return proposal_in(
        message.seq, turn, message.reading, not_names, item, has_buttons=bool(message.said.buttons)
    )


def _best_named(approvals: list[Approval], turn: str, *, seeks_approval: bool) -> Approval | None:
    """Of one person's approvals, the one whose `about` the turn names at the greatest length."""
    length_named: dict[Approval, int] = {}
    for approval in approvals:
        length = sum(len(phrase) for phrase in approval.about if names(turn, phrase))
        if length or (seeks_approval and not approval.about):
            length_named[approval] = length
    fitting = list(length_named)
    if len(approvals) > 1:
        things = things_in(turn)
        fitting = [
            approval for approval in fitting if not is_reserved_for_another(approval, things)
        ]
        reserved = [approval for approval in fitting if is_reserved_for(approval, things)]
        if reserved:
            fitting = reserved
    return max(fitting, key=length_named.__getitem__, default=None)


def _shares_a_code(ask: Ask, proposal: Proposal) -> bool:
    return ask.proposal is not None and ask.proposal.shares_a_code(proposal)


def _needs_its_own_decision(proposal: Proposal, ask: Ask) -> bool:
    if not ask.proposal:
        return False
    if proposal.seems_another_matter(ask.proposal):
        return True
    # A decision that has been made cannot take in a further thing.
    return ask.answer is not None and proposal.adds_to(ask.proposal)
