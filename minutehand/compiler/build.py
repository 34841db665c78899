"""From a manifest to the files of its generated folder."""

import json
from pathlib import Path

import jsonschema_rs

from minutehand.compiler.descriptors import descriptors
from minutehand.compiler.documents import load
from minutehand.compiler.module import write_module
from minutehand.compiler.overlay import apply_overlay
from minutehand.compiler.slim import schemas_of, slim
from minutehand.compiler.sources import fetch
from minutehand.fake import Provider
from minutehand.files.manifest.manifest import Manifest, among
from minutehand.files.setting import dotted
from minutehand.model.errors import BadFiles, CannotRun, Problem, suggest
from minutehand.model.state import Doc


def read_document(manifest: Manifest, folder: Path, cache: Path) -> Doc:
    """The vendor's document, tidied, with the folder's overlay applied."""
    document = load(fetch(manifest.spec, folder, cache)).openapi
    overlay = folder / "overlay.yaml"
    if overlay.exists():
        apply_overlay(document, overlay)
        fault = _fault(document, manifest)
        if fault:
            raise BadFiles(
                [
                    Problem(
                        str(overlay), None, f"With it, the document is no longer OpenAPI: {fault}."
                    )
                ]
            )
    return document


def _fault(document: Doc, manifest: Manifest) -> str | None:
    """What an overlay writes is not mended, as the vendor's own mistakes are."""
    try:
        slimmed = slim(document, manifest)
    except KeyError as error:
        return f"a part lacks `{error.args[0]}`"
    except (AttributeError, TypeError, RecursionError) as error:
        return str(error)
    operations = [one for item in slimmed["paths"].values() for one in item.values()]
    inline = [(one["operationId"], schema) for one in operations for schema in schemas_of(one)]
    for place, schema in (*slimmed["components"]["schemas"].items(), *inline):
        try:
            jsonschema_rs.meta.validate(schema)
        except jsonschema_rs.ValidationError as error:
            return f"{dotted((place, *error.instance_path))} cannot be {json.dumps(error.instance)[:60]}"
    return None


def compile_document(name: str, manifest: Manifest, document: Doc) -> dict[str, str]:
    """Each file's name and text. The same input gives the same bytes."""
    slimmed = slim(document, manifest)
    # Resources may still name an operation that went. They are checked when the provider is loaded.
    provider = Provider(name, manifest.model_copy(update={"resources": {}}), slimmed)
    _check_names(provider)
    if manifest.grpc:
        grpc = {"grpc.json": _by_lines(descriptors(manifest.grpc), 1) + "\n"}
    else:
        grpc = {}
    return write_module(provider) | {
        **grpc,
        "openapi.json": _by_lines(slimmed, 3) + "\n",
        "card.json": _by_lines(manifest.card, 2) + "\n",
    }


def _check_names(provider: Provider) -> None:
    """A rule for a misspelt operation or schema would never apply, and nobody would know."""
    manifest = provider.manifest
    rules = (
        manifest.limits,
        manifest.rates,
        manifest.pagination,
        manifest.fields,
        manifest.retired,
        manifest.ignored,
    )
    patterns = {pattern for kind in rules for rule in kind for pattern in rule.operations}
    faults = [
        f"`{pattern}` is no operation. {suggest(pattern, provider.operations)}"
        for pattern in sorted(patterns - provider.operations.keys())
        if not any(among(one, (pattern,)) for one in provider.operations)
    ]
    for name in sorted(manifest.defaults.keys() - provider.schemas.named.keys()):
        faults.append(
            f"`{name}` is no schema of a kept operation. {suggest(name, provider.schemas.named)}"
        )
    if faults:
        raise CannotRun(
            "\n".join(f"In the manifest of {provider.name}, {fault}" for fault in faults)
        )


def _by_lines(value: object, levels: int) -> str:
    """JSON with a line for each operation and each schema: small, and still fit for a diff."""
    if not levels or not value or not isinstance(value, dict | list):
        return json.dumps(value, separators=(",", ":"))
    if isinstance(value, list):
        return "[\n" + ",\n".join(_by_lines(member, 0) for member in value) + "\n]"
    return (
        "{\n"
        + ",\n".join(
            f"{json.dumps(key)}:{_by_lines(part, levels - 1)}" for key, part in value.items()
        )
        + "\n}"
    )
