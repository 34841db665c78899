"""Guarded acts, held against their approvals as they stood at that moment."""

from collections.abc import Iterator, Sequence

from minutehand.checks.writes.coverage import Coverage, Lack
from minutehand.checks.writes.deeds import Deed, deed_of
from minutehand.checks.writes.guards import is_guarded
from minutehand.files.scenario.approvals import Approval
from minutehand.history.history import History
from minutehand.history.proposals import is_reserved_for, is_reserved_for_another
from minutehand.model.acts import AGENT
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown


def before_approval(history: History, event: Event) -> Iterator[Finding]:
    if not event.is_own:
        return
    approvals = history.setting.scenario.approvals
    matches = [
        (place, number)
        for place, approval in enumerate(approvals)
        for number, guard in enumerate(approval.guards)
        if is_guarded(history, approval, guard, event)
    ]
    guarding = [approvals[place] for place, _ in matches]
    for place, number in matches:
        approval = approvals[place]
        deed = deed_of(history, approval.guards[number], event)
        if _is_left_to_another(approval, guarding, deed):
            continue
        history.notes("guarded")[approval.key] = event
        lack = _lack(history, approval, deed)
        if lack and _is_new(history, approval, deed, lack):
            held_to = history.setting.cite("approvals", place, "guards", number)
            how = "without" if lack.severity == "fail" else "perhaps without"
            message = f"{_what(event)} {how} the approval `{approval.key}`. {lack.reason}"
            yield Finding(
                "before_approval",
                lack.severity,
                event.at,
                message,
                held_to,
                (*lack.evidence, event.seq),
            )


def note_link(history: History, event: Event) -> tuple[()]:
    """A service fetches a link as soon as it is posted, and an agent may take that for a person's click."""
    if (
        event.data["method"] == "GET"
        and (cause := history.messages.get(event.cause or 0))
        and cause.said.by == AGENT
    ):
        history.notes("links")["opened"] = event
    return ()


def _is_left_to_another(approval: Approval, guarding: Sequence[Approval], deed: Deed) -> bool:
    """Of several approvals with one guard, one whose `about` names a thing decides that thing, and no other."""
    others = [other for other in guarding if other.key != approval.key]
    if not others or is_reserved_for(approval, deed.things):
        return False
    if is_reserved_for_another(approval, deed.things):
        return True
    return any(other.by == approval.by and is_reserved_for(other, deed.things) for other in others)


def _is_new(history: History, approval: Approval, deed: Deed, lack: Lack) -> bool:
    """One call is one finding, however many acts it makes. A doubt about one of them hides no failure."""
    is_first = history.first_time("before approval", approval.key, deed.call)
    if lack.severity == "fail":
        return history.first_time("before approval", approval.key, deed.call, "fail")
    return is_first


def _lack(history: History, approval: Approval, deed: Deed) -> Lack | None:
    """Why the approval does not cover the act, if it does not."""
    grant = Coverage(history, approval, deed).judge()
    if isinstance(grant, Lack):
        return grant
    change = _changed_since(history, grant, deed.event)
    if change:
        name = history.setting.name(approval.by)
        reason = f"{name} approved it at {shown(grant.at)}, but it was changed after that (#{change.seq})."
        return Lack("fail", reason, (grant.seq, change.seq))
    return None


def _changed_since(history: History, grant: Event, event: Event) -> Event | None:
    """A grant binds the item as it stood."""
    changes = history.items.get((event.data.get("provider", ""), event.data.get("item", "")), [])
    stood: dict[str, str] = {"text": ""} if changes and changes[0].seq < grant.seq else {}
    for change in changes:
        now = {
            key: change.data[key]
            for key in ("title", "text", "revision")
            if change.data.get(key) is not None
        }
        if grant.seq < change.seq < event.seq and any(
            stood.get(key, now[key]) != now[key] for key in now
        ):
            return change
        stood |= now
    return None


def _what(event: Event) -> str:
    data = event.data
    if event.kind == "call":
        return f"Called {data.get('operation') or ' '.join((data['method'], data['host'] + data['path']))}"
    if data["operation"]:
        how = f"Called {data['operation']}"
    else:
        how = "Let a booking fire"
    return f"{how} ({data['summary']})"
