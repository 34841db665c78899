"""Plays each agent of this folder twice: with its bug, and corrected."""

import pytest

from tests.support.agents import programs_beside

both = pytest.mark.parametrize("careful", [False, True], ids=["with the bug", "corrected"])
_program = programs_beside(__file__)


def variant(name, careful):
    """The agent with its bug, or with `careful` the corrected one."""
    if careful:
        return _program(name, "--careful")
    return _program(name)
