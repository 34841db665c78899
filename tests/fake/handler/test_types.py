import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.agents import ROOT

SAMPLE = Path(__file__).with_name("typed_handlers.py")


def test_pyright_reports_the_mistakes_in_typed_handlers_and_nothing_else(tmp_path):
    copy = shutil.copy(SAMPLE, tmp_path)
    command = [sys.executable, "-m", "pyright", "--outputjson", "--project", "pyproject.toml", copy]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    diagnostics = json.loads(ran.stdout)["generalDiagnostics"]
    reported = {diagnostic["range"]["start"]["line"] for diagnostic in diagnostics}
    lines = SAMPLE.read_text().splitlines()
    assert reported == {number for number, line in enumerate(lines) if line.endswith("# wrong")}
