"""How a fork or a replay gets from its parent's record to the moment from which it is its own."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from minutehand.files.changes import Changes, PromptPatch
from minutehand.files.load import parse_changes
from minutehand.files.setting import Setting, Source
from minutehand.model.acts import AGENT
from minutehand.model.errors import BadFiles, Problem
from minutehand.model.events import Event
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

    def as_data(self) -> dict[str, Any]:
        file = {"file": self.source.file, "text": self.source.text}
        return {
            "parent": self.parent,
            "checkpoint": self.seq,
            "restart": self.restart,
            "file": file,
        }

    def unmatched(self, place: int, patch: PromptPatch) -> Problem:
        message = f"overrides[{place}]: no prompt after the checkpoint holds `{patch.find[:200]}`."
        fix = f"`minutehand model-calls {self.parent}` shows the prompts. Letter case and spacing count."
        return Problem(self.source.file, self.source.line("overrides", place, "find"), message, fix)


@dataclass(frozen=True)
class Plan:
    parent: Reader
    setting: Setting
    providers: dict[str, str]
    target: Point
    replays: bool = False
    """The parent's answers are used past the target too."""
    frozen: bool = False

    @cached_property
    def events(self) -> list[Event]:
        return list(self.parent.events())

    @cached_property
    def resumes_at(self) -> Event | None:
        """The checkpoint at which the agent starts, if the world before it was played by another process."""
        seq = self.target.seq
        if not self.target.restart:
            restarts = [event.seq for event in self._forks if event.data["restart"]]
            if not restarts:
                return None
            seq = restarts[-1]
        return next(event for event in self.parent.events("checkpoint", after=seq - 1))

    @property
    def points(self) -> list[Point]:
        """Those to stop at on the way: where the parent's own ancestors were forked, and then the target."""
        since = self.resumes_at.seq if self.resumes_at else 0
        return [*(self.point_of(event) for event in self._forks if event.seq > since), self.target]

    def point_of(self, fork: Event) -> Point:
        data = fork.data
        file = data["file"]["file"]
        text = data["file"]["text"]
        point = Point(data["checkpoint"], fork.at, data["parent"], restart=data["restart"])
        if file:
            return self.with_changes(point, file, original_text(self.parent, file, text))
        return point

    def with_changes(self, point: Point, file: str, text: str) -> Point:
        changes, source = parse_changes(file, text, self.setting.scenario, self.providers)
        return replace(point, changes=changes, source=source)

    def check_patches(self) -> None:
        """Refuse at once a patch for a prompt that this agent has never been seen to send."""
        patches = {
            n: one
            for n, one in enumerate(self.target.changes.overrides)
            if isinstance(one, PromptPatch)
        }
        if not patches or self.target.restart:
            return
        from minutehand.llm.calls import ModelCall

        for event in (
            event for event in self.events if event.kind == "model_call" and event.actor == AGENT
        ):
            call = ModelCall.recognise(self.parent.request(event))
            if call:
                for place, patch in list(patches.items()):
                    if call.with_text(patch.find, "") is not call:
                        del patches[place]
                    call = call.with_text(patch.find, patch.text)
            if not patches:
                return
        raise BadFiles(self.target.unmatched(place, patch) for place, patch in patches.items())

    @cached_property
    def _forks(self) -> list[Event]:
        return [event for event in self.parent.events("fork") if event.seq < self.target.seq]
