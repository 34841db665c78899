"""Check files without playing them, and describe their formats to editors."""

from collections.abc import Iterable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.instructions import read_instructions
from minutehand.files.load import kind_of, parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.files.yaml import read_text
from minutehand.model.errors import BadFiles, CannotRun, Problem, suggest
from minutehand.router.catalog import Catalog
from minutehand.world.validation import problems_in

FORMATS = {
    "agent": "minutehand.files.agent_file.agent_file:AgentFile",
    "scenario": "minutehand.files.scenario.scenario:Scenario",
    "changes": "minutehand.files.changes:Changes",
    "provider": "minutehand.files.manifest.manifest:Manifest",
}


def validate(files: Iterable[Path], *, folder: Path | None = None) -> list[Problem]:
    catalog = Catalog(folder or Path.cwd())
    problems: list[Problem] = []
    for path in files:
        try:
            text = read_text(path)
            loaded, source = parse_file(
                kind_of(str(path), text), str(path), text, catalog.spellings()
            )
            if isinstance(loaded, Scenario | AgentFile):
                found = list(problems_in(loaded, source, catalog))
            else:
                found = []
            problems += found
            if isinstance(loaded, Scenario) and not found:
                _fill_the_fakes(Setting(loaded, source), catalog)
            if isinstance(loaded, AgentFile):
                read_instructions(loaded, source)
        except BadFiles as bad:
            problems += bad.problems
    return problems


def _fill_the_fakes(setting: Setting, catalog: Catalog) -> None:
    """Only a fake knows which tickets, records and happenings it takes."""
    from minutehand.record.writer import Writer
    from minutehand.world.world import World

    with TemporaryDirectory() as folder, closing(Writer(Path(folder, "trial.sqlite"))) as record:
        World(setting, catalog, record).begin()


def schema(kind: str) -> dict[str, Any]:
    if kind.lower() not in FORMATS:
        raise CannotRun(f"There is no format `{kind}`. {suggest(kind, FORMATS)}")
    module, _, name = FORMATS[kind.lower()].partition(":")
    described = getattr(import_module(module), name).model_json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **described}
