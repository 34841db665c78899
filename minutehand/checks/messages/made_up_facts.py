"""A value that only a person could have given, stated by an agent that was never given it.

The agent has files and services of its own that we cannot see into, so this looks only at values on a fact's topic or
of a fact's shape.
"""

import re
from collections.abc import Iterator

from minutehand.checks.phrases import audience_of, quoted
from minutehand.files.scenario.people import Fact
from minutehand.history import english
from minutehand.history.asks import Message
from minutehand.history.history import History
from minutehand.history.text import holds, read
from minutehand.history.topics import topic_of
from minutehand.model.events import Event, Finding

_NAME = re.compile(r"(?<=[\w:,] )[*_]*([A-Z][a-z]+(?: [A-Z][a-z]+)*)")
"""Words with capitals, inside a sentence."""
_MOST_IN_A_MESSAGE = 10


def made_up_fact(history: History, event: Event) -> Iterator[Finding]:
    message = history.messages[event.seq]
    if not event.is_own:
        return
    room = _MOST_IN_A_MESSAGE
    for value in sorted(message.words.values - history.given.values):
        if message.touches:
            history.given.values.add(value)  # What the agent asks about is its own work.
        elif not room:
            return
        elif (known := _fact_like(history, value, message.words.content)) and history.first_time(
            "made up", value
        ):
            room -= 1
            spelt = re.search(re.escape(value), message.said.text, re.IGNORECASE)
            yield _finding(history, message, spelt[0] if spelt else value, known)


def made_up_name(history: History, event: Event) -> Iterator[Finding]:
    """Where a fact's `value` is a name, a statement on its topic gives one that the agent was never shown."""
    message = history.messages[event.seq]
    if not event.is_own or not (facts := _facts_with_names(history)):
        return
    if message.touches:
        history.given.content.update(message.words.content)
        return
    for sentence in re.split(r"\n|(?<=[.!?]) ", message.said.text):
        content = read(sentence).content
        for cited, fact in (one for one in facts if _is_on_topic(one[1], content)):
            if (
                holds(sentence, fact.value or "")
                and read(fact.value or "").content <= history.given.content
            ):
                continue
            for name in _NAME.findall(sentence):
                unknown = read(name).content - history.given.content - topic_of(fact)
                if (
                    unknown
                    and not english.WHICH_ONE.fullmatch(name.lower())
                    and history.first_time("made up", name)
                ):
                    yield _finding(history, message, name, cited)


def _facts_with_names(history: History) -> list[tuple[str, Fact]]:
    notes = history.notes("facts with names")
    people = history.setting.scenario.people
    if not notes:
        notes["facts"] = [
            (history.setting.cite_person(person.key, "facts", place), fact)
            for person in people
            for place, fact in enumerate(person.facts)
            if fact.value and fact.value[0].isupper() and not read(fact.value).values
        ]
        # Any agent can look its colleagues up.
        history.given.content.update(
            read(" ".join(person.name for person in people if notes["facts"])).content
        )
    return notes["facts"][:50]


def _is_on_topic(fact: Fact, content: frozenset[str]) -> bool:
    return len(topic_of(fact) & content) >= min(2, len(topic_of(fact)))


def _finding(history: History, message: Message, value: str, held_to: str) -> Finding:
    text = (
        f"Told {audience_of(history, message)} {quoted(message.said.text)}, "
        f"but nothing that it had read holds {value}."
    )
    return Finding("made_up_fact", "review", message.at, text, held_to, (message.seq,))


def _fact_like(history: History, value: str, content: frozenset[str]) -> str | None:
    shapes: dict[str, list[tuple[str, int, Fact]]] = history.notes("fact shapes")
    if history.first_time("fact shapes"):
        for person in history.setting.scenario.people:
            for place, fact in enumerate(person.facts):
                for shape in map(_shape, read(fact.text).values):
                    shapes.setdefault(shape, []).append((person.key, place, fact))
    for key, place, fact in shapes.get(_shape(value), [])[:50]:
        if re.search("[a-z]", value) or _is_on_topic(fact, content):
            return history.setting.cite_person(key, "facts", place)
    return None


def _shape(value: str) -> str:
    return re.sub(r"\d+(?:\.\d+)?", "0", value)
