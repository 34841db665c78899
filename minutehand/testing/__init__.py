"""Minutehand from Python.

`play` a scenario and read the run, `serve` the fakes to code under test, or try one fake in a
`Harness`.
"""

from minutehand.testing.fakes import Fakes, serve
from minutehand.testing.harness import Harness
from minutehand.testing.runs import Run, play

__all__ = ["Fakes", "Harness", "Run", "play", "serve"]
