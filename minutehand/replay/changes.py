"""Makes a fork's changes to a world that is at its checkpoint."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from minutehand.files import changes as kinds
from minutehand.files.changes import Change
from minutehand.files.scenario.happenings import OnTicket
from minutehand.model import state
from minutehand.model.durations import Duration
from minutehand.model.errors import BadFiles, CannotRun, Problem, suggest
from minutehand.model.fields import Section
from minutehand.model.moments import shown, stamp
from minutehand.model.working_time import WEEKDAYS
from minutehand.replay.describe import in_words
from minutehand.replay.plan import Point
from minutehand.world.world import World

if TYPE_CHECKING:
    from minutehand.llm.calls import ModelCall


@dataclass
class Patch:
    change: kinds.PromptPatch
    matched: bool = False

    def __call__(self, call: "ModelCall") -> "ModelCall":
        self.matched = self.matched or call.with_text(self.change.find, "") is not call
        return call.with_text(self.change.find, self.change.text)


def apply(world: World, point: Point) -> None:
    changes = point.changes.overrides
    if not changes and not point.restart:
        return
    said = [in_words(change, world.setting) for change in changes]
    said += ["The agent starts afresh, with its store as it stood."] * point.restart
    fork = world.journal.add("fork", point.as_data() | {"changes": said})
    for place, change in enumerate(changes):
        try:
            declare(world, change)
            _enact(world, change, fork.seq)
        except CannotRun as error:
            line = point.source.line("overrides", place)
            raise BadFiles(
                [Problem(point.source.file, line, f"overrides[{place}]: {error}")]
            ) from None
    world.journal.checkpoint()


def check_patches(world: World, point: Point) -> None:
    """At the end of a fork."""
    idle = [
        patch.change
        for patch in world.models.patches
        if isinstance(patch, Patch) and not patch.matched
    ]
    changes = enumerate(point.changes.overrides)
    problems = [
        point.unmatched(place, patch)
        for place, change in changes
        for patch in idle
        if patch is change
    ]
    if problems:
        raise BadFiles(problems)


def declare(world: World, change: Change) -> None:
    """The part of a change that is in no row of the state."""
    scenario = world.setting.scenario
    match change:
        case kinds.PersonChange():
            person = scenario.cast[change.person]
            reply = change.reply or person.reply
            window = change.reply_within or (change.reply and change.reply.delay) or person.window
            _amend(person, reply=reply.model_copy(update={"delay": None}), reply_within=window)
            if change.facts is not None:
                _amend(person, facts=change.facts, fact_changes=())
            shortest, longest = person.time_to_answer
            if shortest > longest:
                raise CannotRun(
                    f"The shortest time to answer, {window.min}, is above the longest. Swap the two."
                )
            world.describe_people()
        case kinds.PromptPatch():
            world.models.patches.append(Patch(change))
        case kinds.ModelSwap():
            world.models.patches.append(lambda call: call.with_model(change.to))
        case kinds.DispatchChange():
            world.services.dispatcher.rules = change.rules
        case kinds.DeadlineShift():
            shift = WEEKDAYS.after(scenario.ends_at, change.by) - scenario.ends_at
            ends_at = scenario.ends_at + (-change.by.nominal if change.sooner else shift)
            if ends_at <= world.now:
                raise CannotRun(
                    f"The run would end on {shown(ends_at)}, not after the checkpoint ({shown(world.now)})."
                )
            length = ends_at - scenario.starts_at
            _amend(
                scenario,
                runs_for=Duration(
                    length.total_seconds(), text=f"{length / timedelta(days=1):g} days"
                ),
            )
            world.record.describe({"ends_at": stamp(ends_at)})


def _enact(world: World, change: Change, cause: int) -> None:
    match change:
        case kinds.PersonChange() if change.reply or change.reply_within:
            world.cast.plan_anew(change.person)
        case kinds.ReplyAt():
            world.cast.pin(change.person, change.to_ask, change.after)
        case kinds.MemoryEdit():
            _edit_memory(world, change, cause)
        case kinds.TicketEdit():
            if not world.history.named(change.ticket):
                raise CannotRun(
                    f"There is no ticket with the key or title `{change.ticket}` at the checkpoint."
                )
            person = change.person or world.setting.scenario.somebody()
            world.happenings.play(
                OnTicket.model_construct(person=person, key=change.ticket, **change.edits)
            )
        case kinds.DispatchChange():
            world.services.dispatcher.count_anew()


def _amend(section: Section, **values: object) -> None:
    """In place, though it is frozen: every part of the world holds the section itself."""
    vars(section).update(values)


def _edit_memory(world: World, edit: kinds.MemoryEdit, cause: int) -> None:
    for one in edit.delete:
        if not world.memory.get(one.collection, one.key):
            known = suggest(one.key, (key for key, _ in world.memory.rows(one.collection)))
            raise CannotRun(
                f"The agent's store holds no `{one.key}` at the checkpoint. {known}".rstrip()
            )
    writes = [
        *((one, None) for one in edit.delete),
        *((one, {"value": one.value}) for one in edit.put),
    ]
    world.memory.write(
        (state.Change(one.collection, one.key, doc) for one, doc in writes), actor=None, fork=cause
    )
