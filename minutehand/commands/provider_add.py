"""`provider add`."""

import json
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from minutehand.commands.provider_build import build_providers
from minutehand.model.errors import CannotRun
from minutehand.model.state import Doc
from minutehand.router.catalog import FINGERPRINT, MANIFEST, Catalog, Entry

GUESSES = "provider.guessed.yaml"


@dataclass(frozen=True)
class Added:
    name: str
    folder: str
    hosts: list[str]
    resources: dict[str, list[str]]
    """Each resource's operations."""
    seeded: list[str]
    """The resources that no operation creates, which answer once a scenario's `records` fill them."""
    unmodelled: list[str]
    rebuilt: bool
    came: list[str]
    went: list[str]
    changed: list[str]
    """These three hold operations, compared with the provider's earlier document."""
    warnings: list[str]
    """What was wrong with the document."""
    notes: list[str]
    """What the user may have to do."""


def provider_add(
    folder: Path, spec: str, name: str | None = None, hosts: tuple[str, ...] = ()
) -> Added:
    """Write `providers/NAME` from a path or URL. If it is there already, rebuild it and keep the user's files."""
    from minutehand.compiler.documents import load
    from minutehand.compiler.infer import service
    from minutehand.compiler.infer.shapes import endpoints_of

    document = load(spec if "://" in spec else folder / spec)
    found = [_host(host) for host in hosts] or service.hosts(
        document.openapi, endpoints_of(document.openapi)
    )
    name = (name or service.name(document.openapi, found)).lower()
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name):
        raise CannotRun(
            f"`{name}` cannot be a provider's name. Use letters, digits and `_`, and start with a letter."
        )
    home = folder / "providers" / name
    rebuilt = home.exists()
    notes = []
    if not rebuilt and name in Catalog(folder).names():
        notes.append(
            f"In this folder it takes the place of the built-in `{name}`. To keep both, choose a --name."
        )
    try:
        # All is built aside, and moved into place only once it is whole.
        with TemporaryDirectory(dir=folder, prefix=".provider-") as scratch:
            draft = Path(scratch, "providers", name)
            if rebuilt:
                shutil.copytree(home, draft, symlinks=True)
                written, more = _renew(
                    Path(scratch), name, document.openapi, found if hosts else []
                )
            else:
                draft.mkdir(parents=True)
                written, more = _start(draft, name, document.openapi, found)
            (built,) = build_providers(Path(scratch), name)
            resources, seeded, unmodelled, faults = _survey(Path(scratch), name, rebuilt)
            notes += _contested(folder, Catalog(Path(scratch)).entry(name))
            home.parent.mkdir(exist_ok=True)
            if rebuilt:
                for file in (
                    *written,
                    *(f"generated/{file}" for file in (*built.files, FINGERPRINT)),
                ):
                    (home / file).parent.mkdir(exist_ok=True)
                    (draft / file).replace(home / file)
            else:
                draft.rename(home)
    except OSError as error:
        raise CannotRun(f"{home} cannot be written: {error.strerror or error}.") from None
    except CannotRun as error:
        raise CannotRun(re.sub(r"\.provider-\w+/", "", str(error))) from None
    return Added(
        name=name,
        folder=str(home),
        hosts=list(Catalog(folder).entry(name).manifest.hosts),
        resources=resources,
        seeded=seeded,
        unmodelled=unmodelled,
        rebuilt=rebuilt,
        came=built.came,
        went=built.went,
        changed=built.changed,
        warnings=document.warnings,
        notes=notes + more + [re.sub(r"\.provider-\w+/", "", fault) for fault in faults],
    )


def _host(given: str) -> str:
    from minutehand.files.manifest.manifest import parse_host

    try:
        return parse_host(given)
    except ValueError as error:
        raise CannotRun(str(error)) from None


