"""The typed module of a slim document: each operation's `Op`, its arguments, and its answer.

Python names are made from ASCII letters and digits alone. All else from the document is written as
string literals.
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
_BUILT_IN_TYPES = ("bool", "dict", "float", "int", "list", "str")
_SCALARS = {"boolean": "bool", "integer": "int", "number": "float", "string": "str"}
_FIELD_NAME = re.compile(r"[\w$@.\[\]:/ -]+", re.ASCII)
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_LONGEST_NAME = 80
_LONGEST_PART = 40
_LEVELS = 3
"""How deep arguments, and the parts of an answer that have no name, are typed."""

_OP_IMPORT = "from minutehand.fake import Op\n"
_STUB_IMPORTS = """\
from collections.abc import Mapping, Sequence
from typing import Any, Never, TypedDict
"""
_ANY_DOC = """\
# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]
"""
_RESERVED = ("Any", "AnyDoc", "Mapping", "Never", "NotRequired", "Op", "Sequence", "TypedDict")


def python_names(ids: Iterable[str]) -> dict[str, str]:
    """Give each operation's id a Python name that no other has.

    `issues/create-comment` is `issues_create_comment`, and `chat_postMessage` is `chat_post_message`.
    """
    names: dict[str, str] = {}
    taken = {"Op"}
    for operation_id in ids:
        name = "_".join(_WORD.findall(operation_id)).lower()[:_LONGEST_NAME]
        if not name.isidentifier() or keyword.iskeyword(name) or name in _BUILT_IN_TYPES:
            name = f"op_{name}"
        if class_name(name) in taken:
            name = f"{name}_{len(names)}"
        while class_name(name) in taken:
            name += "_x"
        taken.add(class_name(name))
        names[operation_id] = name
    return names


def class_name(name: str) -> str:
    return name.title().replace("_", "")


def write_module(provider: Provider) -> dict[str, str]:
    """Return the text of the module and of its stub, by file name.

    Only type checkers read the stub. In the module every type is `dict`, so a run pays nothing.
    """
    kept = [operation for operation in provider.operations.values() if operation.kept]
    names = python_names(operation.id for operation in kept)

    requests = _RequestTypes(provider.schemas)
    declarations = ""
    definitions = ""
    responses: dict[str, Doc] = {}
    for operation in kept:
        name = names[operation.id]
        stem = class_name(name)
        requests.add(f"{stem}Request", _arguments_schema(operation))
        _, schema = operation.response()
        responses[f"{stem}Response"] = schema or {}
        declarations += f"{name}: Op[{stem}Request]\n"
        definitions += f"{name} = Op({json.dumps(operation.id)})\n"
        definitions += f"{stem}Request = {stem}Response = dict\n"

    answers = _AnswerTypes(provider.schemas, taken=[*requests.names(), *responses])
    for name, schema in responses.items():
        answers.add(name, schema)
    imports, _, request_classes = requests.source().partition("\n\n\n")
    answer_classes = answers.source()

    parts = [name for name in requests.names() if not name.endswith("Request")]
    for name in sorted([*parts, *answers.parts]):
        definitions += f"{name} = dict\n"

    module = [HEADER, _OP_IMPORT, definitions]
    stub = [HEADER, imports, _STUB_IMPORTS, _OP_IMPORT, _ANY_DOC]
    stub += [request_classes, answer_classes, declarations]
    return {
        "__init__.py": _formatted("\n".join(module), "py"),
        "__init__.pyi": _formatted("\n".join(stub), "pyi"),
    }


def _arguments_schema(operation: Operation) -> Doc:
    """The schema of a handler's second argument: the parameters, laid over the body's fields."""
    body = operation.schemas.resolve(operation.body_schema or {})
    properties = dict(operation.body_fields)
    if operation.body_schema is not None and not operation.body_fields:
        properties["body"] = body
    required = list(body.get("required", ()))
    for parameter in operation.parameters:
        properties[parameter["name"]] = parameter["schema"]
        if parameter.get("required"):
            required.append(parameter["name"])
    return {"properties": properties, "required": required}


def _part_name(owner: str, field: str) -> str:
    """The name of the type of an object's field."""
    return owner + class_name(re.sub(r"[^A-Za-z0-9]+", "_", field))[:_LONGEST_PART]


def _types_of(schemas: Schemas, schema: Doc) -> list[str]:
    types = schemas.types(schema)
    if not types and "properties" in schemas.resolve(schema):
        return ["object"]
    return sorted(types)


