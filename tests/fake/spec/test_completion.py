import pytest

from minutehand.fake.spec.completion import Completion
from minutehand.fake.spec.schemas import PREFIX, Schemas
from tests.support.fakes import START

NODE = {"$ref": PREFIX + "Node"}


def needing(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def complete(value, schema):
    return Completion(Schemas({"Node": needing(next=NODE)}), {}, START).of(value, schema)


@pytest.mark.parametrize(
    ("schema", "least"),
    [
        ({"type": ["string", "null"]}, None),
        ({"type": "string"}, ""),
        ({"type": "string", "format": "date-time"}, "2026-03-23T09:00:00Z"),
        ({"type": "string", "enum": ["open", "shut"]}, "open"),
        ({"type": "integer", "minimum": 1}, 1),
        ({"type": "integer", "minimum": 1.5}, 2),
        ({"type": "integer", "exclusiveMaximum": -3}, -4),
        ({"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1}, 0.5),
        ({"type": "integer", "maximum": -2}, -2),
        ({"type": "boolean", "default": True}, True),
        ({"type": "array", "minItems": 1, "items": {"type": "number"}}, [0]),
        ({"anyOf": [needing(a={"type": "boolean"}), {"type": "string"}]}, {"a": False}),
        (NODE, {"next": None}),
    ],
)
def test_a_missing_field_gets_the_least_that_its_schema_allows(schema, least):
    assert complete({}, needing(field=schema)) == {"field": least}


def test_the_choice_that_fits_is_completed():
    cat = needing(kind={"enum": ["c"]}, m={"type": "integer"})
    dog = needing(kind={"enum": ["d"]}, w={"type": "integer"})
    assert complete([{"kind": "d"}], {"items": {"anyOf": [cat, dog]}}) == [{"kind": "d", "w": 0}]


def test_none_is_left_out_where_null_is_not_allowed():
    schema = {"properties": {"a": {"type": "string"}, "b": {"type": ["string", "null"]}}}
    assert complete({"a": None, "b": None, "c": None}, schema) == {"b": None, "c": None}
