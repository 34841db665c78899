"""Brings a world to a checkpoint from a record's rows, with no agent."""

from dataclasses import replace
from itertools import groupby, takewhile

from minutehand.model.acts import AGENT
from minutehand.model.events import Event, Finding, act_of
from minutehand.model.moments import to_ns
from minutehand.record.reader import Reader
from minutehand.replay.changes import declare
from minutehand.replay.plan import Plan
from minutehand.world.agenda import SPACE
from minutehand.world.world import World

IN_FLIGHT = ("push_limit", "model_answer", "inbox_limit", "poll", "second_look")
"""What belongs to the process that is gone, or to its connections."""


def restore(world: World, plan: Plan, checkpoint: Event) -> None:
    blanks = plan.parent.blanks(world.record.redactor)
    blanks.spell_out_losses()
    world.record.inherits_blanks = not blanks.is_described
    with Reader(plan.parent.path, blanks) as parent:
        _restore(world, plan, parent, checkpoint)


def _restore(world: World, plan: Plan, parent: Reader, checkpoint: Event) -> None:
    record = world.record
    for event in takewhile(lambda event: event.seq <= checkpoint.seq, parent.events()):
        kept = {key: parent.body(blob) for key, blob in event.data.items() if key.endswith("_body")}
        bodies = {
            key: record.blob(body, shared=event.kind == "model_call") for key, body in kept.items()
        }
        if event.kind == "call":
            request = parent.request(event)
        else:
            request = None
        record.event(
            event := replace(event, data=event.data | bodies, act=act_of(event), request=request)
        )
        world.journal.recall(event)
        world.models.entered += event.kind == "model_call" and event.actor == AGENT
        if event.kind == "fork":
            for change in plan.point_of(plan.events[event.seq - 1]).changes.overrides:
                declare(world, change)
        elif event.kind == "finding" and (finding := Finding.from_data(event.data)).ours:
            world.history.first_time("note", finding.check, finding.message)
    for seq, rows in groupby(parent.changes(before=checkpoint.seq), key=lambda row: row[0]):
        for _, space, key, doc in rows:
            world.state.put(space, key, doc)
        record.changes(seq, world.state.take_changes())
    for line in parent.logs(until=checkpoint.at):
        record.log(*line)
    for span in parent.spans(until_ns=to_ns(checkpoint.at)):
        record.span(span)
    world.describe_people()
    world.agenda.reload()
    for key, row in list(world.state.space(SPACE).items()):
        if row["kind"] in IN_FLIGHT or (
            row["kind"].startswith("inbox_") and not world.setting.agent.inboxes
        ):
            world.agenda.cancel(key)
    world.journal.commit()
