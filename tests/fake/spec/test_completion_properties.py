"""Random schemas, whose completed answers a validator must accept."""

from copy import deepcopy

import jsonschema_rs
from hypothesis import given, settings
from hypothesis import strategies as st

from minutehand.fake.spec.completion import Completion
from minutehand.fake.spec.schemas import Schemas
from tests.support.fakes import START

quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)

COMPLETION = Completion(Schemas({}), {}, START)
FORMATS = ["date", "date-time", "email", "uri", "uuid", "ipv4", "ipv6", "time", "duration"]
PATTERNS = [r"^[A-Z]\d+$", r"^(ab|c)+-\w*$"]


def schema_of(kind, **keywords):
    return st.fixed_dictionaries({"type": st.just(kind)}, optional=keywords)


scalars = st.one_of(
    schema_of("boolean"),
    schema_of(["string", "null"]),
    schema_of("string", format=st.sampled_from(FORMATS)),
    schema_of("string", pattern=st.sampled_from(PATTERNS), minLength=st.integers(0, 9)),
    schema_of("string", enum=st.just(["open", "shut"])),
    schema_of("integer", minimum=st.integers(-5, 5), exclusiveMaximum=st.integers(6, 9)),
    schema_of("number", exclusiveMinimum=st.floats(-5, -3), maximum=st.floats(-2.5, 5)),
)


@st.composite
def objects_of(draw, parts):
    properties = draw(st.dictionaries(st.sampled_from("abc"), parts, min_size=1))
    required = draw(st.lists(st.sampled_from(sorted(properties)), unique=True))
    return {"type": "object", "properties": properties, "required": required}


def containers(parts):
    arrays = schema_of("array", items=parts, minItems=st.integers(0, 2))
    choices = st.fixed_dictionaries({"anyOf": st.lists(parts, min_size=1, max_size=2)})
    return st.one_of(objects_of(parts), arrays, choices)


schemas = st.recursive(scalars, containers, max_leaves=6)


@st.composite
def sparse_answers(draw):
    """An object's schema, and an answer with some of its fields, of which some are None."""
    schema = draw(objects_of(schemas))
    answer = {}
    for name, part in schema["properties"].items():
        if draw(st.booleans()):
            answer[name] = draw(st.sampled_from([COMPLETION.blank(part), None]))
    return schema, answer


def check(value, schema):
    jsonschema_rs.Draft202012Validator(schema, validate_formats=True).validate(value)


@quick
@given(schemas)
def test_a_blank_is_valid(schema):
    check(COMPLETION.blank(schema), schema)


@quick
@given(sparse_answers())
def test_a_completed_answer_is_valid_and_keeps_what_the_handler_gave(case):
    schema, answer = case
    before = deepcopy(answer)
    completed = COMPLETION.of(answer, schema)

    check(completed, schema)
    assert answer == before
    assert COMPLETION.of(completed, schema) == completed
    for name, value in answer.items():
        if value is not None:
            assert completed[name] == value
