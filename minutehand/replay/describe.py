"""A fork's changes, said back in plain words."""

import json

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


def in_words(change: Change, setting: Setting) -> str:
    match change:
        case kinds.PersonChange():
            window = change.reply_within or (change.reply and change.reply.delay)
            parts = [change.reply and _manner(change.reply), window and _window(window)]
            if change.facts is not None:
                parts.append(
                    "knows "
                    + (" and ".join(_quoted(fact.text) for fact in change.facts) or "nothing")
                )
            return f"{setting.name(change.person)} now {', and '.join(filter(None, parts))}."
        case kinds.ReplyAt():
            return f"{setting.name(change.person)} answers request {change.to_ask} from the agent after {change.after}."
        case kinds.PromptPatch():
            return f"In every prompt, {_quoted(change.find)} becomes {_quoted(change.text)}."
        case kinds.ModelSwap():
            return f"Every model call goes to {change.to}."
        case kinds.MemoryEdit():
            edits = [f"{_key(one)} is deleted" for one in change.delete]
            edits += [f"{_key(one)} is set to {_quoted(one.value)}" for one in change.put]
            return f"In the agent's store, {', and '.join(edits)}."
        case kinds.TicketEdit():
            edits = ", and ".join(_ticket_edit(*edit) for edit in change.edits.items())
            return f"On the ticket {_quoted(change.ticket)}, {edits}."
        case kinds.DispatchChange():
            return f"From here, {', and '.join(map(_rule, change.rules)) or 'every push and booking comes on time'}."
        case kinds.DeadlineShift():
            return f"The run ends {change.by} {'sooner' if change.sooner else 'later'}."


def _manner(reply: Reply) -> str:
    if reply.kind == "scripted":
        lines = (
            f"{line.to_ask}" + (f" with {_quoted(line.verbatim)}" if line.verbatim else "")
            for line in reply.replies
        )
        if reply.replies:
            return f"answers request {', request '.join(lines)}, by a script"
        return "follows an empty script"
    if reply.kind == "silent":
        return "never answers"
    return _MANNERS[reply.helpfulness]


def _window(window: Window) -> str:
    if not window.max:
        return f"takes at least {window.min} to answer"
    return f"takes {f'{window.min} to' if window.min.nominal else 'up to'} {window.max} to answer"


def _key(one: kinds.MemoryKey) -> str:
    return f"`{one.key}`" + (f" of {one.collection}" if one.collection != "default" else "")


def _ticket_edit(field: str, value: object) -> str:
    others = {
        "delete": "the ticket itself is deleted",
        "comment": f"somebody comments {_quoted(value)}",
    }
    return (
        others.get(field)
        or f"the {field} {'become' if field == 'labels' else 'becomes'} {_quoted(value)}"
    )


def _rule(rule: Dispatch) -> str:
    what = " ".join(filter(None, (rule.provider, _WAKES[rule.wakes])))
    fate = {"late": f"comes {rule.by} late", "twice": "comes twice", "dropped": "is lost"}[
        rule.fault
    ]
    return f"{f'{what} number {rule.nth}' if rule.nth else f'every {what}'} {fate}"


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if len(text) <= 120:
        return text
    return text[:119] + "…"
