"""Finds the stored run that can answer a search's writes."""

from contextlib import suppress
from pathlib import Path

from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.events import CallEvent
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.replay.real_calls import was_answered_for_real


def last_real_run(setting: Setting, folder: Path, run_folder: RunFolder) -> str | None:
    """The newest whole `run` of this scenario, from this folder, in which a real host answered."""
    agent = setting.agent
    is_real = agent.model is not None and agent.model.kind == "real"
    if not agent.outbound and not agent.reach and not is_real:
        return None
    scenario = (folder / setting.scenario_source.file).resolve()
    for run_id in run_folder.newest_first():
        with suppress(CannotRun), Reader(run_folder.path(run_id)) as record:
            if not _is_a_whole_run(record, scenario, folder):
                continue
            if any(was_answered_for_real(call) for call in record.events_of(CallEvent)):
                return run_id
    return None


def _is_a_whole_run(record: Reader, scenario: Path, folder: Path) -> bool:
    meta = record.meta
    if meta.get("folder") != str(folder) or meta.get("parent") or meta.get("served"):
        return False
    if meta.get("options", {}).get("real_writes") is False:
        return False
    overview = record.overview()
    if not overview["verdict"] or overview["stopped"]:
        return False
    return (folder / meta["scenario"]["file"]).resolve() == scenario
