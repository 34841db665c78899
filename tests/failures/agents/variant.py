"""Each agent here has a bug that was reported of real ones. `--careful` corrects it."""

import sys

CAREFUL = "--careful" in sys.argv
