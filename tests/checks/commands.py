import sys
from pathlib import Path

AGENTS = Path(__file__).parent / "agents"


def agent_command(name, *arguments):
    """The command that starts one of the programs in `agents`."""
    return [sys.executable, str(AGENTS / f"{name}.py"), *arguments]
