"""The providers that a folder's runs can use: the built-in ones, and those in its `providers/`.

A provider is known by the small `card.json` that the compiler leaves, until its first call.
"""

import json
import pkgutil
import sys
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from hashlib import sha256
from importlib import import_module, invalidate_caches
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from minutehand import generated, overrides, specs
from minutehand.model.errors import CannotRun, suggest

if TYPE_CHECKING:
    from minutehand.fake import Provider
    from minutehand.files.manifest.manifest import Manifest

MANIFEST = "provider.yaml"
FINGERPRINT = "manifest.sha256"
_packages = (f"minutehand_provider_{n}" for n in count())


@dataclass(frozen=True)
class Entry:
    name: str
    built_in: bool
    folder: Path
    """Holds the manifest, the overlay, and any document of our own."""
    generated: Path

    @cached_property
    def manifest(self) -> "Manifest":
        from minutehand.files.load import parse_file
        from minutehand.files.manifest.manifest import Errors, Manifest
        from minutehand.files.yaml import read_text

        manifest = parse_file(
            Manifest, str(self.folder / MANIFEST), read_text(self.folder / MANIFEST), ()
        )[0]
        own = manifest.errors
        if not own.like:
            return manifest
        path = Path(specs.__path__[0], f"{own.like}.errors.yaml")
        shared = parse_file(Errors, str(path), read_text(path), ())[0]
        laid = {key: getattr(own, key) for key in own.model_fields_set} | {
            "codes": shared.codes | own.codes
        }
        return manifest.model_copy(update={"errors": shared.model_copy(update=laid)})

    @cached_property
    def card(self) -> dict[str, Any]:
        """A user's manifest is read if it has been edited since the build, so that an edit needs none."""
        path = self.generated / "card.json"
        if path.exists():
            card = json.loads(path.read_bytes())
        else:
            card = {"hosts": [], "environment": {}}
        built_from = self.generated / FINGERPRINT
        if self.built_in or (
            path.exists() and built_from.exists() and built_from.read_text() == self.fingerprint
        ):
            return card
        return self.manifest.card

    @property
    def fingerprint(self) -> str:
        return sha256((self.folder / MANIFEST).read_bytes()).hexdigest()


class Catalog:
    def __init__(self, folder: Path) -> None:
        ours, compiled = (Path(package.__path__[0]) for package in (specs, generated))
        entries = [Entry(one.name, True, one, compiled / one.name) for one in _folders(ours)]
        entries += [
            Entry(one.name, False, one, one / "generated") for one in _folders(folder / "providers")
        ]
        self._entries = {entry.name: entry for entry in entries}
        self._by_host: dict[str, list[tuple[str, str]]] = {}
        self._loaded: dict[str, Provider] = {}

    def names(self) -> list[str]:
        return sorted(self._entries)

    def spellings(self) -> dict[str, str]:
        """Each name that a file may use, and the provider that it means."""
        others = {
            other: name
            for name, entry in self._entries.items()
            for other in entry.card.get("also_called", ())
        }
        return others | {name: name for name in self._entries}

    def entry(self, name: str) -> Entry:
        if name not in self._entries:
            raise CannotRun(f"There is no provider `{name}`. {suggest(name, self._entries)}")
        return self._entries[name]

    def for_request(self, host: str, path: str) -> str | None:
        host = host.lower().rstrip(".")
        if host not in self._by_host:
            self._by_host[host] = [
                (start, name) for hosts, start, name in self._hosts if fnmatchcase(host, hosts)
            ]
        return next((name for start, name in self._by_host[host] if path.startswith(start)), None)

    def environment(self) -> dict[str, str]:
        return {
            name: value
            for entry in self._entries.values()
            for name, value in entry.card["environment"].items()
        }

    def load(self, name: str) -> "Provider":
        if name not in self._loaded:
            from minutehand.fake import Provider

            entry = self.entry(name)
            document = entry.generated / "openapi.json"
            if not document.exists():
                raise CannotRun(
                    f"The provider `{name}` is not built. Run `minutehand provider build {name}`."
                )
            self._loaded[name] = Provider(
                name, entry.manifest, json.loads(document.read_bytes()), _overrides(entry)
            )
        return self._loaded[name]

    @cached_property
    def _hosts(self) -> list[tuple[str, str, str]]:
        """A user's providers come first, then the longer paths, then the more exact hosts."""
        ranked = []
        for entry in self._entries.values():
            for host, slash, start in (written.partition("/") for written in entry.card["hosts"]):
                rank = entry.built_in, -len(start), "*" in host, -len(host)
                ranked.append((rank, (host.lower(), slash + start, entry.name)))
        return [served for _, served in sorted(ranked)]


def _folders(parent: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))


def _overrides(entry: Entry) -> list[ModuleType]:
    if entry.built_in:
        return _modules(overrides, entry.name)
    # A package of its own, in which `from . import generated` works.
    package = ModuleType(next(_packages))
    package.__path__ = [str(entry.folder.resolve())]
    sys.modules[package.__name__] = package
    invalidate_caches()
    try:
        return _modules(package, "overrides")
    except Exception as error:
        import traceback

        frames = [
            one
            for one in traceback.extract_tb(error.__traceback__)
            if one.filename.startswith(package.__path__[0])
        ]
        if frames:
            place = f"{frames[-1].filename}:{frames[-1].lineno}"
        else:
            place = entry.folder
        raise CannotRun(
            f"{place}: the overrides cannot be imported. {type(error).__name__}: {error}"
        ) from None


def _modules(parent: ModuleType, name: str) -> list[ModuleType]:
    """A module, or a package with all of its modules, and those from elsewhere that it lists as `SHARED`."""
    folder = Path(parent.__path__[0])
    if not (folder / name).is_dir() and not (folder / f"{name}.py").exists():
        return []
    module = import_module(f"{parent.__name__}.{name}")
    inner = pkgutil.iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
    return [module, *getattr(module, "SHARED", ()), *(import_module(one.name) for one in inner)]
