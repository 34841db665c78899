"""List, read, query and delete stored runs. `run` is an id, a unique prefix or `last`."""

from datetime import datetime
from pathlib import Path
from typing import Any

from minutehand.commands.story import story
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.report import ModelUse, Report, StoryLine
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader, Rows, view_columns


def open_run(run: str, state: Path | None = None) -> Reader:
    shelf = RunFolder(state)
    return Reader(shelf.path(shelf.find(run)))


def runs(*, state: Path | None = None) -> list[dict[str, Any]]:
    """Newest first. `status` is `finished`, `running`, `killed` or `unreadable`."""
    shelf = RunFolder(state)
    found = []
    for run_id in shelf.newest_first():
        unfinished = _unfinished(shelf, run_id)
        try:
            with Reader(shelf.path(run_id)) as record:
                row = record.overview() | {"run_id": run_id}
            found.append(row | {"status": "finished" if row["verdict"] else unfinished})
        except CannotRun as error:
            if shelf.path(run_id).exists():
                found.append(
                    {"run_id": run_id, "verdict": None, "status": "unreadable", "error": str(error)}
                )
    return found


def findings(run: str, *, state: Path | None = None) -> Report:
    with open_run(run, state) as record:
        unfinished = _unfinished(RunFolder(state), run_id := record.path.stem)
        row = record.overview()
        counts = record.counts()
        found = record.findings()
        if not row["reached"]:
            raise CannotRun(
                f"Run {run_id} holds nothing: it ended before it began. `minutehand rm {run_id}` deletes it."
            )
        failed = any(finding.severity == "fail" for finding in found)
        return Report(
            run_id=run_id,
            name=row["name"],
            seed=row["seed"],
            verdict=row["verdict"] or ("failed" if failed else "inconclusive"),
            stopped=row["stopped"] if row["verdict"] else unfinished,
            findings=found,
            checkpoints=[(event.seq, event.at) for event in record.events("checkpoint")],
            starts_at=datetime.fromisoformat(row["starts_at"]),
            reached=datetime.fromisoformat(row["reached"]),
            real_seconds=row["real_seconds"],
            counts={
                name: counts.get(kind, 0)
                for name, kind in (
                    ("messages", "said"),
                    ("calls", "call"),
                    ("model_calls", "model_call"),
                )
            },
            unexercised=[
                line for end in record.events("end") for line in end.data.get("unexercised", ())
            ],
            goal=row["goal"],
            owner=row["owner"],
            model_use=_model_use(record),
        )


def trace(run: str, *, person: str | None = None, state: Path | None = None) -> list[StoryLine]:
    with open_run(run, state) as record:
        lines = story(record)
        if person is None:
            return lines
        people = record.meta.get("people", [])
    keys = {one[by].lower(): one["key"] for by in ("name", "email", "key") for one in people}
    key = keys.get(person.strip().lower())
    if key is None:
        raise CannotRun(
            f"There is no person `{person}` in this run. {suggest(person, set(keys.values()))}"
        )
    return [line for line in lines if key in line.people]


def query(run: str, sql: str, *, state: Path | None = None) -> Rows:
    with open_run(run, state) as record:
        return record.query(sql)


def views() -> dict[str, list[str]]:
    return view_columns()


def rm(*names: str, state: Path | None = None) -> list[str]:
    """All are looked up first, since each removal can change what `last` or a prefix stands for."""
    shelf = RunFolder(state)
    ids = list(dict.fromkeys(map(shelf.find, names)))
    for run_id in ids:
        shelf.remove(run_id)
    return ids


def _model_use(record: Reader) -> ModelUse:
    if "real_model_calls" in record.meta:
        return ModelUse.from_data(record.meta)
    # A release with no cap kept no count.
    use = ModelUse()
    for event in record.events("model_call"):
        data = event.data
        if not data.get("replayed") and not data.get("unanswered") and "script_entry" not in data:
            use += ModelUse(1, data.get("input_tokens") or 0, data.get("output_tokens") or 0)
    return use


def _unfinished(shelf: RunFolder, run_id: str) -> str:
    """Ask before reading the record, or a run that ends between the two looks killed."""
    if shelf.is_running(run_id):
        return "running"
    return "killed"
