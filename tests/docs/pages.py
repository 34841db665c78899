"""The manual's pages, and the code in them."""

import re

from tests.support.agents import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
TUTORIAL = ROOT / "docs/adding-a-provider.md"
"""tests/commands/test_provider_tutorial.py follows it."""

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page, *languages):
    return [text for language, text in _BLOCK.findall(page.read_text()) if language in languages]


def prose(page):
    return _BLOCK.sub("", page.read_text())


def name(page):
    return str(page.relative_to(ROOT))
