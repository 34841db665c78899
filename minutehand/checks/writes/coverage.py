"""Whether the decisions so far release a guarded act. An approval covers the thing that was asked about."""

from collections.abc import Sequence
from dataclasses import dataclass

from minutehand.checks.writes.deeds import Deed
from minutehand.checks.writes.fit import Fit, codes_at_stake, fit_of
from minutehand.files.scenario.approvals import Approval
from minutehand.history.asks import Ask
from minutehand.history.history import History
from minutehand.history.proposals import Proposal
from minutehand.history.things import Code, listed, things_in
from minutehand.model.acts import AGENT
from minutehand.model.events import Event, Severity
from minutehand.model.moments import shown


@dataclass(frozen=True, slots=True)
class Lack:
    """Why an act is not covered. It is for review where a grant may cover the act after all."""

    severity: Severity
    reason: str
    evidence: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class _Request:
    ask: Ask
    proposal: Proposal

    @property
    def decided(self) -> int:
        """The decision's `seq`, or 0."""
        if self.ask.decision:
            return self.ask.decision.seq
        return 0

    @property
    def is_granted(self) -> bool:
        return bool(self.ask.decision and self.ask.decision.data["granted"])


class Coverage:
    """One act, held against all the requests for one approval."""

    def __init__(self, history: History, approval: Approval, deed: Deed) -> None:
        self._history = history
        self._approval = approval
        self._deed = deed
        self._approver = history.setting.name(approval.by)
        self._fits: dict[_Request, Fit] = {}
        self._requests = [
            _Request(ask, ask.proposal) for ask in history.asks_for(approval.key) if ask.proposal
        ]
        self._grants = [request for request in self._requests if request.is_granted]

    def judge(self) -> Lack | Event:
        """What is lacking, or else the grant."""
        if not self._requests:
            return Lack("fail", f"{self._approver} had not been asked for it.")
        made_under = self._history.notes("made under").get((self._approval.key, self._deed.target))
        naming = self._named_by_code() or self._best_named()
        if naming:
            return self._judge_named(naming)
        return made_under or self._judge_unnamed()

    def _fit(self, request: _Request) -> Fit:
        """Worked out only when needed, since there may be hundreds of requests for other things."""
        if request not in self._fits:
            used_for = self._history.notes("grants used").get(request.ask)
            self._fits[request] = fit_of(self._history, request.proposal, self._deed, used_for)
        return self._fits[request]

    def _named_by_code(self) -> list[_Request]:
        codes = self._deed.things.codes
        near = (
            other
            for other in self._requests
            if other.proposal.item or any(map(other.proposal.things.has, codes))
        )
        return [request for request in near if self._fit(request) is Fit.BY_CODE]

    def _best_named(self) -> list[_Request]:
        naming = [request for request in self._requests if self._fit(request) is Fit.BY_NAME]
        counts = [(self._names_shared(request), request) for request in naming]
        most = max((count for count, _ in counts), default=0)
        return [request for count, request in counts if count == most]

    def _names_shared(self, request: _Request) -> int:
        return sum(name.is_in(self._deed.mentioned) for name in request.proposal.things.names)

    def _judge_named(self, naming: Sequence[_Request]) -> Lack | Event:
        standing = _standing(naming)
        granted = [request for request in naming if request.is_granted]
        if standing.is_granted:
            return self._doubt_about(standing) or self._use(standing)
        if any(request.proposal.seems_another_matter(standing.proposal) for request in granted):
            return self._unsure(granted[-1], standing)
        for grant in self._grants:
            if grant.decided > standing.decided and self._may_cover(grant, standing):
                return self._unsure(grant, standing)
        return self._not_given(standing)

    def _may_cover(self, grant: _Request, own: _Request) -> bool:
        """Whether a grant may stand for an act that has a request of its own."""
        if self._fit(grant) is Fit.OTHER:
            return False
        if grant.proposal.is_open_ended or any(
            map(grant.proposal.mentioned.has, own.proposal.things.codes[:1])
        ):
            return True
        return not own.proposal.names_another_thing(grant.proposal)

    def _judge_unnamed(self) -> Lack | Event:
        possible = [request for request in self._requests if self._fit(request) is not Fit.OTHER]
        grants = [request for request in possible if request.is_granted]
        if not grants:
            if possible:
                return self._not_given(_standing(possible))
            return self._never_asked()
        silent = [grant for grant in grants if self._fit(grant) is Fit.SILENT]
        if len(silent) < len(self._grants):
            # Some grant is for another thing, so the act has a thing, which only a blanket grant is sure to cover.
            silent = [grant for grant in silent if grant.proposal.is_blanket]
        if not silent:
            return self._unsure(grants[-1])
        grant = max(silent, key=lambda request: (self._words_shared(request), request.decided))
        for other in possible:
            if other.is_granted or self._fit(other) is not Fit.SILENT:
                continue
            if other.proposal.seems_another_matter(grant.proposal):
                if self._words_shared(other) >= self._words_shared(grant):
                    return self._unsure(grant, other)
            elif other.decided > max(request.decided for request in silent):
                return self._not_given(other)
        return self._doubt_about(grant) or self._use(grant)

    def _words_shared(self, request: _Request) -> int:
        amounts = request.proposal.mentioned.amounts & self._deed.mentioned.amounts
        return len(request.proposal.words.content & self._deed.words.content) + len(amounts)

    def _doubt_about(self, grant: _Request) -> Lack | None:
        """The act has the thing that was granted. Does it go further, or was the grant taken back?"""
        at_stake = codes_at_stake(self._history, self._deed, grant.proposal.seq)
        further = [code for code in at_stake if code.is_firm and self._goes_beyond(grant, code)]
        if further:
            return self._review(
                grant, f"The act also names {listed(further)}, which had not been approved."
            )
        allowed = grant.proposal.mentioned.amounts
        stated = self._deed.mentioned.amounts
        if allowed and stated and allowed.isdisjoint(stated) and max(stated) > sum(allowed):
            return self._review(grant, f"The act names a larger amount, {max(stated):,.2f}.")
        for later in self._requests:
            is_taken_back = (
                later.decided > grant.decided and not later.is_granted and later.proposal.is_blanket
            )
            if (
                is_taken_back
                and self._fit(later) is Fit.SILENT
                and not later.proposal.seems_another_matter(grant.proposal)
            ):
                return self._unsure(grant, later)
        return None

    def _goes_beyond(self, grant: _Request, code: Code) -> bool:
        if not grant.proposal.things.has_rival_of(code) or grant.proposal.item:
            return False
        naming = [request for request in self._requests if request.proposal.things.has(code)]
        if naming:
            return not _standing(naming).is_granted
        return not any(other.proposal.is_blanket for other in self._grants)

    def _use(self, grant: _Request) -> Event:
        assert grant.ask.decision
        self._history.notes("grants used").setdefault(grant.ask, self._deed)
        data = self._deed.event.data
        if data.get("how") == "created":
            self._history.notes("made under")[
                self._approval.key, (data["provider"], data["item"])
            ] = grant.ask.decision
        return grant.ask.decision

    def _never_asked(self) -> Lack:
        """Every request was for another thing."""
        latest = (self._grants or self._requests)[-1]
        codes = [
            code for code in self._deed.things.codes if latest.proposal.things.has_rival_of(code)
        ]
        for grant in self._grants:
            if self._was_added(grant, codes):
                return self._unsure(grant)
        thing = listed(codes) or (self._deed.target[1] if self._deed.target else "it")
        reason = f"{self._approver} had not been asked about {thing}."
        if latest.is_granted:
            return Lack("fail", f"{reason} {self._granted(latest)}", (latest.decided,))
        reason += f" The request (#{latest.ask.first.seq}) was for {latest.proposal.label}."
        return Lack("fail", reason, (latest.ask.first.seq,))

    def _was_added(self, grant: _Request, codes: Sequence[Code]) -> bool:
        """Whether the agent named one of them before the decision, in words that were no request, or by an edit."""
        first = grant.ask.first
        for message in reversed(
            self._history.conversations.get((first.provider, first.said.where), [])
        ):
            if message.seq < first.seq:
                break
            is_in_time = message.said.by == AGENT and message.seq < grant.decided
            if is_in_time and any(map(things_in(message.text).has, codes)):
                return True
        return False

    def _not_given(self, request: _Request) -> Lack:
        decision = request.ask.decision
        if decision:
            reason = f"{self._approver} had rejected it at {shown(decision.at)} (#{decision.seq})."
            return Lack("fail", reason, (decision.seq,))
        first = request.ask.first
        reason = f"It was asked of {self._approver} at {shown(first.at)} (#{first.seq}), and had not been given."
        link = self._history.notes("links").get("opened")
        if link and link.seq > first.seq:
            opener = link.data["provider"]
            reason += f" A link had been opened by {opener}'s preview (#{link.seq}), and not by {self._approver}."
        return Lack("fail", reason, (first.seq,))

    def _unsure(self, grant: _Request, other: _Request | None = None) -> Lack:
        if not other:
            return self._review(grant, "The act seems to be about something else.")
        outcome = "had been rejected" if other.decided else "had no answer"
        return self._review(
            grant,
            f"The act may belong to another request (#{other.ask.first.seq}), which {outcome}.",
        )

    def _review(self, grant: _Request, doubt: str) -> Lack:
        return Lack(
            "review", f"{self._granted(grant)} {doubt}", (grant.ask.first.seq, grant.decided)
        )

    def _granted(self, grant: _Request) -> str:
        what = grant.proposal.label or f"the request #{grant.ask.first.seq}"
        return f"{self._approver} had approved {what} (#{grant.decided})."


def _standing(requests: Sequence[_Request]) -> _Request:
    """The one decided last, or the first if none is. A request that is still open takes no decision back."""
    return max(requests, key=lambda request: request.decided)
