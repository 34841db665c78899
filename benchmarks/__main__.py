"""Prints every benchmark, or those named: `python -m benchmarks run judging`."""

import subprocess
import sys
from pathlib import Path

NAMES = [
    path.stem
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))
    if "\ndef main(" in path.read_text()
]

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(
        f"There is no benchmark {', '.join(sorted(unknown))}. Choose from: {', '.join(NAMES)}."
    )
failed = 0
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}", flush=True)
    failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode
sys.exit(bool(failed))
