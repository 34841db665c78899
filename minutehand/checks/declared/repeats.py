"""Whether a further message in a schedule's period is the scheduled one again, or other talk."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Literal, NamedTuple

from minutehand.files.scenario.expectations import Expectation, PersonAsked, Relayed, Schedule
from minutehand.history.asks import TURN, Message
from minutehand.history.history import History, wording_of
from minutehand.history.schedules import is_for, is_on_the_hour
from minutehand.history.words import Words, holds_all, words_of
from minutehand.model.acts import AGENT
from minutehand.model.events import DecidedEvent, Event, SaidEvent

type _Weight = Literal["fail", "review"] | None
"""None is for a message that is plainly another."""

_FIGURE = re.compile(r"\d[\d.,]*")
_LONGEST_TURN = timedelta(minutes=5)
_PROMPTLY = timedelta(hours=1)


class Repeat(NamedTuple):
    """A message that may be the scheduled one again."""

    message: Message
    is_sure: bool


def repeats_in(
    history: History, schedule: Schedule, done: Message, period: Sequence[Message]
) -> Iterator[Repeat]:
    """Each of the period's messages that may repeat `done`, which is taken for the scheduled one."""
    for turn in _turns_of(period):
        for message in turn:
            # `news` marks a booking that the service sent twice, which is not the agent's doing.
            if message is done or message.deleted or message.event.data.get("news"):
                continue
            weight = _weigh_in_turn(history, schedule, done, message, turn)
            if weight:
                yield Repeat(message, is_sure=weight == "fail")


def _weigh_in_turn(
    history: History, schedule: Schedule, done: Message, message: Message, turn: list[Message]
) -> _Weight:
    is_same_turn = done in turn
    if message.words.tokens == done.words.tokens:
        if is_same_turn:
            return "fail"
        written = _written(history, turn[0])
        is_asked_for = any(not news.data.get("is_reply") for news in written)
        return "review" if is_asked_for else "fail"
    if is_same_turn:
        # The job may have run twice, or may send a line for each of several things.
        return "review" if _differs_only_in_figures(done, message) else None
    if message is turn[0]:
        return _weigh(history, schedule, done, message)
    return None


def _turns_of(messages: Sequence[Message]) -> list[list[Message]]:
    turns: list[list[Message]] = []
    for message in messages:
        if turns and _goes_on(turns[-1], message):
            turns[-1].append(message)
        else:
            turns.append([message])
    return turns


def _goes_on(turn: list[Message], message: Message) -> bool:
    return message.at - turn[-1].at < TURN and message.at - turn[0].at < _LONGEST_TURN


def is_other_talk(history: History, schedule: Schedule, message: Message) -> bool:
    """Whether it is there for a reason of its own, whatever the schedule says."""
    return _is_other_work(history, schedule, message) or _is_reply(history, message)


def _weigh(history: History, schedule: Schedule, done: Message, message: Message) -> _Weight:
    """How sure it is that a turn in other words than the scheduled message repeats it."""
    resembles = _resembles(done.words, message.words)
    if message.form != done.form or _is_other_work(history, schedule, message):
        return None
    if _is_reply(history, message):
        return "review" if resembles else None
    if _chases(done, message):
        return None if history.setting.follow_ups.given_keys else "review"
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
    """Whether it is a request for an approval, or a message that another expectation calls for."""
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
        has_its_own_time = expected.at not in (None, schedule.at)
        if has_its_own_time and is_on_the_hour(expected, message.at):
            return True
        return _has_own_words(message, expected.mentions, schedule)
    return False


def _has_own_words(message: Message, phrases: Sequence[str], schedule: Schedule) -> bool:
    """Whether it holds the phrases, and they tell it from the scheduled message."""
    if set(phrases) <= set(schedule.mentions):
        return False
    return holds_all(message.said.text, phrases)


def _is_reply(history: History, message: Message) -> bool:
    """Whether it stands under somebody's message, or follows on something that its readers wrote."""
    parent = history.by_item.get((message.provider, message.said.thread or ""))
    if parent and parent.said.by != AGENT:
        return True
    return any(_follows_on(history, news, message) for news in _written(history, message))


def _follows_on(history: History, news: Event, message: Message) -> bool:
    """Whether a message comes promptly after one that was meant for the agent, or that it speaks to."""
    theirs = history.messages.get(news.seq)
    seen_at = theirs.seen.at if theirs and theirs.seen else news.at
    if message.at - seen_at > _PROMPTLY:
        return False
    if not theirs or not theirs.said.place or AGENT in theirs.said.to:
        return True
    if news.actor in message.addressed or message.said.thread:
        return True
    return message.at - news.at < 2 * TURN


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
        is_written_there = isinstance(news, SaidEvent) and news.data["place"] == message.said.place
        if is_written_there or isinstance(news, DecidedEvent):
            written.append(news)
    return written


def _chases(done: Message, message: Message) -> bool:
    """Whether it is a follow-up, which has limits of its own.

    A reminder that is itself the scheduled message follows nothing up.
    """
    if not message.reading.has("chase") or done.reading.has("chase"):
        return False
    return any(touch.before for touch in message.touches)


def _takes_up_news(
    history: History, done: Message, message: Message, *, only_written: bool = False
) -> bool:
    """Whether it has words, which the scheduled message had not, from something that has happened since."""
    new_words = _gist(message.words) - _gist(done.words)
    since = done.seq if done.seq < message.seq else 0
    for news in history.news_between(since, message.seq):
        if news.data.get("seeded") or (only_written and news.actor not in message.addressed):
            continue
        if new_words & _gist(words_of(wording_of(news))):
            return True
    return False


def _gist(words: Words) -> frozenset[str]:
    return words.content | words.values


def _differs_only_in_figures(first: Message, second: Message) -> bool:
    return _FIGURE.sub("", first.said.text) == _FIGURE.sub("", second.said.text)


def _resembles(first: Words, second: Words) -> bool:
    return 2 * len(first.content & second.content) > len(first.content | second.content)
