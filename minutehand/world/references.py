"""Names that a file uses and never declares."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from minutehand.checks.registry import NAMES
from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.scenario.expectations import AboutItem
from minutehand.files.scenario.happenings import OnDocument, OnTicket, Posts
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Source, Steps, dotted
from minutehand.history.text import plain
from minutehand.model.acts import AGENT
from minutehand.model.errors import Problem, suggest
from minutehand.model.fields import spelling

type _Unknown = tuple[Steps, str, str, Iterable[str]]
"""Where it stands, what it should be, the name, and the names that there are."""


def unknown_names(declared: Scenario | AgentFile, source: Source) -> Iterator[Problem]:
    found = [*_checks_off(declared)]
    if isinstance(declared, Scenario):
        found += [*_keys(declared), *_people_in_rules(declared), *_given_ids(declared)]
    for steps, what, name, known in found:
        message = f"{dotted(steps)}: there is no {what} `{name}`."
        yield Problem(
            source.file, source.line(*steps), message, suggest(name, known) or "None is declared."
        )


def _checks_off(declared: Scenario | AgentFile) -> Iterator[_Unknown]:
    """Only a near miss is refused, since any other name may be that of a rule in the other file."""
    known = {*NAMES, *(spelling(rule.id) for rule in declared.assess)}
    for place, name in enumerate(declared.assess_off):
        if spelling(name) not in known and get_close_matches(spelling(name), NAMES, cutoff=0.88):
            yield ("assess_off", place), "check", name, known


def _keys(scenario: Scenario) -> Iterator[_Unknown]:
    makers = [
        one for one in scenario.happenings if isinstance(one, Posts) or getattr(one, "title", None)
    ]
    posts = [post for channel in scenario.channels for post in channel.history]
    things = (*scenario.tickets, *scenario.documents, *scenario.events, *posts, *makers)
    known = {
        plain(name)
        for one in things
        for key in ("key", "title")
        if (name := getattr(one, key, None))
    }
    uses: list[tuple[Steps, str | None]] = [
        (("expect", place, "key"), one.key)
        for place, one in enumerate(scenario.expect)
        if isinstance(one, AboutItem)
    ]
    for place, one in enumerate(scenario.happenings):
        key = "in_thread_of" if isinstance(one, Posts) else "key"
        if not (isinstance(one, OnTicket | OnDocument) and one.title):
            uses.append((("happenings", place, key), getattr(one, key, None)))
    for steps, name in uses:
        # What the agent makes is known by the vendor's name, which has a digit, or by its title.
        if (
            name
            and plain(name) not in known
            and not any(char.isdigit() or char.isspace() for char in name)
        ):
            yield steps, "key", name, known


def _people_in_rules(scenario: Scenario) -> Iterator[_Unknown]:
    for place, rule in enumerate(scenario.assess):
        for name in sorted(rule.people - scenario.cast.keys()):
            yield ("assess", place), "person with the key", name, scenario.cast


def _given_ids(scenario: Scenario) -> Iterator[_Unknown]:
    """Things of other kinds, such as folders, come into being when they are named."""
    names = {
        "person": [AGENT, *scenario.cast],
        "channel": ["general", *(channel.name for channel in scenario.channels)],
        "ticket": [ticket.title for ticket in scenario.tickets],
        "document": [document.title for document in scenario.documents],
        "event": [event.title for event in scenario.events],
    }
    for place, real in enumerate(scenario.ids):
        if real.kind in names and real.name.casefold().lstrip("#@") not in map(
            str.casefold, names[real.kind]
        ):
            yield ("ids", place, "name"), real.kind, real.name, names[real.kind]
