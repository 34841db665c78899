"""Keep a killed run as it is."""

from pathlib import Path

from minutehand.commands.read import findings
from minutehand.model.errors import CannotRun
from minutehand.model.report import Report
from minutehand.record.closing import close_record
from minutehand.record.folder import RunFolder


def close(run: str, *, state: Path | None = None) -> Report:
    """Give a killed run its end. A run that has one already keeps it."""
    run_folder = RunFolder(state)
    report = findings(run, state=state)
    if report.stopped == "running":
        raise CannotRun(f"Run {report.run_id} is still going. Stop it first.")
    if run_folder.was_killed(report.run_id) or report.stopped == "killed":
        close_record(run_folder.path(report.run_id), report.verdict)
        run_folder.unlock(report.run_id)
    return report
