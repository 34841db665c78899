"""Finds the stored run that can answer a search's writes."""

from contextlib import suppress
from pathlib import Path

from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.replay.real_calls import was_answered_for_real


def last_real_run(setting: Setting, folder: Path, shelf: RunFolder) -> str | None:
    """The newest whole `run` of this scenario, from this folder, in which a real host answered."""
    agent = setting.agent
    is_real = agent.model is not None and agent.model.kind == "real"
    if not agent.outbound and not agent.reach and not is_real:
        return None
    scenario = (folder / setting.scenario_source.file).resolve()
    for run_id in shelf.newest_first():
        with suppress(CannotRun), Reader(shelf.path(run_id)) as record:
            if _is_a_whole_run(record, scenario, folder) and any(
                map(was_answered_for_real, record.events("call"))
            ):
                return run_id
    return None


def _is_a_whole_run(record: Reader, scenario: Path, folder: Path) -> bool:
    meta = record.meta
    if meta.get("folder") != str(folder) or meta.get("parent") or meta.get("served"):
        return False
    if meta.get("options", {}).get("real_writes") is False:
        return False
    overview = record.overview()
    ended = bool(overview["verdict"]) and not overview["stopped"]
    return ended and (folder / meta["scenario"]["file"]).resolve() == scenario
