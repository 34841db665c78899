import shutil

import pytest

from minutehand.commands.read import rm
from minutehand.model.errors import CannotRun
from minutehand.record.folder import RunFolder
from tests.viewer.runs import nagging, stored


def test_only_the_runs_that_were_named_are_deleted(tmp_path):
    run_folder = RunFolder(tmp_path)
    older = stored(tmp_path, nagging)
    newer = stored(tmp_path, nagging)
    with pytest.raises(CannotRun, match="no run `aeio`"):
        rm(older, "aeio", state=tmp_path)
    assert rm(newer, "last", state=tmp_path) == [newer]
    shutil.copy(run_folder.path(older), run_folder.path(f"{older}.before"))
    assert (rm(older, state=tmp_path), run_folder.ids()) == ([older], [f"{older}.before"])


def test_a_run_that_cannot_be_deleted_is_an_error_that_names_it(tmp_path):
    RunFolder(tmp_path).path("7k2f").mkdir(parents=True)
    with pytest.raises(CannotRun, match=r"Cannot delete .*7k2f\.sqlite"):
        rm("7k2f", state=tmp_path)
