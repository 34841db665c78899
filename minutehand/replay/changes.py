"""Makes a fork's changes to a world that is at its checkpoint."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, assert_never

from minutehand.files import changes as kinds
from minutehand.files.changes import Change
from minutehand.files.scenario.happenings import OnTicket
from minutehand.model import state
from minutehand.model.durations import Duration
from minutehand.model.errors import BadFiles, CannotRun, Problem, suggest
from minutehand.model.event_data import ForkData
from minutehand.model.events import ForkEvent
from minutehand.model.moments import shown, stamp
from minutehand.model.working_time import WEEKDAYS
from minutehand.replay.describe import in_words, new_window
from minutehand.replay.plan import Point
from minutehand.world.run_info import describe_people
from minutehand.world.world import World

if TYPE_CHECKING:
    from minutehand.llm.calls import ModelCall


@dataclass
class _PromptPatch:
    """Patches model calls, and remembers whether any held the text to find."""

    change: kinds.PromptPatch
    has_matched: bool = False

    def __call__(self, call: "ModelCall") -> "ModelCall":
        if call.with_text(self.change.find, "") is not call:
            self.has_matched = True
        return call.with_text(self.change.find, self.change.text)


class ForkChanges:
    """A change has two halves: what it declares, which is in no row of the state, and what it does to the rows.

    A world that is restored from rows needs only the first half again.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._context = world.context
        self._prompt_patches: list[_PromptPatch] = []

    def apply(self, point: Point) -> None:
        """Enter the fork, and make both halves of its changes. Raises `BadFiles` for one that cannot be made."""
        changes = point.changes.overrides
        if not changes and not point.restart:
            return
        journal = self._context.journal
        fork = journal.add(ForkEvent, self._fork_data(point))
        for place, change in enumerate(changes):
            try:
                self.declare(change)
                self._change_rows(change, fork.seq)
            except CannotRun as error:
                line = point.source.line("overrides", place)
                problem = Problem(point.source.file, line, f"overrides[{place}]: {error}")
                raise BadFiles([problem]) from None
        journal.checkpoint()

    def check_patches(self, point: Point) -> None:
        """At the end of a fork, raise `BadFiles` for its prompt patches that never matched."""
        problems = []
        for place, change in enumerate(point.changes.overrides):
            for patch in self._prompt_patches:
                if patch.change is change and not patch.has_matched:
                    problems.append(point.unmatched(place, patch.change))
        if problems:
            raise BadFiles(problems)

    def declare(self, change: Change) -> None:
        """Make the half of a change that is in no row of the state."""
        match change:
            case kinds.PersonChange():
                self._change_person(change)
            case kinds.PromptPatch():
                patch = _PromptPatch(change)
                self._prompt_patches.append(patch)
                self._world.models.add_patch(patch)
            case kinds.ModelSwap():
                self._world.models.add_patch(lambda call: call.with_model(change.to))
            case kinds.DispatchChange():
                self._world.dispatcher.replace_rules(change.rules)
            case kinds.DeadlineShift():
                self._shift_deadline(change)
            case kinds.ReplyAt() | kinds.MemoryEdit() | kinds.TicketEdit():
                pass
            case _:
                assert_never(change)

    def _change_rows(self, change: Change, fork_seq: int) -> None:
        match change:
            case kinds.PersonChange():
                if change.reply or change.reply_within:
                    self._world.replies.plan_anew(change.person)
            case kinds.ReplyAt():
                self._world.replies.pin(change.person, change.to_ask, change.after)
            case kinds.MemoryEdit():
                self._edit_memory(change, fork_seq)
            case kinds.TicketEdit():
                self._edit_ticket(change)
            case kinds.DispatchChange():
                self._world.dispatcher.count_anew()
            case kinds.PromptPatch() | kinds.ModelSwap() | kinds.DeadlineShift():
                pass
            case _:
                assert_never(change)

    def _fork_data(self, point: Point) -> ForkData:
        sentences = [in_words(change, self._context.setting) for change in point.changes.overrides]
        if point.restart:
            sentences.append("The agent starts afresh, with its store as it stood.")
        return {
            "parent": point.parent,
            "checkpoint": point.seq,
            "restart": point.restart,
            "file": {"file": point.source.file, "text": point.source.text},
            "changes": sentences,
        }

    def _change_person(self, change: kinds.PersonChange) -> None:
        setting = self._context.setting
        person = setting.scenario.cast[change.person]
        reply = change.reply or person.reply
        window = new_window(change) or person.window
        person = person.changed(reply=reply.model_copy(update={"delay": None}), reply_within=window)
        if change.facts is not None:
            person = person.changed(facts=change.facts, fact_changes=())
        shortest, longest = person.time_to_answer
        if shortest > longest:
            raise CannotRun(
                f"The shortest time to answer, {window.min}, is above the longest. Swap the two."
            )
        self._context.history.replace_setting(setting.with_person(person))
        if change.reply:
            self._world.replies.set_silenced(person.key, change.reply.kind == "silent")
        describe_people(self._context)

    def _shift_deadline(self, shift: kinds.DeadlineShift) -> None:
        setting = self._context.setting
        scenario = setting.scenario
        if shift.sooner:
            ends_at = scenario.ends_at - shift.by.nominal
        else:
            later_by = WEEKDAYS.after(scenario.ends_at, shift.by) - scenario.ends_at
            ends_at = scenario.ends_at + later_by
        if ends_at <= self._context.now:
            raise CannotRun(
                f"The run would end on {shown(ends_at)}, "
                f"not after the checkpoint ({shown(self._context.now)})."
            )
        length = ends_at - scenario.starts_at
        runs_for = Duration(length.total_seconds(), text=f"{length / timedelta(days=1):g} days")
        self._context.history.replace_setting(setting.with_runs_for(runs_for))
        self._context.record.describe({"ends_at": stamp(ends_at)})

    def _edit_memory(self, edit: kinds.MemoryEdit, fork_seq: int) -> None:
        memory = self._world.memory
        writes = []
        for row in edit.delete:
            if not memory.get(row.collection, row.key):
                keys = [key for key, _ in memory.rows(row.collection)]
                message = f"The agent's store holds no `{row.key}` at the checkpoint."
                raise CannotRun(f"{message} {suggest(row.key, keys)}".rstrip())
            writes.append(state.Change(row.collection, row.key, None))
        for row in edit.put:
            writes.append(state.Change(row.collection, row.key, {"value": row.value}))
        memory.write(writes, actor=None, fork=fork_seq)

    def _edit_ticket(self, edit: kinds.TicketEdit) -> None:
        if not self._context.history.named(edit.ticket):
            raise CannotRun(
                f"There is no ticket with the key or title `{edit.ticket}` at the checkpoint."
            )
        person = edit.person or self._context.setting.scenario.somebody()
        happening = OnTicket.model_construct(person=person, key=edit.ticket, **edit.edits)
        self._world.happenings.play(happening)
