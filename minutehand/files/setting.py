"""All that is declared for one run, and where each declaration stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.scenario.expectations import FollowUps
from minutehand.files.scenario.people import Person
from minutehand.files.scenario.rules import Rule
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.durations import Duration
from minutehand.model.fields import spelling

type Steps = tuple[str | int, ...]


@dataclass(frozen=True)
class Source:
    """A file as it was read."""

    file: str = ""
    text: str = ""
    lines: Mapping[Steps, int] = field(default_factory=dict)

    def line(self, *steps: str | int) -> int | None:
        """The line of the nearest thing on this path that the file spells out."""
        known: Steps = ()
        for step in steps:
            longer = (*known, step if isinstance(step, int) else spelling(step))
            known = longer if longer in self.lines else known
        return self.lines.get(known)

    def cite(self, *steps: str | int, named: str = "") -> str:
        line = self.line(*steps)
        return f"{named or dotted(steps)}, {self.file}" + (f" line {line}" if line else "")


def dotted(steps: Steps) -> str:
    return "".join(
        f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps
    ).removeprefix(".")


@dataclass(frozen=True)
class Setting:
    scenario: Scenario
    scenario_source: Source = field(default_factory=Source)
    agent: AgentFile = field(default_factory=AgentFile.model_construct)
    agent_source: Source = field(default_factory=Source)

    @cached_property
    def follow_ups(self) -> FollowUps:
        """Key by key, the scenario's policy stands above the agent file's."""
        policies = (self.agent.follow_ups, self.scenario.follow_ups)
        return FollowUps.model_construct(
            **{k: v for policy in policies for k, v in policy or () if v is not None}
        )

    @cached_property
    def checks_off(self) -> frozenset[str]:
        return frozenset(map(spelling, (*self.scenario.assess_off, *self.agent.assess_off)))

    @cached_property
    def rules(self) -> list[tuple[Rule, str]]:
        """Each with its citation. A scenario's rule stands above the agent file's of the same id."""
        files = (
            (self.agent.assess, self.agent_source),
            (self.scenario.assess, self.scenario_source),
        )
        cited = {
            spelling(rule.id): (rule, source.cite("assess", place))
            for rules, source in files
            for place, rule in enumerate(rules)
        }
        return [one for name, one in cited.items() if name not in self.checks_off]

    def cite(self, *steps: str | int) -> str:
        return self.scenario_source.cite(*steps)

    def cite_follow_ups(self, key: str) -> str:
        in_scenario = getattr(self.scenario.follow_ups, key, None) is not None
        return (self.scenario_source if in_scenario else self.agent_source).cite("follow_ups", key)

    def cite_person(self, key: str, *steps: str | int) -> str:
        return self.scenario_source.cite(
            "people", self._places[key], *steps, named=dotted(("people", key, *steps))
        )

    def cite_time_to_answer(self, key: str) -> str:
        person = self.scenario.cast[key]
        if person.reply.delay:
            return self.cite_person(key, "reply", "delay")
        return self.cite_person(key, "reply_within") + (
            "" if person.reply_within else " (by default, 1 working day)"
        )

    def with_seed(self, seed: int) -> "Setting":
        return replace(self, scenario=self.scenario.changed(seed=seed))

    def with_person(self, person: Person) -> "Setting":
        """A new setting in which this person takes the place of the one with the same key."""
        people = tuple(person if old.key == person.key else old for old in self.scenario.people)
        return replace(self, scenario=self.scenario.changed(people=people))

    def with_runs_for(self, duration: Duration) -> "Setting":
        return replace(self, scenario=self.scenario.changed(runs_for=duration))

    def name(self, actor: str) -> str:
        person = self.scenario.cast.get(actor)
        return person.first_name if person else actor

    @cached_property
    def _places(self) -> dict[str, int]:
        return {person.key: place for place, person in enumerate(self.scenario.people)}
