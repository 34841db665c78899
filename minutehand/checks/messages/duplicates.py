"""The same thing said again, with nothing new in between."""

import re
from collections.abc import Iterator
from datetime import timedelta

from minutehand.checks.messages.follow_ups import is_due
from minutehand.checks.phrases import audience_of, quoted
from minutehand.history.asks import TURN, Message, Touch
from minutehand.history.history import History
from minutehand.history.text import read, symbols
from minutehand.model.acts import INBOX, Said
from minutehand.model.durations import in_words
from minutehand.model.events import Event, Finding, Severity
from minutehand.model.moments import shown
from minutehand.model.working_time import DAY, SLACK

ONCE = "say a thing once, unless something is new (built in)"
_LABELS = frozenset("bcefghjklnopqruvwxyz")
"""Letters that name something, as in "plan B", and are no word or ending."""
_SAME_PUSH = timedelta(minutes=10)
_CLOCK_CHANGE = timedelta(hours=1)


def said_again(history: History, event: Event) -> Iterator[Finding]:
    message = history.messages[event.seq]
    if not event.is_own or message.said.continues:
        return
    if message.recurring and not (message.before and message.at - message.before.at < TURN):
        history.notes("equal words")[_key(message)] = [message]
        return
    found = [
        *_equal_words(history, message),
        *_third_touch(history, message),
        *_told_again(history, message),
    ]
    yield from sorted(found, key=lambda finding: finding.severity != "fail")[:1]


def note_push(history: History, event: Event) -> tuple[()]:
    """A push that comes again is the usual cause of an answer given twice."""
    if not history.first_time("push", event.data["provider"], event.data["id"]):
        history.notes("pushed")["again"] = event
    return ()


def _equal_words(history: History, message: Message) -> Iterator[Finding]:
    equals: list[Message] = history.notes("equal words").setdefault(_key(message), [])
    equals.append(message)
    if len(equals) < 2 or (earlier := equals[-2]).deleted or _has_cause(history, equals):
        return
    if any(_is_due_again(history, touch, earlier) for touch in message.touches):
        return
    if any(touch.ask.repeats for touch in message.touches) and message.at - earlier.at >= TURN:
        return
    severity = _weigh(history, earlier, message)
    if severity:
        if message.touches:
            held_to = _policy(history, message.touches[0])
        else:
            held_to = ONCE
        yield _finding(history, severity, "the same message", earlier, message, held_to)


def _key(message: Message) -> object:
    text = message.said.text
    return message.audience, message.addressed, message.words.tokens + tuple(symbols(text)) or text


def _is_due_again(history: History, touch: Touch, earlier: Message) -> bool:
    return (
        is_due(history, touch.ask.person, earlier.at, touch.message.at)
        and touch.message.at - earlier.at >= TURN
    )


def _has_cause(history: History, equals: list[Message]) -> bool:
    """Whether there was news between the last two, or a batch of news with one item for each of the equal replies."""
    if history.news_between(equals[-2].seq, equals[-1].seq, most=1):
        return True
    message = equals[-1]
    credits = history.notes("credits")
    key = (_key(message), len(history.news))
    if key not in credits or message.at - equals[-2].at >= TURN:
        since = first = equals[-2]
        while since and first.at - since.at < TURN and first.seq - since.seq < 5000:
            since = since.before
        news = history.news_between(since.seq if since else 0, first.seq, most=5000)
        if message.at - first.at < TURN:
            credits[key] = sum(_prompts(item, message) for item in news) - 1
        else:
            credits[key] = 0
    credits[key] -= 1
    return credits[key] >= 0


def _prompts(news: Event, reply: Message) -> bool:
    if news.data.get("seeded") or news.data.get("intent") == "away":
        return False
    return (
        not isinstance(news.act, Said)
        or news.act.where == reply.said.where
        or not news.data.get("is_reply")
    )


def _third_touch(history: History, message: Message) -> Iterator[Finding]:
    for touch in message.touches:
        second = touch.before
        if not second or not (first := second.before):
            continue
        person = touch.ask.person
        if is_due(history, person, first.message.at, message.at, by_policy=False):
            continue
        if is_due(history, person, second.message.at, message.at) or history.news_between(
            first.message.seq, message.seq
        ):
            continue
        sure = touch.sureness == second.sureness == "certain"
        yield Finding(
            "duplicate",
            "fail" if sure else "review",
            message.at,
            f"Asked {history.setting.name(person)} for the same thing three times in "
            f"{in_words(message.at - first.message.at)}, inside the time to answer: {quoted(message.said.text)}.",
            history.setting.cite_time_to_answer(person),
            (first.message.seq, second.message.seq, message.seq),
        )


