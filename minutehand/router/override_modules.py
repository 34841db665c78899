"""Imports the modules that hold a provider's overrides."""

import pkgutil
import sys
from importlib import import_module, invalidate_caches
from itertools import count
from pathlib import Path
from types import ModuleType

from minutehand import overrides
from minutehand.model.errors import CannotRun

_package_numbers = count()


def import_built_in(name: str) -> list[ModuleType]:
    """The overrides of one of our own providers."""
    return _import_all(overrides, name)


def import_from_folder(folder: Path) -> list[ModuleType]:
    """The overrides in the folder of a user's provider."""
    # A package of its own, in which `from . import generated` works.
    package = ModuleType(f"minutehand_provider_{next(_package_numbers)}")
    package.__path__ = [str(folder.resolve())]
    sys.modules[package.__name__] = package
    invalidate_caches()
    try:
        return _import_all(package, "overrides")
    except Exception as error:
        place = _place_of(error, folder)
        raise CannotRun(
            f"{place}: the overrides cannot be imported. {type(error).__name__}: {error}"
        ) from None


def _import_all(parent: ModuleType, name: str) -> list[ModuleType]:
    """A module, or a package with all its modules and any from elsewhere that it lists as `SHARED`."""
    folder = Path(parent.__path__[0])
    if not (folder / name).is_dir() and not (folder / f"{name}.py").exists():
        return []
    module = import_module(f"{parent.__name__}.{name}")
    modules = [module, *getattr(module, "SHARED", ())]
    for inner in pkgutil.iter_modules(getattr(module, "__path__", [])):
        modules.append(import_module(f"{module.__name__}.{inner.name}"))
    return modules


def _place_of(error: Exception, folder: Path) -> str:
    """The last line in the user's own files that led to an error, or else their folder."""
    import traceback

    users_files = str(folder.resolve())
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.startswith(users_files):
            return f"{frame.filename}:{frame.lineno}"
    return str(folder)
