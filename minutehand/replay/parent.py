"""What a fork or a replay takes from its parent's record: the files that it was played with, and its options."""

import shlex
from dataclasses import fields, replace
from pathlib import Path

from minutehand.engine.options import Options
from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.files.yaml import read_text
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.wire import REDACTED
from minutehand.record.originals import original_text
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor, fills_in


def setting_of(parent: Reader, agent: Path | None, providers: dict[str, str]) -> Setting:
    scenario, source = parse_file(Scenario, *_file(parent, "scenario"), providers, recorded=True)
    scenario = scenario.model_copy(update={"seed": parent.meta["seed"]})
    if agent:
        file = str(agent)
        text = read_text(agent)
    else:
        file, text = _file(parent, "agent")
    if not file:
        return Setting(scenario, source)
    return Setting(
        scenario, source, *parse_file(AgentFile, file, text, providers, recorded=not agent)
    )


def options_of(parent: Reader, given: Options) -> Options:
    """What may reach the real world is for this command to say, whatever the parent was allowed."""
    given = given.without_unasked_writes()
    known = {field.name for field in fields(Options)} - {"real_writes", "max_model_calls"}
    options = replace(
        given, **{key: it for key, it in parent.meta.get("options", {}).items() if key in known}
    )
    if given.command:
        return options
    return replace(options, folder=Path(parent.meta["folder"]))


def command_of(parent: Reader, checkpoint: Event, setting: Setting) -> list[str]:
    """A secret in it is taken again from the variable or the file that held it too."""
    # The process that went on from the checkpoint may be one that was launched just after it.
    launches = list(parent.events("launch"))
    earlier = [launch for launch in launches if launch.seq <= checkpoint.seq + 1]
    if not launches:
        raise CannotRun(
            f"The record of run {parent.path.stem} holds no command. Give it after `--`."
        )
    if earlier:
        launch = earlier[-1]
    else:
        launch = launches[0]
    command = launch.data["command"]
    if _has_a_mark(command):
        redactor = Redactor.for_command(Path(parent.meta["folder"]), command, setting)
        command = parent.blanks(redactor).fill_event(launch)["command"]
    if _has_a_mark(command) and fills_in("\0".join(command), "\0".join(setting.agent.command)):
        return list(setting.agent.command)
    if _has_a_mark(command):
        raise CannotRun(
            f"The command of run {parent.path.stem} held a secret, which the record leaves out. "
            f"Give the whole of it after `--`, in {parent.meta['folder']}:\n  {shlex.join(command)}"
        )
    return command


def _has_a_mark(command: list[str]) -> bool:
    return any(REDACTED in word for word in command)


def _file(parent: Reader, kind: str) -> tuple[str, str]:
    file = parent.meta[kind]["file"]
    remedy = ", or give one with `--agent`" if kind == "agent" else ""
    return file, original_text(parent, file, parent.meta[kind]["text"], remedy=remedy)
