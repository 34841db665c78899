"""A scenario's `records`, stored as rows of the manifest's resources."""

from difflib import get_close_matches
from typing import TYPE_CHECKING

from minutehand.fake.resources import paths
from minutehand.fake.resources.rows import Rows
from minutehand.fake.resources.verbs import Generic
from minutehand.fake.spec.templates import dig
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.moves import AddRecord
from minutehand.model.state import Doc

if TYPE_CHECKING:
    from minutehand.fake.handler.call import Call


def store_record(call: "Call", record: AddRecord) -> Doc:
    """Its values hold the path's parameters too. What a world starts with is nobody's act."""
    resources = call.manifest.resources
    name = next((name for name in resources if name.lower() == record.resource.lower()), None)
    if name is None:
        raise CannotRun(
            f"{call.provider.name} has no resource `{record.resource}`. {suggest(record.resource, resources)}"
        )
    resource = resources[name]
    placing = paths.scope(resource) or (
        [paths.key_parameter(resources[resource.parent])] if resource.parent else []
    )
    _check_spelling(
        call,
        name,
        record.values.keys() - {*placing, paths.key_parameter(resource), resource.key.field},
    )
    within = {
        part: record.values[part]
        for part in placing
        if part in record.values and part != resource.key.field
    }
    key = record.values.get(paths.key_parameter(resource), dig(record.values, resource.key.field))
    call[f"_seeded/{name}"].put("", {})
    return Rows(call, name, within).add(record.values, key, emit=False)


def _check_spelling(call: "Call", resource: str, names: set[str]) -> None:
    """A field that the document lacks may be for an override to read, so only a near miss is refused."""
    if names:
        known = _fields(call, resource)
    else:
        known = set[str]()
    spelt = {name.lower(): name for name in sorted(known)}
    for given in sorted(names - known - call.manifest.resources[resource].defaults.keys()):
        for meant in get_close_matches(given.lower(), spelt, 1, 0.8):
            raise CannotRun(
                f"A row of {resource} has no field `{given}`. Did you mean `{spelt[meant]}`?"
            )


def _fields(call: "Call", resource: str) -> set[str]:
    """The names in its operations' bodies, as deep as an envelope may put a row."""
    provider = call.provider
    names = set[str]()
    operations = [
        provider.operations[str(operation)]
        for (_, operation), handler in provider.defaults.items()
        if isinstance(handler, Generic) and handler.resource == resource
    ]
    level = [
        schema for one in operations for schema in (one.body_schema, one.response()[1]) if schema
    ]
    for _ in range(3):
        distinct = {id(one): one for one in map(provider.schemas.resolve, level)}.values()
        fields = [provider.schemas.properties(one.get("items", one)) for one in distinct]
        names.update(*fields)
        level = [part for one in fields for part in one.values()]
    return names and names | {
        one["name"] for operation in operations for one in operation.parameters
    }
