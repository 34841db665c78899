"""Second names for keys, which files written for other tools use. docs/scenarios.md lists them."""

from collections.abc import Mapping

ALIASES: Mapping[str, Mapping[str, str]] = {
    "scenario": {"deadline_after": "runs_for"},
    "window": {"shortest": "min", "longest": "max"},
    "scripted reply": {"text": "verbatim"},
}
"""For a part of a file, each second name and the key that it stands for."""
