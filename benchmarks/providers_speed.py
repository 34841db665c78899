"""How `provider add` grows with GitHub's document."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from minutehand.compiler.documents import load
from minutehand.compiler.sources import fetch
from minutehand.files.manifest.manifest import Spec
from minutehand.model.state import Doc

CACHE = Path(__file__).parent.parent / ".cache"
MINUTEHAND = str(Path(sys.executable).with_name("minutehand"))
GITHUB = Spec(
    npm="@octokit/openapi",
    version="24.0.0",
    file="generated/api.github.com.json",
    sha256="711f6171fc1095c572ee485dfaffd85888b890e19648dba786ebb7dc2fd157c2",
)


def add(document: Path, folder: Path) -> tuple[float, float]:
    """Seconds of CPU, and the peak memory in MB."""
    folder.mkdir()
    command = [MINUTEHAND, "provider", "add", str(document), "--name", "sample"]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def repeated(document: Doc, copies: int) -> Doc:
    """Half of a document's paths and all of its schemas, so many times over under new names."""
    half = dict(list(document["paths"].items())[::2])
    text = json.dumps({"paths": half, "schemas": document["components"]["schemas"]})
    paths = {}
    schemas = {}
    for n in range(copies):
        renamed = text.replace("/schemas/", f"/schemas/c{n}")
        renamed = renamed.replace('"operationId": "', f'"operationId": "c{n} ')
        copy = json.loads(renamed)
        for path, item in copy["paths"].items():
            paths[f"/c{n}{path}"] = item
        for name, schema in copy["schemas"].items():
            schemas[f"c{n}{name}"] = schema
    components = document["components"] | {"schemas": schemas}
    return document | {"paths": paths, "components": components}


def growth(scratch: Path) -> None:
    source = fetch(GITHUB, scratch, CACHE)
    seconds, memory = add(source, scratch / "whole")
    print(f"All of GitHub's document: {seconds:.1f} s of CPU, {memory:.0f} MB")
    document = load(source).openapi
    seconds_by_copies = {}
    for copies in (1, 2, 4):
        (scratch / "copies.json").write_text(json.dumps(repeated(document, copies)))
        seconds, memory = add(scratch / "copies.json", scratch / str(copies))
        seconds_by_copies[copies] = seconds
        ratio = seconds / seconds_by_copies[1]
        print(f"  {copies} copies of half of it: {ratio:.2f} times the CPU of one, {memory:.0f} MB")


def main() -> None:
    with TemporaryDirectory() as scratch:
        growth(Path(scratch))


if __name__ == "__main__":
    main()
