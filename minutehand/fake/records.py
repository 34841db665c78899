"""A scenario's `records`, for a provider whose overrides keep the rows."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ValidationError

from minutehand.fake.handler.call import Call
from minutehand.fake.handler.hooks import Op
from minutehand.fake.spec.arguments import validate
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.moves import AddRecord
from minutehand.model.state import Doc


def resource_of(call: Call, record: AddRecord, *known: str) -> str:
    name = record.resource.lower()
    if name not in known:
        raise CannotRun(
            f"{call.provider.name} has no resource `{record.resource}`. {suggest(name, known)}"
        )
    return name


def create(call: Call, op: Op[Any], values: Doc) -> Any:
    """Invoke an operation with a scenario's values, which are checked as a request's would be."""
    operation = call.provider.operations[op.id]
    _check_names(values, [*operation.body_fields, *(one["name"] for one in operation.parameters)])
    validate(call.split(operation, values), operation)
    return call.invoke(op, values)


def read_as[M: BaseModel](model: type[M], record: AddRecord) -> M:
    try:
        return model.model_validate(record.values)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "extra_forbidden":
            _check_names(map(str, first["loc"][:1]), model.model_fields)
        fault = f"`{'.'.join(map(str, first['loc']))}`: {first['msg'].removeprefix('Value error, ').rstrip('.')}"
        raise CannotRun(
            f"{fault}. `{record.resource}` takes {', '.join(model.model_fields)}."
        ) from None


def _check_names(given: Iterable[str], known: Iterable[str]) -> None:
    for name in sorted({*given} - {*known}):
        raise CannotRun(f"There is no field `{name}`. {suggest(name, known)}")
