"""Play one scenario."""

from pathlib import Path

from minutehand.engine.options import Options, Progress
from minutehand.files.load import load_setting
from minutehand.model.report import Report
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.run import play


def run(
    world: Path,
    options: Options,
    *,
    agent: Path | None = None,
    seed: int | None = None,
    state: Path | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play the agent in the scenario at `world`, and keep the record in the `state` folder."""
    catalog = Catalog(options.folder)
    setting = load_setting(world, agent, catalog.spellings())
    if seed is not None:
        setting = setting.with_seed(seed)
    return play(setting, catalog, RunFolder(state), options, progress)
