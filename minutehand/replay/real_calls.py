"""What real hosts answered in an earlier run, for a request that is not to be sent to them again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from minutehand.engine.session import Stage
from minutehand.model.events import Event, Finding
from minutehand.model.verdict import Gap
from minutehand.model.wire import REDACTED, Request, Response
from minutehand.record.masking import Mask
from minutehand.record.reader import Reader
from minutehand.replay.responses import Responses
from minutehand.replay.tape import Cue, Wording
from minutehand.world.world import World


class RealCalls:
    """Equal requests get their responses in the recorded order, and then the last one again.

    A request that differs by an id or a fraction of a second may be another one, so it gets only an unused response.
    """

    def __init__(
        self, world: World, record: Reader, events: Iterable[Event], responses: Responses
    ) -> None:
        self.run_id: str = record.meta.get("run_id", record.path.stem)
        self._world = world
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
        """That call has been answered by other means."""
        self._used.add(seq)

    def strike_off_until(self, seq: int) -> None:
        self._used.update(cue.seq for cue in self._cues if cue.seq <= seq)

    def _find(self, request: Request) -> Cue | None:
        if not self._cues:
            return None
        wording = Wording.of(masked(request, self._world), self._world.record.redactor)
        alike = self._by_wording.get(wording.loose) or self._standing_for(wording)
        equal = [cue for cue in alike if cue.wording == wording]
        unused = (cue for cue in equal or alike if cue.seq not in self._used)
        return next(unused, equal[-1] if equal else None)

    def _standing_for(self, wording: Wording) -> list[Cue]:
        """The record may leave out more secrets than this run knows of, or fewer."""
        for loose, cues in self._by_wording.items():
            if (REDACTED in loose or wording.as_sent) and cues[0].wording.may_be(wording):
                return cues
        return []

    @cached_property
    def _by_wording(self) -> dict[str, list[Cue]]:
        groups = defaultdict(list)
        for cue in self._cues:
            groups[cue.wording.loose].append(cue)
        return groups


def was_answered_for_real(event: Event) -> bool:
    data = event.data
    is_real = event.kind == "call" and data.get("fidelity") in ("pass_through", "forward")
    return is_real and "status" in data and not data.get("error")


def masked(request: Request, world: World) -> Request:
    """As the record has it, without what its host's `redact` names."""
    rule = world.setting.agent.outbound_for(request)
    if rule:
        return Mask(rule.redact)(request)
    return request


def answer_writes(stage: Stage, record: Reader, *, untried: bool = False) -> None:
    """Answer the writes that the stage withholds from another run's record.

    An agent is `untried` until it has passed on these answers. Until then a secret that they lack may be what fails it.
    """
    world = stage.world
    responses = Responses(record, world.record)
    calls = RealCalls(world, record, record.events("call"), responses)
    stage.way_out.earlier = calls

    def lost_secret(failure: Finding | None) -> Iterator[Finding]:
        if failure and responses.lacking and world.history.first_time("lost_secret"):
            message = (
                f"The answer from {responses.lacking.event.data['host']} in run {calls.run_id} held a secret, and the "
                "agent got `[redacted]` in its place. With `--real-writes` it gets a new one."
            )
            yield Gap.WRITE_WITHHELD.finding(world.now, message, "--real-writes")

    if untried:
        world.journal.witnesses.append(lost_secret)
