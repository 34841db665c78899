"""The bundled examples: one agent that does its job, and one with a bug."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from minutehand.engine.options import Options
from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.files.yaml import read_text
from minutehand.model.events import Verdict
from minutehand.model.report import Report
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.run import play

if TYPE_CHECKING:
    from minutehand.engine.options import Progress

EXAMPLES = (Path(__file__).parent.parent / "examples").resolve()


@dataclass(frozen=True)
class Demo:
    """One bundled example, and the verdict that it should get."""

    title: str
    example: str
    world: str
    script: str
    expected: Verdict

    @property
    def command_line(self) -> str:
        return f"cd examples/{self.example} && minutehand run {self.world} -- python {self.script}"


DEMOS = (
    Demo(
        title="An agent chases somebody who never answers.",
        example="proactive_agent",
        world="worlds/quiet.yaml",
        script="agent.py",
        expected="passed",
    ),
    Demo(
        title="An agent with one bug, which shows a day later.",
        example="follow_up",
        world="world.yaml",
        script="buggy_agent.py",
        expected="failed",
    ),
)


def play_demo(
    demo: Demo, *, state: Path | None = None, progress: "Progress | None" = None
) -> Report:
    """Play one of the bundled examples."""
    folder = EXAMPLES / demo.example
    catalog = Catalog(folder)
    text = read_text(folder / demo.world)
    scenario, source = parse_file(Scenario, demo.world, text, catalog.spellings())
    setting = Setting(scenario, source)
    options = Options(command=(sys.executable, demo.script), folder=folder, model="")
    return play(setting, catalog, RunFolder(state), options, progress)
