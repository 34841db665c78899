"""Prints every benchmark, or those named: `python -m benchmarks run judging`."""

import subprocess
import sys
from pathlib import Path

NAMES = [
    path.stem
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))
    if "\ndef main(" in path.read_text()
]

unknown = ", ".join(sorted(set(sys.argv[1:]) - set(NAMES)))
if unknown:
    sys.exit(f"There is no benchmark {unknown}. Choose from: {', '.join(NAMES)}.")
exit_code = 0
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}", flush=True)
    done = subprocess.run([sys.executable, "-m", f"benchmarks.{name}"])
    if done.returncode != 0:
        exit_code = 1
sys.exit(exit_code)
