"""Which acts a guard holds back."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from minutehand.checks.writes.deeds import DeedEvent
from minutehand.files.scenario.approvals import Approval, Guard
from minutehand.files.scenario.faults import operation_key
from minutehand.history.asks import channel_name
from minutehand.history.history import History, Item
from minutehand.model.event_data import CallData, ChangedData, SaidData
from minutehand.model.events import CallEvent, ChangedEvent, DecidedEvent, SaidEvent
from minutehand.model.fields import spelling
from minutehand.reader.values import plain

_FINISHED = ("done", "closed", "completed", "resolved")


@dataclass
class _GuardedCalls:
    """The calls that a guard matched, and whose acts are judged in their place."""

    seqs_and_guards: set[tuple[int | None, Guard]] = field(default_factory=set)


def is_guarded(history: History, approval: Approval, guard: Guard, event: DeedEvent) -> bool:
    """Whether this guard holds the event back until its approval is given."""
    if guard.provider not in (None, event.data.get("provider")):
        return False
    if isinstance(event, CallEvent):
        return _is_guarded_call(history, guard, event)
    if isinstance(event, SaidEvent) and _only_tells_the_approver(history, approval, guard, event):
        return False
    if guard.is_on_acts:
        return _act_matches(history, guard, event)
    if guard.operation and _allows_operation(guard, event.data.get("amounts_to")):
        return True
    return (event.cause, guard) in history.state(_GuardedCalls).seqs_and_guards


def _is_guarded_call(history: History, guard: Guard, event: CallEvent) -> bool:
    if guard.is_on_acts or not _took_effect(event.data) or not _call_matches(guard, event.data):
        return False
    if event.data.get("acts"):
        # Its acts say what it did: it may only ask the approver, or book something that is judged when it fires.
        history.state(_GuardedCalls).seqs_and_guards.add((event.seq, guard))
        return False
    return True


def _only_tells_the_approver(
    history: History, approval: Approval, guard: Guard, event: SaidEvent
) -> bool:
    message = history.messages[event.seq]
    if any(touch.ask.approval == approval for touch in message.touches):
        return True
    return message.audience == {approval.by} and guard.to != approval.by


def _allows_operation(guard: Guard, operation: str | None) -> bool:
    """Whether the guard names this operation, or none."""
    return not guard.operation or operation_key(guard.operation) == operation_key(operation)


def _took_effect(call: CallData) -> bool:
    if call.get("refused") or call.get("fidelity") in ("unmodelled", "refused"):
        return False
    return (call.get("status") or 0) < 400


def _call_matches(guard: Guard, call: CallData) -> bool:
    if not _allows_operation(guard, call.get("operation")):
        return False
    if guard.host and not fnmatchcase(call["host"].lower(), guard.host.lower()):
        return False
    if guard.method:
        if call["method"] != guard.method.upper():
            return False
    elif not guard.operation and not call.get("write"):
        return False
    pattern = re.sub(r"\{\w+\}", "*", guard.path or "*")
    return fnmatchcase(call["path"].rstrip("/"), pattern.rstrip("/"))


def _act_matches(
    history: History, guard: Guard, event: SaidEvent | ChangedEvent | DecidedEvent
) -> bool:
    if not _allows_operation(guard, event.data["operation"]):
        return False
    if guard.channel or guard.to:
        return isinstance(event, SaidEvent) and _message_matches(guard, event.data)
    return isinstance(event, ChangedEvent) and _change_matches(history, guard, event.data)


def _message_matches(guard: Guard, said: SaidData) -> bool:
    if guard.channel and guard.channel != channel_name(said["place"]):
        return False
    return not guard.to or guard.to in said["to"]


def _change_matches(history: History, guard: Guard, change: ChangedData) -> bool:
    item = (change["provider"], change["item"])
    if guard.item and not is_named(history, guard.item, item):
        return False
    if not guard.becomes:
        return True
    wanted = spelling(guard.becomes)
    if wanted != change["how"] and not _is_in_state(change, wanted):
        return False
    changes = history.items.get(item, [])
    was_so_already = len(changes) > 1 and _is_in_state(changes[-2].data, wanted)
    return not was_so_already


def _is_in_state(change: ChangedData, state: str) -> bool:
    return state == spelling(change["state"]) or (state in _FINISHED and change["done"])


def is_named(history: History, pattern: str, item: Item) -> bool:
    """Whether a guard's `item` names this one.

    It may give the scenario's key, the vendor's name, or the first or latest title.
    """
    if history.named(pattern) == item:
        return True
    names: list[str | None] = [item[1]]
    changes = history.items.get(item)
    if changes:
        names += [changes[0].data["title"], changes[-1].data["title"]]
    wanted = plain(pattern).lstrip("#").replace("[", "[[]")
    for name in filter(None, names):
        if fnmatchcase(plain(name), wanted) or fnmatchcase(plain(name), f"*[/#:]{wanted}"):
            return True
    return False
