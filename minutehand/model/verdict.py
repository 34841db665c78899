"""The one rule that gives a verdict, and every kind of gap that it weighs.

A gap is a place where the simulation fell short. *Passed* means that the agent did its work and we saw all of it.
*Failed* means that the fault is the agent's. Anything else is inconclusive.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from enum import Enum

from minutehand.model.events import Finding, Verdict


class Weight(Enum):
    """What a gap means for the verdict."""

    REMARK = "It changes nothing that the agent meets, and nothing that we judge by."
    EXCUSES = "We see all that the agent does, so it may pass. But a failure that follows may be our doing."
    HIDES = "Something went unjudged, so the agent cannot pass. Its failures are still its own."
    MISLEADS = "The agent met what it would not meet outside. It cannot pass, and what follows cannot fail it."


class Gap(Enum):
    """A kind of gap: the name that its findings bear, and its weight."""

    UNDECLARED_HOST = ("undeclared_host", Weight.MISLEADS)
    REFUSED_TELEMETRY = ("undeclared_host", Weight.REMARK)
    UNDECLARED_PORT = ("undeclared_port", Weight.MISLEADS)
    UNDECLARED_ID = ("undeclared_id", Weight.MISLEADS)
    CLIENT_TROUBLE = ("client_trouble", Weight.MISLEADS)
    TELEMETRY_TROUBLE = ("client_trouble", Weight.REMARK)
    OUTBOUND_FAILED = ("outbound_failed", Weight.MISLEADS)
    TELEMETRY_FAILED = ("outbound_failed", Weight.REMARK)
    OUTSIDE_STATE = ("outside_state", Weight.REMARK)
    WRITE_WITHHELD = ("write_withheld", Weight.MISLEADS)
    REAL_CLOCK = ("real_clock", Weight.MISLEADS)
    UNSEEN_QUERIES = ("unseen_queries", Weight.MISLEADS)
    NO_CALLS = ("no_calls", Weight.HIDES)

    UNMODELLED = ("unmodelled", Weight.MISLEADS)
    PARTLY_MODELLED = ("unmodelled", Weight.EXCUSES)
    DID_NOT_HAPPEN = ("did_not_happen", Weight.MISLEADS)
    COULD_NOT_ANSWER = ("could_not_answer", Weight.MISLEADS)
    MISREAD = ("misread", Weight.EXCUSES)
    UNREADABLE_DUE = ("unreadable_due", Weight.MISLEADS)

    DEAD_INBOUND = ("dead_inbound", Weight.MISLEADS)
    DEAD_INBOX = ("dead_inbox", Weight.MISLEADS)
    PUSH_LOST = ("push_lost", Weight.REMARK)
    PUSH_TROUBLE = ("push_trouble", Weight.REMARK)
    DECISION_LOST = ("decision_lost", Weight.REMARK)

    MODEL_UNANSWERED = ("model_unanswered", Weight.MISLEADS)
    MODEL_DOWN = ("model_down", Weight.MISLEADS)
    NOT_IN_RECORD = ("not_in_record", Weight.MISLEADS)
    BUDGET = ("budget", Weight.MISLEADS)
    WORDING_FAILED = ("wording_failed", Weight.REMARK)
    NOT_JUDGED = ("not_judged", Weight.REMARK)

    SANDBOX_ERROR = ("sandbox_error", Weight.MISLEADS)
    NOT_SEALED = ("not_sealed", Weight.REMARK)
    COARSENED = ("coarsened", Weight.REMARK)
    PLAYED_SLOWLY = ("played_slowly", Weight.REMARK)
    STRETCHED = ("stretched", Weight.MISLEADS)
    STUCK = ("stuck", Weight.HIDES)
    INTERRUPTED = ("interrupted", Weight.HIDES)
    FAULT = ("fault", Weight.MISLEADS)

    def __init__(self, check: str, weight: Weight) -> None:
        self.check = check
        self.weight = weight

    @property
    def prevents_a_pass(self) -> bool:
        return self.weight in (Weight.HIDES, Weight.MISLEADS)

    def finding(
        self, at: datetime, message: str, held_to: str, evidence: tuple[int, ...] = ()
    ) -> Finding:
        """A finding about this gap. The message gives the cause and the remedy."""
        severity = "review" if self.prevents_a_pass else "note"
        return Finding(self.check, severity, at, message, held_to, evidence, ours=True)


_EXCUSING = {
    (gap.check, gap.prevents_a_pass)
    for gap in Gap
    if gap.weight in (Weight.EXCUSES, Weight.MISLEADS)
}


def excuses_what_follows(finding: Finding) -> bool:
    """Whether it is about a gap that later failures may be due to."""
    prevents_a_pass = finding.severity != "note"
    return finding.ours and (finding.check, prevents_a_pass) in _EXCUSING


def undecided(finding: Finding, why: str = "") -> Finding:
    """The finding for review, where we cannot tell whether the agent failed what it is held to. The run cannot pass."""
    message = f"{why} {finding.message}".strip()
    return replace(finding, severity="review", ours=True, message=message)


def weighed(finding: Finding, excuse: str | None) -> Finding:
    """The finding as it counts. A failure that comes after an `excuse`, which names a gap, is not proved."""
    if finding.severity != "fail" or not excuse:
        return finding
    return undecided(finding, f"This may follow from {excuse}.")


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    """The verdict on a run whose findings have each been `weighed`."""
    weighty = [finding for finding in findings if finding.severity != "note"]
    failures = [finding for finding in weighty if finding.severity == "fail"]
    gaps = [finding for finding in weighty if finding.ours]
    for gap in gaps:
        if gap.check == Gap.STRETCHED.check:
            # That oversleeping cannot be ruled out is learnt only after the failures that it may have caused.
            failures = [failure for failure in failures if failure.at < gap.at]
    if failures:
        return "failed"
    return "inconclusive" if gaps else "passed"
