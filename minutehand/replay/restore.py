"""Brings a world to a checkpoint from a record's rows, with no agent."""

from dataclasses import replace
from itertools import groupby

from minutehand.model.events import CallEvent, Event, ForkEvent, ModelCallEvent, act_of
from minutehand.model.moments import to_ns
from minutehand.record.reader import Reader
from minutehand.record.writer import Writer
from minutehand.replay.changes import ForkChanges
from minutehand.replay.plan import Plan
from minutehand.world.context import Context
from minutehand.world.run_info import describe_people
from minutehand.world.world import World


def restore(world: World, plan: Plan, checkpoint: Event) -> None:
    """Copy the parent's record up to the checkpoint, and take its events and its state into the world."""
    context = world.context
    blanks = plan.parent.blanks(context.record.redactor)
    blanks.spell_out_losses()
    if not blanks.is_described:
        context.record.expect_inherited_blanks()
    with Reader(plan.parent.path, blanks) as parent:
        _restore_events(world, plan, parent, checkpoint)
        _restore_state(context, parent, checkpoint)
        for line in parent.logs(until=checkpoint.at):
            context.record.log(*line)
        for span in parent.spans(until_ns=to_ns(checkpoint.at)):
            context.record.span(span)
    describe_people(context)
    _restore_agenda(context)
    context.journal.commit()


def _restore_events(world: World, plan: Plan, parent: Reader, checkpoint: Event) -> None:
    changes = ForkChanges(world)
    for stored in parent.events():
        if stored.seq > checkpoint.seq:
            break
        event = _copied(stored, parent, world.context.record)
        world.context.journal.recall(event)
        if isinstance(event, ModelCallEvent):
            world.models.recall(event)
        elif isinstance(event, ForkEvent):
            for change in plan.point_at(event.seq).changes.overrides:
                changes.declare(change)


def _copied(stored: Event, parent: Reader, record: Writer) -> Event:
    """Write an event and its bodies to the new record, and give it as it was when it happened."""
    data = dict(stored.data)
    for key, blob in stored.data.items():
        if key.endswith("_body"):
            data[key] = record.blob(parent.body(blob), shared=isinstance(stored, ModelCallEvent))
    request = parent.request(stored) if isinstance(stored, CallEvent) else None
    event = replace(stored, data=data, act=act_of(stored), request=request)
    record.event(event)
    return event


def _restore_state(context: Context, parent: Reader, checkpoint: Event) -> None:
    changes = parent.changes(before=checkpoint.seq)
    for seq, rows in groupby(changes, key=lambda row: row[0]):
        for _, space, key, doc in rows:
            context.state.put(space, key, doc)
        context.record.changes(seq, context.state.take_changes())


def _restore_agenda(context: Context) -> None:
    has_inboxes = bool(context.setting.agent.inboxes)
    context.agenda.reload()
    for key, entry in context.agenda.entries().items():
        if entry.IN_FLIGHT or (entry.FOR_AN_INBOX and not has_inboxes):
            context.agenda.cancel(key)
