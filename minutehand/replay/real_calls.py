"""What real hosts answered in an earlier run, for a request that is not to be sent to them again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from minutehand.engine.way_out import WayOut, masked
from minutehand.model.events import CallEvent, Event, Finding
from minutehand.model.verdict import Gap
from minutehand.model.wire import REDACTED, Request, Response
from minutehand.record.reader import Reader
from minutehand.replay.responses import Responses, was_relayed
from minutehand.replay.tape import Cue
from minutehand.replay.wording import Wording
from minutehand.world.context import Context


class RealCalls:
    """Gives equal requests their responses in the recorded order, and then the last one again.

    A request that differs by an id or a fraction of a second may be another one, so it gets only an unused response.
    """

    def __init__(
        self, context: Context, record: Reader, events: Iterable[Event], responses: Responses
    ) -> None:
        self.run_id: str = record.meta.get("run_id", record.path.stem)
        self._context = context
        self._responses = responses
        self._cues = [Cue(event, record) for event in events if was_answered_for_real(event)]
        self._used: set[int] = set()

    def answer(self, request: Request) -> Response | None:
        cue = self._find(request)
        if not cue:
            return None
        self._used.add(cue.seq)
        return self._responses.to(cue)

    def holds(self, request: Request) -> bool:
        return self._find(request) is not None

    def carries_a_mark(self, request: Request) -> bool:
        return self._responses.mark_in(request) is not None

    def strike_off(self, seq: int) -> None:
        """Count a call as used, since it has been answered by other means."""
        self._used.add(seq)

    def strike_off_until(self, seq: int) -> None:
        self._used.update(cue.seq for cue in self._cues if cue.seq <= seq)

    def _find(self, request: Request) -> Cue | None:
        if not self._cues:
            return None
        as_recorded = masked(request, self._context.setting.agent)
        wording = Wording.of(as_recorded, self._context.record.redactor)
        alike = self._by_loose_wording.get(wording.loose) or self._alike_but_for_secrets(wording)
        equal = [cue for cue in alike if cue.wording == wording]
        for cue in equal or alike:
            if cue.seq not in self._used:
                return cue
        return equal[-1] if equal else None

    def _alike_but_for_secrets(self, wording: Wording) -> list[Cue]:
        """The record may leave out more secrets than this run knows of, or fewer."""
        for loose, cues in self._by_loose_wording.items():
            has_secrets = REDACTED in loose or wording.as_sent
            if has_secrets and cues[0].wording.may_be(wording):
                return cues
        return []

    @cached_property
    def _by_loose_wording(self) -> dict[str, list[Cue]]:
        groups = defaultdict(list)
        for cue in self._cues:
            groups[cue.wording.loose].append(cue)
        return groups


def was_answered_for_real(event: Event) -> bool:
    return was_relayed(event) and "status" in event.data and not event.data.get("error")


def answer_writes(
    record: Reader, context: Context, way_out: WayOut, *, untried: bool = False
) -> None:
    """Answer the writes that are withheld from another run's record.

    An agent is `untried` until it has passed on these answers. Until then a secret that they lack may be what fails it.
    """
    responses = Responses(record, context.record)
    calls = RealCalls(context, record, record.events_of(CallEvent), responses)
    way_out.answer_writes_from(calls)

    def lost_secret(failure: Finding | None) -> Iterator[Finding]:
        if failure and responses.lacking and context.history.first_time("lost_secret"):
            host = responses.lacking.event.data["host"]
            message = (
                f"The answer from {host} in run {calls.run_id} held a secret, and the agent got "
                "`[redacted]` in its place. With `--real-writes` it gets a new one."
            )
            yield Gap.WRITE_WITHHELD.finding(context.now, message, "--real-writes")

    if untried:
        context.journal.add_witness(lost_secret)
