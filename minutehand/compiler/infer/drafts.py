"""The files that `provider add` starts a provider with. A document's words enter them only as quoted values."""

import json
from typing import Any

import yaml

from minutehand.compiler.infer import service
from minutehand.compiler.infer.find import find
from minutehand.compiler.infer.resources import guess_resources
from minutehand.compiler.infer.shapes import endpoints_of
from minutehand.compiler.module import class_name, python_names
from minutehand.model.state import Doc

DOCUMENT = "document.json"
_HEADER = (
    "# These are guesses from the vendor's document. Correct what is wrong: "
    "the next run reads this file afresh.\n"
)
_NOTES = {
    "hosts": "Calls to these hosts reach the fake.",
    "spec": "Correct the document in an overlay.yaml beside it, then run `minutehand provider build`.",
    "environment": "The agent gets these variables. Any credential that is not empty is accepted.",
    "auth": "Where a credential is looked for, and the operations that need none.",
    "errors": "How a refusal is worded.",
    "reads": "Operations that change nothing, although their method is not GET.",
    "writes": "Operations that change something, although their method is GET.",
    "resources": "What the fake keeps. The usual methods on each `path`, and on the collection above it, are stateful.",
    "single": "One row, with no key.",
    "seeded": "No operation creates these: fill them from a scenario's `records`.",
    "parent": "Its row must exist first.",
    "key": "The field that names a row, and how a new value is made.",
    "stamps": "Fields that are set from the run's clock.",
    "defaults": "What a new row holds unless the request says otherwise.",
    "act": "The fields that checks and approvals read.",
    "envelope": "What stands around the row, or the rows, in a body.",
    "filters": "A list's parameters that choose rows. One that is missing here is reported when it is sent.",
    "ignore": "A list's parameters that choose no rows.",
    "operations": "Others that belong here, or that differ from the rest.",
}
_OVERRIDES = '''"""Rules that the manifest cannot state. Take out each `# ` to try the example."""

# from minutehand.fake import Call, Doc, Refusal
#
# from . import generated as api
#
#
# @api.{name}
# def {name}_with_a_rule(call: Call, request: api.{stem}Request) -> Doc:
#     if {condition}:
#         raise Refusal("conflict", "The service does not allow this.")
#     return call.default()
'''


def draft_manifest(document: Doc, name: str, hosts: list[str]) -> str:
    endpoints = endpoints_of(document)
    resources = guess_resources(endpoints)
    verbs = {
        operation: entry if isinstance(entry, str) else entry["does"]
        for resource in resources.values()
        for operation, entry in resource.get("operations", {}).items()
    }
    stated = [
        (one, verbs[one.id] in ("read", "list", "count"))
        for one in endpoints
        if verbs.get(one.id, "nothing") != "nothing"
    ]
    manifest = {
        "title": document["info"]["title"][:80].strip(),
        "hosts": hosts,
        "spec": DOCUMENT,
        "environment": {f"{name.upper().replace('-', '_')}_TOKEN": f"minutehand-{name}"},
        "auth": service.auth(document, endpoints),
        "errors": service.errors(endpoints, hosts),
        "reads": [one.id for one, reads in stated if reads and one.method != "get"],
        "writes": [one.id for one, reads in stated if not reads and one.method == "get"],
    }
    notes = dict(_NOTES)
    text = _HEADER + _entries({key: value for key, value in manifest.items() if value}, 0, notes)
    if resources:
        text += f"# {notes['resources']}\nresources:\n"
    for key, resource in resources.items():
        text += f"  {_flow(key)}:\n{_entries(resource, 4, notes)}"
    return text


def draft_overrides(document: Doc) -> str:
    endpoints = endpoints_of(document)
    resources = find(endpoints)
    stateful = [
        one
        for verb in ("create", "upsert", "list", "read")
        for found in resources
        for one in found.doing(verb)
    ]
    chosen = [*stateful, *endpoints][0]
    name = python_names(one.id for one in endpoints)[chosen.id]
    texts = [
        field
        for field, shape in chosen.request.fields.items()
        if shape.kind == "string" and field.isidentifier()
    ]
    if texts:
        condition = f'request.get({json.dumps(texts[0])}) == "taken"'
    else:
        condition = "call.now.weekday() == 6"
    return _OVERRIDES.format(name=name, stem=class_name(name), condition=condition)


def _entries(values: Doc, indent: int, notes: dict[str, str]) -> str:
    """A line for each key, and more where that is too long. Each note is taken from `notes`, so it is said once."""
    text = ""
    margin = " " * indent
    for key, value in values.items():
        text += f"{margin}# {notes.pop(key)}\n" if key in notes else ""
        line = f"{margin}{_flow(key)}: {_flow(value)}"
        if len(line) > 120 and isinstance(value, dict):
            text += f"{margin}{_flow(key)}:\n{_entries(value, indent + 2, {})}"
        elif len(line) > 120 and isinstance(value, list):
            text += f"{margin}{_flow(key)}:\n" + "".join(
                f"{margin}  - {_flow(member)}\n" for member in value
            )
        else:
            text += f"{line}\n"
    return text


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    ),
)


def _flow(value: Any) -> str:
    return yaml.dump(
        [value], Dumper=_Dumper, default_flow_style=True, sort_keys=False, width=10**9
    ).strip()[1:-1]
