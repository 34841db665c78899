"""`provider list` and `provider build`."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from minutehand.router.catalog import FINGERPRINT, Catalog, Entry


@dataclass(frozen=True)
class Listed:
    name: str
    title: str
    built_in: bool
    hosts: tuple[str, ...]
    modelled: int
    operations: int
    modelled_operations: tuple[str, ...]


@dataclass(frozen=True)
class Built:
    name: str
    folder: str
    files: list[str]
    """Those that were out of date."""
    came: list[str]
    went: list[str]
    changed: list[str]
    """These three hold operations, compared with the last build."""


def list_providers(folder: Path) -> list[Listed]:
    catalog = Catalog(folder)
    listed = []
    for provider in map(catalog.load, catalog.names()):
        name = provider.name
        manifest = provider.manifest
        modelled = tuple(
            sorted(one for one in provider.operations if provider.handler(("operation", one)))
        )
        counts = len(modelled), len(provider.operations)
        listed.append(
            Listed(
                name,
                manifest.title,
                catalog.entry(name).built_in,
                manifest.hosts,
                *counts,
                modelled,
            )
        )
    return listed


def build_providers(folder: Path, name: str | None = None, check: bool = False) -> list[Built]:
    """With no name: the folder's own providers, or if it has none, the built-in ones. `check` writes nothing."""
    catalog = Catalog(folder)
    entries = [catalog.entry(one) for one in ([name] if name else catalog.names())]
    own = [entry for entry in entries if not entry.built_in]
    return [_build(entry, _cache(entry, folder), check) for entry in own or entries]


def _cache(entry: Entry, folder: Path) -> Path:
    checkout = entry.folder.resolve().parent.parent
    in_checkout = entry.built_in and (checkout / "pyproject.toml").exists()
    if in_checkout:
        return checkout / ".cache"
    return Path(os.environ.get("MINUTEHAND_STATE", folder / ".minutehand"), "cache")


def _build(entry: Entry, cache: Path, check: bool) -> Built:
    from minutehand.compiler.build import compile_document, read_document

    files = compile_document(
        entry.name, entry.manifest, read_document(entry.manifest, entry.folder, cache)
    )
    old = {
        name: path.read_text("utf-8") for name in files if (path := entry.generated / name).exists()
    }
    stale = [name for name in files if old.get(name) != files[name]]
    if not check:
        entry.generated.mkdir(parents=True, exist_ok=True)
        for name in stale:
            (entry.generated / name).write_text(files[name], "utf-8")
        if not entry.built_in:
            (entry.generated / FINGERPRINT).write_text(entry.fingerprint)
    after = _operations(files["openapi.json"])
    try:
        before = _operations(old["openapi.json"])
    except (KeyError, TypeError, ValueError):  # There was no build, or it is damaged.
        before = after
    changed = [one for one in after if before.get(one, after[one]) != after[one]]
    return Built(
        entry.name,
        str(entry.generated),
        stale,
        sorted(after.keys() - before),
        sorted(before.keys() - after),
        changed,
    )


def _operations(text: str) -> dict[str, object]:
    """Each with all of the schemas that it reaches."""
    from minutehand.compiler.slim import schemas_of
    from minutehand.fake.spec.schemas import Schemas

    document = json.loads(text)
    schemas = Schemas(document["components"]["schemas"])
    return {
        one["operationId"]: (method, path, one, schemas.reached({"anyOf": schemas_of(one)}))
        for path, item in document["paths"].items()
        for method, one in item.items()
    }
