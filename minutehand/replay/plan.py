"""How a fork or a replay gets from its parent's record to the moment from which it is its own."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from minutehand.files.changes import Changes, PromptPatch
from minutehand.files.load import parse_changes
from minutehand.files.setting import Setting, Source
from minutehand.model.acts import AGENT
from minutehand.model.errors import BadFiles, Problem
from minutehand.model.events import CheckpointEvent, Event, ForkEvent, ModelCallEvent
from minutehand.record.originals import original_text
from minutehand.record.reader import Reader


@dataclass(frozen=True)
class Point:
    """A checkpoint of the parent's, and what is changed there."""

    seq: int
    at: datetime
    parent: str
    changes: Changes = field(default_factory=Changes.model_construct)
    source: Source = field(default_factory=Source)
    restart: bool = False

    def unmatched(self, place: int, patch: PromptPatch) -> Problem:
        """The problem of a patch whose text no prompt holds."""
        message = f"overrides[{place}]: no prompt after the checkpoint holds `{patch.find[:200]}`."
        fix = (
            f"`minutehand model-calls {self.parent}` shows the prompts. "
            "Letter case and spacing count."
        )
        return Problem(self.source.file, self.source.line("overrides", place, "find"), message, fix)


@dataclass(frozen=True)
class Plan:
    """A parent's record, and the points in it through which a new run is to pass."""

    parent: Reader
    setting: Setting
    providers: dict[str, str]
    """The spellings by which a file may name a provider."""
    target: Point
    replays: bool = False
    """The parent's answers are used past the target too."""
    frozen: bool = False

    @cached_property
    def events(self) -> list[Event]:
        return list(self.parent.events())

    @cached_property
    def earlier_forks(self) -> list[ForkEvent]:
        """Where the parent's own ancestors were forked, before the target."""
        return [fork for fork in self.parent.events_of(ForkEvent) if fork.seq < self.target.seq]

    @cached_property
    def resumes_at(self) -> Event | None:
        """The checkpoint at which the agent starts, if the world before it was played by another process."""
        restarts = [fork.seq for fork in self.earlier_forks if fork.data["restart"]]
        if self.target.restart:
            restarts.append(self.target.seq)
        if not restarts:
            return None
        return next(self.parent.events_of(CheckpointEvent, after=restarts[-1] - 1))

    @property
    def first_checkpoint(self) -> Event:
        """The checkpoint after which the agent is played."""
        return self.resumes_at or next(self.parent.events_of(CheckpointEvent))

    @property
    def points(self) -> list[Point]:
        """Those to stop at on the way: the earlier forks since the agent starts, and then the target."""
        since = self.resumes_at.seq if self.resumes_at else 0
        points = [self.point_at(fork.seq) for fork in self.earlier_forks if fork.seq > since]
        return [*points, self.target]

    def point_at(self, fork_seq: int) -> Point:
        """The point of one of the parent's `fork` events, with its file of changes read again."""
        fork = next(self.parent.events_of(ForkEvent, after=fork_seq - 1))
        data = fork.data
        point = Point(data["checkpoint"], fork.at, data["parent"], restart=data["restart"])
        file = data["file"]["file"]
        if not file:
            return point
        text = original_text(self.parent, file, data["file"]["text"])
        return self.with_changes(point, file, text)

    def with_changes(self, point: Point, file: str, text: str) -> Point:
        changes, source = parse_changes(file, text, self.setting.scenario, self.providers)
        return replace(point, changes=changes, source=source)

    def check_patches(self) -> None:
        """Refuse at once a patch for a prompt that this agent has never been seen to send."""
        unmatched: dict[int, PromptPatch] = {}
        for place, change in enumerate(self.target.changes.overrides):
            if isinstance(change, PromptPatch):
                unmatched[place] = change
        if not unmatched or self.target.restart:
            return
        for event in self.events:
            if isinstance(event, ModelCallEvent) and event.actor == AGENT:
                self._strike_off_matches(unmatched, event)
                if not unmatched:
                    return
        raise BadFiles(self.target.unmatched(place, patch) for place, patch in unmatched.items())

    def _strike_off_matches(self, patches: dict[int, PromptPatch], event: ModelCallEvent) -> None:
        from minutehand.llm.calls import ModelCall

        call = ModelCall.recognise(self.parent.request(event))
        if not call:
            return
        for place, patch in list(patches.items()):
            if call.with_text(patch.find, "") is not call:
                del patches[place]
            call = call.with_text(patch.find, patch.text)
