"""The shape of the source. `lint-imports` holds it to the import table."""

import ast
import re
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions

from tests.support.agents import ROOT

MOST_MODULES = 20
SOURCE_FOLDERS = ("minutehand", "overrides", "sandbox")
MODULES = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*.py")]


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def normalised(requirement):
    name = re.match(r"[\w.-]+", requirement)[0]
    return re.sub(r"[_.]", "-", name).lower()


def test_no_folder_but_a_vendors_holds_more_than_twenty_modules():
    sizes = Counter(path.parent for path in MODULES if path.name != "__init__.py")
    crowded = [folder for folder, size in sizes.items() if size > MOST_MODULES]
    assert [folder for folder in crowded if folder.parent != ROOT / "overrides"] == []


def test_every_package_that_the_source_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    requirements = list(project["dependencies"])
    for extra in project["optional-dependencies"].values():
        requirements += extra
    declared = {normalised(requirement) for requirement in requirements}
    distributions = packages_distributions()
    undeclared = set()
    for path in MODULES:
        for package in imported_packages(path):
            if package in sys.stdlib_module_names or package == "minutehand":
                continue
            providers = {normalised(name) for name in distributions.get(package, [package])}
            if not providers & declared:
                undeclared.add(package)
    # Only pytest loads its plugin, and `compression` is the standard library's from Python 3.14.
    assert undeclared - {"compression"} == {"pytest"}
