"""List, read, query and delete stored runs. `run` is an id, a unique prefix or `last`."""

from datetime import datetime
from pathlib import Path
from typing import Any

from minutehand.model.errors import CannotRun, suggest
from minutehand.model.events import CallEvent, CheckpointEvent, EndEvent, ModelCallEvent, SaidEvent
from minutehand.model.report import ModelUse, Report, StoryLine
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader, Rows, view_columns
from minutehand.record.story import story


def open_run(run: str, state: Path | None = None) -> Reader:
    run_folder = RunFolder(state)
    return Reader(run_folder.path(run_folder.find(run)))


def runs(*, state: Path | None = None) -> list[dict[str, Any]]:
    """An overview of each run, newest first. `status` is `finished`, `running`, `killed` or `unreadable`."""
    run_folder = RunFolder(state)
    rows = []
    for run_id in run_folder.newest_first():
        try:
            rows.append(_overview(run_folder, run_id))
        except CannotRun as error:
            if run_folder.path(run_id).exists():
                rows.append(
                    {"run_id": run_id, "verdict": None, "status": "unreadable", "error": str(error)}
                )
    return rows


def findings(run: str, *, state: Path | None = None) -> Report:
    """A run's report. One that has no verdict gets that of its findings so far."""
    with open_run(run, state) as record:
        run_id = record.path.stem
        unfinished = _status_if_unfinished(RunFolder(state), run_id)
        row = record.overview()
        counts = record.counts()
        found = record.findings()
        if not row["reached"]:
            raise CannotRun(
                f"Run {run_id} holds nothing: it ended before it began. `minutehand rm {run_id}` deletes it."
            )
        verdict = row["verdict"]
        stopped = row["stopped"]
        if not verdict:
            has_failed = any(finding.severity == "fail" for finding in found)
            verdict = "failed" if has_failed else "inconclusive"
            stopped = unfinished
        return Report(
            run_id=run_id,
            name=row["name"],
            seed=row["seed"],
            verdict=verdict,
            stopped=stopped,
            findings=found,
            checkpoints=[(event.seq, event.at) for event in record.events_of(CheckpointEvent)],
            starts_at=datetime.fromisoformat(row["starts_at"]),
            reached=datetime.fromisoformat(row["reached"]),
            real_seconds=row["real_seconds"],
            counts={
                "messages": counts.get(SaidEvent.KIND, 0),
                "calls": counts.get(CallEvent.KIND, 0),
                "model_calls": counts.get(ModelCallEvent.KIND, 0),
            },
            unexercised=unexercised(record),
            goal=row["goal"],
            owner=row["owner"],
            model_use=_model_use(record),
        )


def unexercised(record: Reader) -> list[str]:
    """What the scenario declared and the run never put to the test."""
    lines = []
    for end in record.events_of(EndEvent):
        lines += end.data.get("unexercised", ())
    return lines


def trace(run: str, *, person: str | None = None, state: Path | None = None) -> list[StoryLine]:
    """A run's story, or the lines that one person had a part in."""
    with open_run(run, state) as record:
        lines = story(record)
        if person is None:
            return lines
        key = _key_of(person, record.meta.get("people", []))
    return [line for line in lines if key in line.people]


def query(run: str, sql: str, *, state: Path | None = None) -> Rows:
    with open_run(run, state) as record:
        return record.query(sql)


def views() -> dict[str, list[str]]:
    """The columns of each view that `query` can read."""
    return view_columns()


def rm(*names: str, state: Path | None = None) -> list[str]:
    """Delete runs, and give their ids.

    All are looked up first, since each removal can change what `last` or a prefix stands for.
    """
    run_folder = RunFolder(state)
    ids = list(dict.fromkeys(map(run_folder.find, names)))
    for run_id in ids:
        run_folder.remove(run_id)
    return ids


def _model_use(record: Reader) -> ModelUse:
    if "real_model_calls" in record.meta:
        return ModelUse.from_data(record.meta)
    # A release with no cap kept no count.
    use = ModelUse()
    for event in record.events_of(ModelCallEvent):
        data = event.data
        if data.get("replayed") or data.get("unanswered") or "script_entry" in data:
            continue
        use += ModelUse(1, data.get("input_tokens") or 0, data.get("output_tokens") or 0)
    return use


def _overview(run_folder: RunFolder, run_id: str) -> dict[str, Any]:
    unfinished = _status_if_unfinished(run_folder, run_id)
    with Reader(run_folder.path(run_id)) as record:
        row = record.overview()
    status = "finished" if row["verdict"] else unfinished
    return {**row, "run_id": run_id, "status": status}


def _key_of(person: str, people: list[dict[str, str]]) -> str:
    """The key of the person with this name, email address or key."""
    keys = {}
    for field in ("name", "email", "key"):
        for known in people:
            keys[known[field].lower()] = known["key"]
    key = keys.get(person.strip().lower())
    if key is None:
        hint = suggest(person, set(keys.values()))
        raise CannotRun(f"There is no person `{person}` in this run. {hint}")
    return key


def _status_if_unfinished(run_folder: RunFolder, run_id: str) -> str:
    """`running` or `killed`. Ask before reading the record, or a run that ends between the two looks killed."""
    if run_folder.is_running(run_id):
        return "running"
    return "killed"