def _contested(folder: Path, added: Entry) -> list[str]:
    """A note for each host that another provider has too. Only one of the two is ever called there."""
    catalog = Catalog(folder)
    notes = []
    for other in (catalog.entry(name) for name in catalog.names() if name != added.name):
        with suppress(
            CannotRun
        ):  # Another provider's broken manifest is no reason to refuse this one.
            for host in sorted({*added.manifest.hosts} & {*other.card["hosts"]}):
                if other.built_in:
                    first = added.name
                else:
                    first = min(added.name, other.name)
                notes.append(
                    f"`{other.name}` has the host {host} too, and `{first}` will take every call to it. "
                    f"To share it, add the start of a path to `hosts` in {MANIFEST}, as in `{host.rstrip('/')}/v2/`."
                )
    return notes


def _start(draft: Path, name: str, document: Doc, hosts: list[str]) -> tuple[list[str], list[str]]:
    """The files that it wrote, and notes for the user."""
    from minutehand.compiler.infer.drafts import DOCUMENT, draft_manifest, draft_overrides

    stand_in = f"{name.replace('_', '-')}.test"
    files = {
        DOCUMENT: json.dumps(document),
        MANIFEST: draft_manifest(document, name, hosts or [stand_in]),
        "overrides.py": draft_overrides(document),
    }
    return _write(draft, files), [] if hosts else [
        f"The document names no host. Correct `{stand_in}` in {MANIFEST}."
    ]


def _renew(folder: Path, name: str, document: Doc, hosts: list[str]) -> tuple[list[str], list[str]]:
    """The manifest is guessed anew only if it is still, to the letter, the guess from the earlier document."""
    from minutehand.compiler.infer.drafts import DOCUMENT, draft_manifest

    home = folder / "providers" / name
    if (home / MANIFEST).exists():
        entry = Catalog(folder).entry(name)
    else:
        entry = None
    if not entry or entry.manifest.spec.file != DOCUMENT or not (home / DOCUMENT).exists():
        raise CannotRun(
            f"providers/{name} exists, and was not made by `provider add`. Choose another --name."
        )
    earlier = (home / DOCUMENT).read_text("utf-8")
    try:
        paths = json.loads(earlier)["paths"]
        edited = (home / MANIFEST).read_text("utf-8") != draft_manifest(
            json.loads(earlier), name, [*entry.manifest.hosts]
        )
    except (ValueError, LookupError, TypeError):  # The user has changed the document itself.
        paths, edited = document["paths"], True
    if not paths.keys() & document["paths"].keys():
        raise CannotRun(
            f"providers/{name} has no path in common with this document. Choose another --name."
        )
    files = {DOCUMENT: json.dumps(document)}
    files |= {"document.earlier.json": earlier} if earlier != files[DOCUMENT] else {}
    files[GUESSES if edited else MANIFEST] = draft_manifest(
        document, name, hosts or [*entry.manifest.hosts]
    )
    return _write(home, files), [
        f"Your {MANIFEST} is kept. New guesses are in {GUESSES}."
    ] if edited else []


def _write(folder: Path, files: dict[str, str]) -> list[str]:
    for name, text in files.items():
        (folder / name).unlink(missing_ok=True)
        (folder / name).write_text(text, "utf-8")
    return list(files)


def _survey(
    folder: Path, name: str, rebuilt: bool
) -> tuple[dict[str, list[str]], list[str], list[str], list[str]]:
    """Operations by resource, the seeded resources, the unmodelled operations, and what keeps it from loading."""
    from minutehand.fake.resources.verbs import Generic

    try:
        provider = Catalog(folder).load(name)
    except CannotRun as error:
        if rebuilt:
            return {}, [], [], [f"It will not load until this is corrected. {error}"]
        raise
    resources: dict[str, list[str]] = {resource: [] for resource in provider.manifest.resources}
    for (_, operation), handler in provider.defaults.items():
        if isinstance(handler, Generic):
            resources[handler.resource].append(str(operation))
    seeded = [resource for resource, about in provider.manifest.resources.items() if about.seeded]
    return (
        resources,
        seeded,
        [one for one in provider.operations if not provider.handler(("operation", one))],
        [],
    )
