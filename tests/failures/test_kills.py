"""What a kill leaves behind. `benchmarks/campaigns/kills.py` tries a hundred moments."""

import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from minutehand.commands.read import findings, runs
from minutehand.engine.options import Options
from minutehand.files.load import load_setting
from minutehand.model.errors import CannotRun
from minutehand.record.folder import RunFolder
from minutehand.record.locks import scratch_folder
from minutehand.record.reader import Reader
from minutehand.router.catalog import Catalog
from minutehand.runner.run import play

DIES_IN_A_SCRATCH_FOLDER = Path(__file__).parent / "programs" / "dies_in_a_scratch_folder.py"


def test_a_later_run_clears_a_killed_ones_folder_and_no_other(tmp_path, monkeypatch):
    temporary = tmp_path / "tmp"
    users = temporary / "minutehand-notes"
    users.mkdir(parents=True)
    (users / "keep").touch()
    link = temporary / "minutehand-scratch-link"
    link.symlink_to(users)
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    with scratch_folder() as in_use:
        subprocess.run([sys.executable, DIES_IN_A_SCRATCH_FOLDER], cwd=users, check=True)
        assert len(list(temporary.iterdir())) == 4
        with scratch_folder() as later:
            assert set(temporary.iterdir()) == {users, link, in_use, later}
    assert set(temporary.iterdir()) == {users, link}
    assert (users / "keep").exists()


def test_a_run_killed_before_its_first_event_is_never_listed_and_a_later_one_clears_it(tmp_path):
    run_folder = RunFolder(tmp_path)
    run_folder.prepare()
    for run_id, sql in (("bare", ""), ("laid", "CREATE TABLE event (seq)")):
        run_folder.path(run_id).with_suffix(".lock").touch()
        with closing(sqlite3.connect(run_folder.path(run_id))) as db:
            db.executescript(sql)
    assert runs(state=tmp_path) == []
    with run_folder.new_run() as starting:
        run_folder.path(starting).touch()
        with run_folder.new_run():
            assert run_folder.path(starting).exists()
        with pytest.raises(CannotRun, match="no runs"):
            findings("last", state=tmp_path)
    assert {path.stem for path in (tmp_path / "runs").iterdir()} == {starting}


def test_a_killed_record_that_cannot_be_read_is_shown_and_kept(tmp_path):
    run_folder = RunFolder(tmp_path)
    run_folder.prepare()
    run_folder.path("torn").write_text("no database " * 100)
    run_folder.path("torn").with_suffix(".lock").touch()
    with run_folder.new_run():
        assert [row["status"] for row in runs(state=tmp_path)] == ["unreadable"]


def test_a_run_that_is_deleted_under_a_reader_is_not_called_damaged(tmp_path):
    with pytest.raises(CannotRun, match="Run gone has been deleted"):
        Reader(tmp_path / "gone.sqlite")


def test_a_killed_supervisor_is_told_in_one_sentence_and_the_agent_is_not_blamed(tmp_path):
    def kill(run):
        run.session.box._supervisor.kill()
        # Nothing comes, so this waits until the last of its processes has gone.
        run.session.box._link.recv(1)

    options = Options(command=["sleep", "9999999"], folder=tmp_path)
    with pytest.raises(CannotRun, match=r"^The sandbox's supervisor ended unexpectedly\.$"):
        play(
            load_setting(None, None, []),
            Catalog(tmp_path),
            RunFolder(tmp_path / "state"),
            options,
            attach=[kill],
        )
    assert findings("last", state=tmp_path / "state").verdict == "inconclusive"
