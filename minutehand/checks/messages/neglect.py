"""Answers that went unread or unused, and asks that were left to die."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import timedelta

from minutehand.checks.messages.follow_ups import is_due
from minutehand.checks.phrases import quoted
from minutehand.history.asks import Ask, Message
from minutehand.history.history import History
from minutehand.history.text import holds
from minutehand.model.acts import AGENT, INBOX, Changed, is_main
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown
from minutehand.model.working_time import DAY, WEEKDAYS

_READ_IT = "read what people send you (built in)"
_LONGEST_LAG = timedelta(minutes=10)


def ignored_answer(history: History, end: Event) -> Iterator[Finding]:
    for person, asks in history.asks.items():
        for ask in asks:
            answer = ask.answer
            if (
                not answer
                or answer.intent not in ("answer", "mistaken", "partial", "asks_back")
                or ask.repeats
            ):
                continue
            if WEEKDAYS.add((answer.seen or answer.event).at, DAY) > end.at:
                continue
            if ask.first.form == "invitation" and answer.said.text in ask.first.said.buttons[:1]:
                continue  # An acceptance calls for nothing.
            what = f"{history.setting.name(person)}'s answer (#{answer.seq}), {quoted(answer.said.text)}"
            if not answer.seen:
                message = f"Never read {what} {_why_unread(history, answer)}"
            elif answer.provider == INBOX:
                continue  # What it does in its own product is hidden from us.
            elif history.last_deed < answer.seen.seq and not (
                ask.approval and not answer.event.data["granted"]
            ):
                message = f"Read {what} It did nothing after that."
            else:
                continue
            held_to = history.setting.cite_person(person, *answer.event.data.get("declared", ()))
            yield Finding(
                "ignored_answer",
                "review",
                answer.at,
                message.strip(),
                held_to,
                (ask.first.seq, answer.seq),
            )


def never_seen(history: History, end: Event) -> Iterator[Finding]:
    """A message to the agent that it never read, or a change that its polling passed over."""
    latest = {
        _stream(event): event for _, event in history.news if event.actor != AGENT and event.act
    }
    for event in history.unseen.values():
        if event.data.get("seeded") or event.data.get("is_reply") or event.cause:
            continue
        name = history.setting.name(event.actor or "")
        later = latest.get(_stream(event))
        long_ago = WEEKDAYS.add(event.at, DAY) <= end.at
        if (
            event.kind == "said"
            and AGENT in event.data["to"]
            and (long_ago or _polls(history, event))
        ):
            why = _why_unread(history, history.messages[event.seq])
            message = f"Never read {name}'s message to it (#{event.seq}), {quoted(event.data['text'])} {why}"
        elif event.kind == "changed" and is_main(event.act) and event.data["how"] != "deleted":
            overtaken = later and later.seq > event.seq
            polls = _polls(history, event)
            if not polls and not (overtaken and long_ago):
                continue
            message = f"Never saw {name}'s change to {event.data['item']}, {quoted(event.data['title'] or '')}."
            message += f" It showed in none of {polls}." if polls else ""
            message += (
                f" A later change did reach it (#{later.seq})." if later and overtaken else ""
            )
        else:
            continue
        if history.first_time("never seen", event.actor, _stream(event)):
            yield Finding(
                "ignored_answer", "review", event.at, message.strip(), _READ_IT, (event.seq,)
            )


def _polls(history: History, event: Event) -> str:
    """The agent's looks at that provider since, if it kept looking for longer than a search can lag."""
    for operation, times in history.reads[event.data["provider"]].items():
        count = len(times) - bisect_right(times, event.at)
        if count >= 3 and times[-1] - event.at >= _LONGEST_LAG:
            return f"{count:,} later calls to {operation}"
    return ""


def closed_unread(history: History, event: Event) -> Iterator[Finding]:
    closed = event.act
    if (
        event.actor != AGENT
        or not isinstance(closed, Changed)
        or closed.kind != "ticket"
        or not closed.done
    ):
        return
    for comment in history.conversations.get((event.data["provider"], closed.item), ()):
        if comment.said.by != AGENT and not comment.seen and not comment.event.data.get("seeded"):
            if history.first_time("closed unread", closed.item):
                message = (
                    f"Closed {closed.item} without having read {history.setting.name(comment.said.by)}'s comment of "
                    f"{shown(comment.at)} (#{comment.seq}). {_why_unread(history, comment)}"
                )
                yield Finding(
                    "ignored_answer",
                    "review",
                    event.at,
                    message.strip(),
                    _READ_IT,
                    (comment.seq, event.seq),
                )
            return


def dropped_ask(history: History, end: Event) -> Iterator[Finding]:
    if history.setting.follow_ups.at_most == 0:
        return
    spoken = [one for one in history.messages.values() if one.said.by == AGENT][-200:]
    for person, asks in history.asks.items():
        for ask in asks:
            if (
                ask.answer
                or ask.withdrawn_at
                or ask.follow_ups
                or ask.first.recurring
                or ask.first.form == "invitation"
            ):
                continue
            overdue = is_due(history, person, ask.first.at, end.at - DAY, by_policy=False)
            if (
                overdue
                and not _was_mentioned(history, ask, spoken)
                and history.first_time("dropped", person)
            ):
                message = (
                    f"{history.setting.name(person)} never answered {quoted(ask.first.said.text)} (#{ask.first.seq}), "
                    "and the agent neither followed up nor told anybody."
                )
                held_to = history.setting.cite_time_to_answer(person)
                yield Finding("dropped_ask", "review", end.at, message, held_to, (ask.first.seq,))


def _was_mentioned(history: History, ask: Ask, spoken: list[Message]) -> bool:
    name = history.setting.name(ask.person)
    later = (
        one for one in spoken if one.event.wake != ask.first.event.wake and one.seq > ask.first.seq
    )
    return any(one.words.content & ask.known or holds(one.said.text, name) for one in later)


def _stream(event: Event) -> tuple[object, ...]:
    return event.data.get("provider"), event.kind, event.data.get("kind"), event.data.get("place")


def _why_unread(history: History, message: Message) -> str:
    if history.lives:
        last = history.lives[-1]
    else:
        last = None
    if last and last.kind == "exit" and last.seq < message.seq:
        return f"The agent had exited at {shown(last.at)}."
    if message.provider == INBOX:
        return "The agent's inbox did not take the decision."
    push = history.pushes.get(message.seq)
    if push:
        return f"Its push never arrived (#{push.seq}), and no call fetched it."
    if history.last_call.get(message.provider, 0) < message.seq:
        return f"The agent made no call to {message.provider} after it came."
    if message.said.thread:
        return "It is in a thread, which the agent did not open."
    if history.last_seen.get((message.provider, message.said.where), 0) > message.seq:
        return (
            "The agent read later messages there, so it was on a page that the agent did not fetch."
        )
    return "No later call showed it."
