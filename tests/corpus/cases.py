"""Behaviours of agents, each model-labelled as correct or as a planted bug. No world here has `expect` or `assess`."""

from dataclasses import dataclass
from typing import Any

from tests.support.days import OFFICE, live


@dataclass(frozen=True)
class Case:
    name: str
    agent: Any
    world: str
    more: str
    caught_by: tuple[str, ...]
    """For a bug, the checks that may report it. Empty for a correct behaviour."""

    def play(self, seed=1):
        return live(self.agent, self.world, self.more, seed)

    def is_judged_rightly(self, days):
        if self.caught_by:
            return any(finding.split()[1] in self.caught_by for finding in days.findings)
        return not any(finding.startswith("fail") for finding in days.findings)


class Corpus(list):
    def case(self, *caught_by, world=OFFICE, more=""):
        def add(agent):
            self.append(Case(agent.__name__, agent, world, more, caught_by))
            return agent

        return add
