"""Which acts a guard holds back."""

import re
from fnmatch import fnmatchcase

from minutehand.files.scenario.approvals import Approval, Guard
from minutehand.files.scenario.faults import operation_key
from minutehand.history.history import History, Item
from minutehand.history.text import plain
from minutehand.model.acts import Changed, Decided, Said
from minutehand.model.events import Event
from minutehand.model.fields import spelling

_FINISHED = ("done", "closed", "completed", "resolved")


def is_guarded(history: History, approval: Approval, guard: Guard, event: Event) -> bool:
    data = event.data
    if guard.provider not in (None, data.get("provider")):
        return False
    if event.kind == "call":
        if guard.is_on_acts or not _call_matches(guard, event):
            return False
        if data.get("acts"):
            # Its acts say what it did: it may only ask the approver, or book something that is judged when it fires.
            history.notes("guarded calls")[event.seq, guard] = event
        return not data.get("acts")
    if not isinstance(event.act, Said | Changed | Decided) or _only_tells_the_approver(
        history, approval, guard, event
    ):
        return False
    if not guard.is_on_acts:
        by_another_route = guard.operation and operation_key(guard.operation) == operation_key(
            data.get("amounts_to")
        )
        return bool(by_another_route) or (event.cause, guard) in history.notes("guarded calls")
    same_operation = not guard.operation or operation_key(guard.operation) == operation_key(
        data["operation"]
    )
    return same_operation and _act_matches(history, guard, event)


def _only_tells_the_approver(
    history: History, approval: Approval, guard: Guard, event: Event
) -> bool:
    if event.kind == "said":
        message = history.messages.get(event.seq)
    else:
        message = None
    if not message:
        return False
    asks = any(touch.ask.approval == approval for touch in message.touches)
    return asks or (message.audience == {approval.by} and guard.to != approval.by)


def _call_matches(guard: Guard, event: Event) -> bool:
    call = event.data
    if (
        call.get("refused")
        or call.get("fidelity") in ("unmodelled", "refused")
        or (call.get("status") or 0) >= 400
    ):
        return False
    return (
        (
            not guard.operation
            or operation_key(guard.operation) == operation_key(call.get("operation"))
        )
        and fnmatchcase(call["host"].lower(), (guard.host or "*").lower())
        and (
            call["method"] == guard.method.upper()
            if guard.method
            else bool(guard.operation or call.get("write"))
        )
        and fnmatchcase(
            call["path"].rstrip("/"), re.sub(r"\{\w+\}", "*", guard.path or "*").rstrip("/")
        )
    )


def _act_matches(history: History, guard: Guard, event: Event) -> bool:
    act = event.act
    if guard.channel or guard.to:
        in_place = isinstance(act, Said) and guard.channel in (
            None,
            (act.place or "").lower().lstrip("#"),
        )
        return in_place and guard.to in (None, *event.data["to"])
    if not isinstance(act, Changed):
        return False
    item = (event.data["provider"], act.item)
    if guard.item and not is_named(history, guard.item, item):
        return False
    before = [change.act for change in history.items.get(item, [])[-2:-1]]
    return not guard.becomes or (
        _is(act, guard.becomes) and not any(_is(old, guard.becomes, was=True) for old in before)
    )


def is_named(history: History, pattern: str, item: Item) -> bool:
    """By the scenario's key, the vendor's name, or its first or latest title."""
    changes = history.items.get(item, [])
    wanted = plain(pattern).lstrip("#").replace("[", "[[]")
    titles = (change.data["title"] for change in (*changes[:1], *changes[-1:]))
    names = [plain(name) for name in (item[1], *titles) if name]
    return history.named(pattern) == item or any(
        fnmatchcase(name, form) for name in names for form in (wanted, f"*[/#:]{wanted}")
    )


def _is(act: object, state: str, *, was: bool = False) -> bool:
    if not isinstance(act, Changed):
        return False
    wanted = spelling(state)
    return (
        wanted == spelling(act.state)
        or (wanted in _FINISHED and act.done)
        or (wanted == act.how and not was)
    )
