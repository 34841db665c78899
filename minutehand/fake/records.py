"""A scenario's `records`, for a provider whose overrides keep the rows."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ValidationError

from minutehand.fake.handler.call import Call, Op
from minutehand.fake.spec.arguments import validate
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.moves import AddRecord
from minutehand.model.state import Doc


def resource_of(call: Call, record: AddRecord, *known: str) -> str:
    """Return which of the known resources a record is for, or raise `CannotRun`."""
    name = record.resource.lower()
    if name not in known:
        fix = suggest(name, known)
        raise CannotRun(f"{call.provider.name} has no resource `{record.resource}`. {fix}")
    return name


def create(call: Call, op: Op[Any], values: Doc) -> Any:
    """Invoke an operation with a scenario's values, which are checked as a request's would be."""
    operation = call.provider.operations[op.id]
    known = [*operation.body_fields, *operation.parameter_schemas]
    unknown = sorted(values.keys() - known)
    if unknown:
        raise _no_such_field(unknown[0], known)
    validate(call.split(operation, values), operation)
    return call.invoke(op, values)


def read_as[M: BaseModel](model: type[M], record: AddRecord) -> M:
    """Read a record's values into a model, or raise `CannotRun` about the first that is wrong."""
    try:
        return model.model_validate(record.values)
    except ValidationError as error:
        first = error.errors()[0]
    steps = [str(step) for step in first["loc"]]
    if first["type"] == "extra_forbidden" and steps[0] not in model.model_fields:
        raise _no_such_field(steps[0], model.model_fields)
    complaint = first["msg"].removeprefix("Value error, ").rstrip(".")
    fields = ", ".join(model.model_fields)
    raise CannotRun(f"`{'.'.join(steps)}`: {complaint}. `{record.resource}` takes {fields}.")


def _no_such_field(name: str, known: Iterable[str]) -> CannotRun:
    return CannotRun(f"There is no field `{name}`. {suggest(name, known)}")
