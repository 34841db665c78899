import re
import sys
from pathlib import Path

AGENT = Path(__file__).parent / "agents" / "one_message.py"
WORLD = """
people: [{key: sam}]
assess:
  - {id: says_hello, sql: "SELECT seq FROM messages WHERE text != 'Hello'"}
"""


def test_a_run_imports_no_heavy_library(play):
    command = [sys.executable, "-E", "agent.py"]  # so that the agent lists no imports of its own
    played = play(WORLD, AGENT.read_text(), command=command, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert [text for _, _, text in played.messages] == ["Hello"]
    imported = set(re.findall(r"(?m)^import time:.*\| +(\w+)", played.stderr))
    assert {"h11", "sqlite3"} <= imported
    assert not {"sqlalchemy", "mitmproxy", "numpy", "huggingface_hub"} & imported
