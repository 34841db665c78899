"""A fork's changes, said back in plain words."""

import json
from typing import assert_never

from minutehand.files import changes as kinds
from minutehand.files.changes import Change
from minutehand.files.scenario.faults import Dispatch
from minutehand.files.scenario.people import Reply, Window
from minutehand.files.setting import Setting

_MANNERS = {
    "full": "answers",
    "partial": "answers only in part",
    "asks_back": "asks back before answering",
    "declines": "declines to answer",
    "mistaken": "gives a mistaken answer",
}
_WAKES = {"booked": "booking", "pushed": "push"}
_LONGEST_QUOTE = 120


def in_words(change: Change, setting: Setting) -> str:
    match change:
        case kinds.PersonChange():
            return f"{setting.name(change.person)} now {_person_change(change)}."
        case kinds.ReplyAt():
            name = setting.name(change.person)
            return f"{name} answers request {change.to_ask} from the agent after {change.after}."
        case kinds.PromptPatch():
            return f"In every prompt, {_quoted(change.find)} becomes {_quoted(change.text)}."
        case kinds.ModelSwap():
            return f"Every model call goes to {change.to}."
        case kinds.MemoryEdit():
            edits = [f"{_row(row)} is deleted" for row in change.delete]
            edits += [f"{_row(row)} is set to {_quoted(row.value)}" for row in change.put]
            return f"In the agent's store, {_listed(edits)}."
        case kinds.TicketEdit():
            edits = [_ticket_edit(field, value) for field, value in change.edits.items()]
            return f"On the ticket {_quoted(change.ticket)}, {_listed(edits)}."
        case kinds.DispatchChange():
            rules = [_dispatch_rule(rule) for rule in change.rules]
            return f"From here, {_listed(rules) or 'every push and booking comes on time'}."
        case kinds.DeadlineShift():
            direction = "sooner" if change.sooner else "later"
            return f"The run ends {change.by} {direction}."
        case _:
            assert_never(change)


def new_window(change: kinds.PersonChange) -> Window | None:
    """The time to answer that a change sets, under either of its two keys."""
    if change.reply_within:
        return change.reply_within
    return change.reply.delay if change.reply else None


def _person_change(change: kinds.PersonChange) -> str:
    clauses = []
    if change.reply:
        clauses.append(_manner(change.reply))
    window = new_window(change)
    if window:
        clauses.append(_window(window))
    if change.facts is not None:
        facts = " and ".join(_quoted(fact.text) for fact in change.facts)
        clauses.append(f"knows {facts or 'nothing'}")
    return _listed(clauses)


def _manner(reply: Reply) -> str:
    if reply.kind == "silent":
        return "never answers"
    if reply.kind != "scripted":
        return _MANNERS[reply.helpfulness]
    if not reply.replies:
        return "follows an empty script"
    requests = []
    for line in reply.replies:
        if line.verbatim:
            requests.append(f"request {line.to_ask} with {_quoted(line.verbatim)}")
        else:
            requests.append(f"request {line.to_ask}")
    return f"answers {', '.join(requests)}, by a script"


def _window(window: Window) -> str:
    if not window.max:
        return f"takes at least {window.min} to answer"
    if window.min.nominal:
        return f"takes {window.min} to {window.max} to answer"
    return f"takes up to {window.max} to answer"


def _row(row: kinds.MemoryKey) -> str:
    if row.collection == "default":
        return f"`{row.key}`"
    return f"`{row.key}` of {row.collection}"


def _ticket_edit(field: str, value: object) -> str:
    match field:
        case "delete":
            return "the ticket itself is deleted"
        case "comment":
            return f"somebody comments {_quoted(value)}"
        case "labels":
            return f"the labels become {_quoted(value)}"
        case _:
            return f"the {field} becomes {_quoted(value)}"


def _dispatch_rule(rule: Dispatch) -> str:
    wake = _WAKES[rule.wakes]
    if rule.provider:
        wake = f"{rule.provider} {wake}"
    fates = {"late": f"comes {rule.by} late", "twice": "comes twice", "dropped": "is lost"}
    if rule.nth:
        return f"{wake} number {rule.nth} {fates[rule.fault]}"
    return f"every {wake} {fates[rule.fault]}"


def _listed(clauses: list[str]) -> str:
    return ", and ".join(clauses)


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_QUOTE:
        return text[: _LONGEST_QUOTE - 1] + "…"
    return text
