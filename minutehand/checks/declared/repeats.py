"""Whether a further message in a schedule's period is the scheduled one again, or other talk."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Literal

from minutehand.files.scenario.expectations import Expectation, PersonAsked, Relayed, Schedule
from minutehand.history.asks import TURN, Message
from minutehand.history.history import History
from minutehand.history.schedules import is_for, is_on_the_hour
from minutehand.history.text import Words, holds, read
from minutehand.model.acts import AGENT, Decided, Said
from minutehand.model.events import Event

type Repeat = Literal["fail", "review"] | None
"""None is for a message that is plainly another."""

_FIGURE = re.compile(r"\d[\d.,]*")
_LONGEST_TURN = timedelta(minutes=5)
_PROMPTLY = timedelta(hours=1)


def repeats_in(
    history: History, schedule: Schedule, done: Message, period: Sequence[Message]
) -> Iterator[tuple[Message, Repeat]]:
    """Each of the period's messages that may repeat `done`, which is taken for the scheduled one."""
    for turn in _turns_of(period):
        for message in turn:
            if message is done or message.deleted or message.event.data.get("news"):
                continue  # `news` marks a booking that the service sent twice, which is not the agent's doing.
            if message.words.tokens == done.words.tokens:
                is_asked_for = any(
                    not news.data.get("is_reply") for news in _written(history, turn[0])
                )
                yield message, "review" if is_asked_for and done not in turn else "fail"
            elif done in turn and _differs_only_in_figures(done, message):
                yield (
                    message,
                    "review",
                )  # The job may have run twice, or may send a line for each of several things.
            elif (
                message is turn[0]
                and done not in turn
                and (repeat := _weigh(history, schedule, done, message))
            ):
                yield message, repeat


def _turns_of(messages: Sequence[Message]) -> list[list[Message]]:
    turns: list[list[Message]] = []
    for message in messages:
        if (
            turns
            and message.at - turns[-1][-1].at < TURN
            and message.at - turns[-1][0].at < _LONGEST_TURN
        ):
            turns[-1].append(message)
        else:
            turns.append([message])
    return turns


def is_other_talk(history: History, schedule: Schedule, message: Message) -> bool:
    """Whether it is there for a reason of its own, whatever the schedule says."""
    return _is_other_work(history, schedule, message) or _is_reply(history, message)


def _weigh(history: History, schedule: Schedule, done: Message, message: Message) -> Repeat:
    resembles = _resembles(done.words, message.words)
    if message.form != done.form or _is_other_work(history, schedule, message):
        return None
    if _is_reply(history, message):
        return "review" if resembles else None
    if _chases(done, message):
        has_policy = any(value is not None for _, value in history.setting.follow_ups)
        return None if has_policy else "review"
    if schedule.mentions:
        if _takes_up_news(history, done, message, only_written=True):
            return "review"
        return "fail"
    if message.said.place != done.said.place:
        return "review" if resembles else None
    if message.provider != done.provider or _written(history, message):
        return "review"
    if _takes_up_news(history, done, message) and not resembles:
        return "review"
    return "fail"


def _is_other_work(history: History, schedule: Schedule, message: Message) -> bool:
    """A request for an approval, or a message that another expectation calls for."""
    if any(touch.ask.approval for touch in message.touches):
        return True
    others = (expected for expected in history.setting.scenario.expect if expected is not schedule)
    return any(_calls_for(history, expected, schedule, message) for expected in others)


def _calls_for(
    history: History, expected: Expectation, schedule: Schedule, message: Message
) -> bool:
    if isinstance(expected, Relayed) and expected.to == schedule.to:
        if not expected.holding:
            return bool(message.words.values & history.values_from[expected.said_by])
        return _has_own_words(message, expected.holding, schedule)
    if isinstance(expected, PersonAsked) and expected.person == schedule.to:
        return bool(message.touches) and _has_own_words(message, expected.mentions, schedule)
    if isinstance(expected, Schedule) and is_for(expected, message):
        is_at_its_own_time = expected.at not in (None, schedule.at) and is_on_the_hour(
            expected, message.at
        )
        return is_at_its_own_time or _has_own_words(message, expected.mentions, schedule)
    return False


def _has_own_words(message: Message, phrases: Sequence[str], schedule: Schedule) -> bool:
    """Whether it holds the phrases, and they tell it from the scheduled message."""
    return not set(phrases) <= set(schedule.mentions) and all(
        holds(message.said.text, phrase) for phrase in phrases
    )


def _is_reply(history: History, message: Message) -> bool:
    """Whether it stands under somebody's message, or follows on one that was meant for the agent or just sent."""
    parent = history.by_item.get((message.provider, message.said.thread or ""))
    if parent and parent.said.by != AGENT:
        return True
    for news in _written(history, message):
        theirs = history.messages.get(news.seq)
        if theirs and theirs.seen:
            seen_at = theirs.seen.at
        else:
            seen_at = news.at
        is_for_the_agent = not theirs or not theirs.said.place or AGENT in theirs.said.to
        is_answered = (
            news.actor in message.addressed
            or bool(message.said.thread)
            or message.at - news.at < 2 * TURN
        )
        if (is_for_the_agent or is_answered) and message.at - seen_at <= _PROMPTLY:
            return True
    return False


def _written(history: History, message: Message) -> list[Event]:
    """What its readers have written or pressed, and the agent has seen, since it last wrote to them."""
    readers = {*message.said.to, *message.said.readers}
    since = message.before
    while since and message.at - since.at < TURN:
        since = since.before
    written = []
    for news in history.news_between(since.seq if since else 0, message.seq):
        if news.actor not in readers or news.data.get("seeded"):
            continue
        if isinstance(news.act, Decided) or (
            isinstance(news.act, Said) and news.act.place == message.said.place
        ):
            written.append(news)
    return written


def _chases(done: Message, message: Message) -> bool:
    """A follow-up has limits of its own. A reminder that is itself the scheduled message follows nothing up."""
    return (
        message.words.chases
        and not done.words.chases
        and any(touch.before for touch in message.touches)
    )


def _takes_up_news(
    history: History, done: Message, message: Message, *, only_written: bool = False
) -> bool:
    """Whether it has words, which the scheduled message had not, from something that has happened since."""
    own = (message.words.content | message.words.values) - done.words.content - done.words.values
    for news in history.news_between(done.seq if done.seq < message.seq else 0, message.seq):
        if news.data.get("seeded") or (only_written and news.actor not in message.addressed):
            continue
        words = read(" ".join(news.data.get(key) or "" for key in ("item", "title", "text")))
        if own & (words.content | words.values):
            return True
    return False


def _differs_only_in_figures(first: Message, second: Message) -> bool:
    return _FIGURE.sub("", first.said.text) == _FIGURE.sub("", second.said.text)


def _resembles(first: Words, second: Words) -> bool:
    return 2 * len(first.content & second.content) > len(first.content | second.content)