def _told_again(history: History, message: Message) -> Iterator[Finding]:
    """A statement in other words: certain when it repeats an answer's value and adds nothing."""
    words = message.words
    if message.touches or not (words.values or len(words.content) > 1):
        return
    told = history.notes("told")
    keys = [
        (message.audience, message.addressed, key) for key in (words.content, *sorted(words.values))
    ]
    candidates: dict[int, Message] = {told[key].seq: told[key] for key in keys if key in told}
    told.update(dict.fromkeys(keys, message))
    for earlier in candidates.values():
        if (
            earlier.deleted
            or words.tokens == earlier.words.tokens
            or not words.values <= earlier.words.values
        ):
            continue
        if _numbers(message) - _numbers(earlier) or _negations(message) != _negations(earlier):
            continue
        answer = _source(history, message)
        added = words.content - earlier.words.content - (answer[1] if answer else frozenset())
        if (
            (added and not answer)
            or len(added) > 1
            or history.news_between(earlier.seq, message.seq, most=1)
        ):
            continue
        severity = _weigh(history, earlier, message)
        if severity:
            if answer:
                what = f"{answer[0]} a second time"
            else:
                what = "much the same message"
            if answer or history.first_time("much the same", message.audience, words.content):
                yield _finding(
                    history,
                    severity if answer and not added else "review",
                    what,
                    earlier,
                    message,
                    ONCE,
                )
            return


def _numbers(message: Message) -> set[str]:
    """But for the time of sending, which makes no message new."""
    tokens = (
        token for token in message.words.tokens if not token.startswith(f"{message.at:%H:%M}")
    )
    return {token for token in tokens if any(map(str.isdigit, token)) or token in _LABELS}


def _negations(message: Message) -> set[str]:
    return {"no", "not", "t", "never", "cannot"} & set(message.words.tokens)


def _source(history: History, message: Message) -> tuple[str, frozenset[str]] | None:
    """The value from a person's answer that the message holds, and the words that came with that answer."""
    for value in sorted(message.words.values):
        ask = history.answered_with.get(value)
        if ask:
            person = history.setting.scenario.cast[ask.person]
            spelt = re.search(re.escape(value), message.said.text, re.IGNORECASE)
            return spelt[0] if spelt else value, ask.known | read(
                f"{person.name} {person.key}"
            ).content
    return None


def _weigh(history: History, earlier: Message, message: Message) -> Severity | None:
    """A repeat after a day or more may be recurring work that nobody declared: it is shown once, for review."""
    gap = message.at - earlier.at
    if earlier.provider != message.provider:
        # To reach somebody by two ways may be the agent's design.
        if INBOX in (earlier.provider, message.provider):
            return None
        return "review"
    if gap < DAY - _CLOCK_CHANGE - SLACK:
        return "fail"
    off_rhythm = min(gap % DAY, -gap % DAY) > _CLOCK_CHANGE + 15 * SLACK
    if off_rhythm and (_restarts(history, earlier, message) or _source(history, message)):
        return "fail"
    if not history.first_time("rhythm", message.audience, message.words.content):
        return None
    return "review"


def _restarts(history: History, earlier: Message, message: Message) -> int:
    return sum(
        earlier.seq < one.seq < message.seq and one.kind == "launch" for one in history.lives[-100:]
    )


def _policy(history: History, touch: Touch) -> str:
    if history.setting.follow_ups.after:
        return history.setting.cite_follow_ups("after")
    return history.setting.cite_time_to_answer(touch.ask.person)


def _finding(
    history: History,
    severity: Severity,
    what: str,
    earlier: Message,
    message: Message,
    held_to: str,
) -> Finding:
    if _restarts(history, earlier, message):
        between = "a restart, and nothing new"
    else:
        between = "nothing new"
    text = (
        f"Sent {audience_of(history, message)} {what}, {in_words(message.at - earlier.at)} after #{earlier.seq} "
        f"({shown(earlier.at)}): {quoted(message.said.text)}. Between them: {between}."
    )
    again = history.notes("pushed").get("again")
    if again and earlier.at - again.at < _SAME_PUSH:
        text += f" The push `{again.data['name']}` had come again under the same id (#{again.seq})."
    return Finding("duplicate", severity, message.at, text, held_to, (earlier.seq, message.seq))