class _RequestTypes:
    """Schemas of arguments, cut down to what a type can say.

    They are named by their place, so that the names are stable.
    """

    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self._named: dict[str, Doc] = {}
        self._name_of_shape: dict[str, str] = {}

    def add(self, name: str, schema: Doc) -> None:
        """Define a type of exactly this name. It is an alias if an earlier one has its shape."""
        shape = self._shape(name, schema, _LEVELS)
        first = self._first_with(shape, name)
        self._named[name] = shape if first == name else {"$ref": PREFIX + first}

    def names(self) -> list[str]:
        return list(self._named)

    def source(self) -> str:
        document = {"openapi": "3.1.0", "paths": {}, "components": {"schemas": self._named}}
        with warnings.catch_warnings(action="ignore"):
            source = generate(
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
        return str(source).lstrip("#\n")

    def _add_part(self, name: str, schema: Doc, levels: int) -> Doc:
        """Return a reference to a nested object's type, which is defined if its shape is new."""
        shape = self._shape(name, schema, levels)
        while name in self._named or name.endswith(("Request", "Response")):
            name += "Part"
        first = self._first_with(shape, name)
        if first == name:
            self._named[name] = shape
        return {"$ref": PREFIX + first}

    def _shape(self, name: str, schema: Doc, levels: int) -> Doc:
        properties = {}
        for field, part in self._schemas.properties(schema).items():
            if _FIELD_NAME.fullmatch(field):
                properties[field] = self._type(part, _part_name(name, field), levels - 1)
        if not properties:
            return {"type": "object"}
        required = [field for field in properties if field in schema.get("required", ())]
        return {"type": "object", "properties": properties, "required": required}

    def _first_with(self, shape: Doc, name: str) -> str:
        if "properties" not in shape:
            return name
        return self._name_of_shape.setdefault(json.dumps(shape), name)

    def _type(self, schema: Doc, name: str, levels: int) -> Doc:
        schema = self._schemas.resolve(schema)
        choices: list[Doc] = []
        for kind in _types_of(self._schemas, schema):
            if kind == "array" and levels >= 0:
                items = schema.get("items", {})
                # A list may hold itself, so lists of lists are followed only once.
                inner_levels = -1 if "array" in self._schemas.types(items) else levels
                choices.append({"type": kind, "items": self._type(items, name, inner_levels)})
            elif kind == "object" and levels > 0 and self._is_closed(schema):
                choices.append(self._add_part(name, schema, levels))
            else:
                choices.append({"type": kind})
        if len(choices) == 1:
            return choices[0]
        if choices:
            return {"anyOf": choices}
        return {}

    def _is_closed(self, schema: Doc) -> bool:
        if schema.get("additionalProperties") or choices_of(schema):
            return False
        return bool(schema.get("properties"))


class _AnswerTypes:
    """The types of answers: one for each response, and one for each object that it leads to.

    Every field may be left out or be None, because the fake completes a sparse answer. The source
    is written here, as no schema can say that a part may also be a document of unknown shape.
    """

    def __init__(self, schemas: Schemas, taken: Iterable[str]) -> None:
        self.parts: list[str] = []
        """The names of the types that are not responses."""
        self._schemas = schemas
        self._taken = {*_RESERVED, *taken}
        self._name_of_reference: dict[str, str] = {}
        self._aliases: list[str] = []
        self._classes: list[tuple[str, Doc, int]] = []
        """Each one's name and schema, and how many levels of it to type."""

    def add(self, name: str, schema: Doc) -> None:
        """Define the type of a response, with exactly this name."""
        if not self._schemas.properties(schema):
            is_list = "array" in self._schemas.types(schema)
            annotation = self._annotation(schema, f"{name}Item", _LEVELS) if is_list else "Any"
            self._aliases.append(f"type {name} = {annotation}\n")
        elif "$ref" in schema:
            self._aliases.append(f"type {name} = {self._class_for(schema, name, _LEVELS)}\n")
        else:
            self._classes.append((name, schema, _LEVELS))

    def source(self) -> str:
        # Writing a class adds those of its fields to the list, so a long chain needs no recursion.
        classes = [self._class_source(*waiting) for waiting in self._classes]
        return "\n".join([*classes, "".join(self._aliases)])

    def _class_source(self, name: str, schema: Doc, levels: int) -> str:
        fields = {}
        for field, parts in self._fields(schema).items():
            if _FIELD_NAME.fullmatch(field):
                annotation = self._union(parts, _part_name(name, field), levels - 1)
                fields[field] = annotation if annotation == "Any" else f"{annotation} | None"
        if fields and all(map(_can_be_attribute, fields)):
            lines = [f"    {field}: {annotation}\n" for field, annotation in fields.items()]
            return f"class {name}(TypedDict, total=False):\n{''.join(lines)}"
        pairs = [f"{json.dumps(field)}: {annotation}" for field, annotation in fields.items()]
        return f'{name} = TypedDict("{name}", {{{", ".join(pairs)}}}, total=False)\n'

    def _fields(self, schema: Doc) -> dict[str, list[Doc]]:
        """Each field of an object or of its choices, with all the schemas that they give it."""
        schema = self._schemas.resolve(schema)
        fields = {field: [part] for field, part in schema.get("properties", {}).items()}
        for choice in choices_of(schema):
            for field, part in self._schemas.properties(choice).items():
                if part not in fields.setdefault(field, []):
                    fields[field].append(part)
        return fields

    def _union(self, choices: list[Doc], name: str, levels: int) -> str:
        members: dict[str, None] = {}
        for choice in choices:
            if self._schemas.types(choice) != {"null"}:
                members[self._annotation(choice, name, levels)] = None
        if not members or "Any" in members:
            return "Any"
        return " | ".join(members)

    def _annotation(self, schema: Doc, name: str, levels: int) -> str:
        """The type of a value, apart from None. `name` is for an object that has none of its own."""
        resolved = self._schemas.resolve(schema)
        if levels < -_LEVELS:  # A list or a choice may hold itself.
            return "Any"
        if choices_of(resolved) and "properties" not in resolved:
            return self._union(choices_of(resolved), name, levels - 1)
        members = []
        for kind in _types_of(self._schemas, resolved):
            if kind in _SCALARS:
                members.append(_SCALARS[kind])
            elif kind == "array":
                item = self._annotation(resolved.get("items", {}), name, levels - 1)
                members.append(f"Sequence[{item}]")
            elif kind == "object":
                members.append(self._object_annotation(schema, name, levels))
        return " | ".join(members) or "Any"

    def _object_annotation(self, schema: Doc, name: str, levels: int) -> str:
        resolved = self._schemas.resolve(schema)
        if not resolved.get("properties") or ("$ref" not in schema and levels < 0):
            return "Mapping[str, Any]"
        others = "Mapping[str, Any]" if resolved.get("additionalProperties") else "AnyDoc"
        return f"{self._class_for(schema, name, levels)} | {others}"

    def _class_for(self, schema: Doc, name: str, levels: int) -> str:
        """The name of an object's class. A named schema has one class, wherever it is used."""
        reference = schema.get("$ref")
        if not reference:
            return self._new_class(name, schema, levels)
        if reference not in self._name_of_reference:
            name = _schema_name(reference)
            self._name_of_reference[reference] = self._new_class(name, schema, _LEVELS)
        return self._name_of_reference[reference]

    def _new_class(self, stem: str, schema: Doc, levels: int) -> str:
        name = stem
        number = 1
        while name in self._taken or keyword.iskeyword(name):
            number += 1
            name = f"{stem}{number}"
        self._taken.add(name)
        self.parts.append(name)
        self._classes.append((name, schema, levels))
        return name


def _schema_name(reference: str) -> str:
    """`issue-comment` is `IssueComment`, and `microsoft.graph.chatMessage` is `ChatMessage`."""
    words = re.findall(r"[A-Za-z0-9]+", reference.removeprefix(PREFIX).rpartition(".")[2])
    name = "".join(word[0].upper() + word[1:] for word in words)[:_LONGEST_NAME]
    return name if name.isidentifier() else f"Schema{name}"


def _can_be_attribute(field: str) -> bool:
    """Whether a class body may name a field, without hiding a type from the fields after it."""
    if keyword.iskeyword(field) or field in _BUILT_IN_TYPES or field.startswith("__"):
        return False
    return field.isidentifier() and not field[0].isupper()


def _formatted(source: str, extension: str) -> str:
    options = [
        "--isolated",
        "--no-cache",
        "--line-length=120",
        "--target-version=py312",
        f"--stdin-filename=module.{extension}",
        "--config=lint.isort.known-first-party=['minutehand']",
    ]
    tidy = ["check", "--fix", "--select=I,F401,UP,PYI016", "--ignore=UP013"]
    for job in ([*tidy, "--exit-zero", "--quiet"], ["format"]):
        command = [find_ruff_bin(), *job, *options]
        ran = subprocess.run(command, input=source, capture_output=True, text=True, check=True)
        source = ran.stdout
    return source
