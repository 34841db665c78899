import subprocess
import sys
from pathlib import Path

PLAYER = Path(__file__).parent / "programs" / "signalled_while_closing.py"


def test_a_signal_as_the_loop_closes_goes_to_the_earlier_handler_with_no_traceback(tmp_path):
    (tmp_path / "world.yaml").write_text("people: [{key: sam}]")
    command = [sys.executable, PLAYER, "run", "world.yaml", "--", "true"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    assert done.stdout.splitlines()[-1] == "heard 15"
