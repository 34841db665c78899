"""The names that the manual promises."""

import ast
import re
from importlib import import_module

import pytest

from tests.docs.pages import PAGES, blocks
from tests.support.agents import ROOT

ROWS = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", (ROOT / "docs/python-api.md").read_text(), re.M)
PROMISED = {module: set(re.findall(r"`(\w+)`", names)) for module, names in ROWS}


@pytest.mark.parametrize("module_name", PROMISED)
def test_each_promised_name_imports_and_a_package_exports_no_other(module_name):
    module = import_module(module_name)
    assert [name for name in PROMISED[module_name] if not hasattr(module, name)] == []
    assert set(getattr(module, "__all__", ())) <= PROMISED[module_name]


def test_the_manuals_examples_import_only_promised_names():
    imported = set()
    for page in PAGES:
        for example in blocks(page, "python"):
            for node in ast.walk(ast.parse(example)):
                if isinstance(node, ast.ImportFrom) and str(node.module).startswith("minutehand"):
                    imported.update((node.module, alias.name) for alias in node.names)
    assert ("minutehand.fake", "Call") in imported
    assert [pair for pair in imported if pair[1] not in PROMISED.get(pair[0], ())] == []
