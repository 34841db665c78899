"""The typed module of a slim document: each operation's `Op`, its arguments, and the fields of its answer.

Python names are made from ASCII letters and digits alone. All else from the document is written as string literals.
"""

import json
import keyword
import re
import subprocess
import warnings
from collections.abc import Iterable

from datamodel_code_generator import DataModelType, InputFileType, PythonVersion, generate
from ruff import find_ruff_bin

from minutehand.fake import Provider
from minutehand.fake.spec.operation import Operation
from minutehand.fake.spec.schemas import PREFIX, Schemas, choices_of
from minutehand.model.state import Doc

HEADER = (
    "# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.\n"
)
_TYPES = ("bool", "dict", "float", "int", "list", "str")
_LEVELS = 3
"""How deep arguments are typed. Below that, an object is a `dict`."""


def python_names(ids: Iterable[str]) -> dict[str, str]:
    """`issues/create-comment` is `issues_create_comment`, and `chat_postMessage` is `chat_post_message`."""
    names: dict[str, str] = {}
    taken = {"Op"}
    for given in ids:
        stem = "_".join(re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+", given)).lower()[:80]
        name = stem = (
            f"op_{stem}"
            if not stem.isidentifier() or keyword.iskeyword(stem) or stem in _TYPES
            else stem
        )
        while class_name(name) in taken:
            if name == stem:
                name = f"{stem}_{len(names)}"
            else:
                name = f"{name}_x"
        taken.add(class_name(name))
        names[given] = name
    return names


def write_module(provider: Provider) -> dict[str, str]:
    """Only type checkers read the stub, so a run pays nothing for the types."""
    kept = [operation for operation in provider.operations.values() if operation.kept]
    names = python_names(operation.id for operation in kept)
    types = _Types(provider.schemas)
    typed = plain = ""
    for operation in kept:
        name = names[operation.id]
        stem = class_name(names[operation.id])
        types.add(f"{stem}Request", _arguments(operation), _LEVELS)
        types.add(
            f"{stem}Response",
            {"properties": provider.schemas.properties(operation.response()[1] or {})},
            1,
        )
        typed += f"{name}: Op[{stem}Request]\n"
        plain += f"{name} = Op({json.dumps(operation.id)})\n{stem}Request = {stem}Response = dict\n"
    ours = "from minutehand.fake import Op\n"
    imports, _, classes = types.source().partition("\n\n\n")
    return {
        "__init__.py": _formatted(f"{HEADER}\n{ours}\n{plain}", "py"),
        "__init__.pyi": _formatted(f"{HEADER}\n{imports}\n\n{ours}\n{classes}\n\n{typed}", "pyi"),
    }


def class_name(name: str) -> str:
    return name.title().replace("_", "")


def _arguments(operation: Operation) -> Doc:
    body = operation.schemas.resolve(operation.body_schema or {})
    if operation.body_schema is not None and not operation.body_fields:
        whole = {"body": body}
    else:
        whole = {}
    properties = (
        whole | operation.body_fields | {one["name"]: one["schema"] for one in operation.parameters}
    )
    required = [
        *body.get("required", ()),
        *(one["name"] for one in operation.parameters if one.get("required")),
    ]
    return {"properties": properties, "required": required}


class _Types:
    """Schemas cut down to what a type can say, and named by their place, so that the names are stable."""

    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self._named: Doc = {}
        self._by_shape: dict[str, str] = {}

    def add(self, name: str, schema: Doc, levels: int, own_name: bool = True) -> Doc:
        properties = {
            key: self._type(
                part, name + class_name(re.sub(r"[^A-Za-z0-9]+", "_", key))[:40], levels - 1
            )
            for key, part in self._schemas.properties(schema).items()
            if re.fullmatch(r"[\w$@.\[\]:/ -]+", key, re.ASCII)
        }
        required = [key for key in properties if key in schema.get("required", ())]
        shape = {"type": "object"} | (
            {"properties": properties, "required": required} if properties else {}
        )
        while not own_name and (name in self._named or name.endswith(("Request", "Response"))):
            name += "Part"
        if properties:
            first = self._by_shape.setdefault(json.dumps(shape), name)
        else:
            first = name
        if own_name or first == name:
            if first == name:
                self._named[name] = shape
            else:
                self._named[name] = {"$ref": PREFIX + first}
        return {"$ref": PREFIX + first}

    def source(self) -> str:
        document = {"openapi": "3.1.0", "paths": {}, "components": {"schemas": self._named}}
        with warnings.catch_warnings(action="ignore"):
            return str(
                generate(
                    json.dumps(document),
                    input_file_type=InputFileType.OpenAPI,
                    output_model_type=DataModelType.TypingTypedDict,
                    target_python_version=PythonVersion.PY_312,
                    custom_file_header="#",
                    strict_nullable=True,
                    use_closed_typed_dict=False,
                    use_standard_collections=True,
                    use_union_operator=True,
                    disable_future_imports=True,
                    formatters=[],
                )
            ).lstrip("#\n")

    def _type(self, given: Doc, name: str, levels: int) -> Doc:
        schema = self._schemas.resolve(given)
        types = self._schemas.types(given)
        choices: list[Doc] = []
        for kind in sorted(types or (["object"] if "properties" in schema else [])):
            if kind == "array" and levels >= 0:
                items = schema.get("items", {})
                nested = "array" in self._schemas.types(items)
                choices.append(
                    {"type": kind, "items": self._type(items, name, -1 if nested else levels)}
                )
            elif kind == "object" and levels > 0 and self._is_closed(schema):
                choices.append(self.add(name, schema, levels, own_name=False))
            else:
                choices.append({"type": kind})
        if len(choices) == 1:
            return choices[0]
        if choices:
            return {"anyOf": choices}
        return {}

    def _is_closed(self, schema: Doc) -> bool:
        return (
            bool(schema.get("properties"))
            and not schema.get("additionalProperties")
            and not choices_of(schema)
        )


def _formatted(source: str, kind: str) -> str:
    for job in (["check", "--fix", "--select", "I,F401,UP", "--exit-zero", "--quiet"], ["format"]):
        options = [
            "--isolated",
            "--no-cache",
            "--line-length=120",
            "--target-version=py312",
            "--stdin-filename",
            f"module.{kind}",
        ]
        first_party = ["--config", "lint.isort.known-first-party=['minutehand']"]
        command = [find_ruff_bin(), *job, *options, *first_party]
        source = subprocess.run(
            command, input=source, capture_output=True, text=True, check=True
        ).stdout
    return source
