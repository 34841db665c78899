import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minutehand.compiler.documents import files, load
from minutehand.model.errors import BadFiles

HEAD = "openapi: 3.0.0\npaths: {/a: {get: {}}}\n"


def loaded(folder, text, name="api.yaml"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load(folder / name)


def with_schemas(folder, schemas):
    document = loaded(folder, f"{HEAD}components: {{schemas: {schemas}}}")
    return document.openapi["components"]["schemas"], document.warnings


@pytest.mark.parametrize(
    ("schema", "mended", "warning"),
    [
        (
            "{type: string, enum: [no, 1], default: yes}",
            {"type": "string", "enum": ["no", "1"]},
            "the default",
        ),
        (
            "{type: Integer, minimum: '3', default: '4'}",
            {"type": "integer", "minimum": 3, "default": 4},
            None,
        ),
        (
            "{required: [a, a], properties: {b: {required: true}}}",
            {"required": ["a", "b"], "properties": {"b": {}}},
            None,
        ),
        ("{type: 'null', oneOf: [{}]}", {"nullable": True, "oneOf": [{}]}, None),
        ("{type: money}", {}, "`money` is no type"),
        ("{pattern: '('}", {}, "the pattern"),
        ("{$ref: '#/nowhere'}", {}, "names nothing"),
        ("{$ref: missing.yaml}", {}, "no file `missing.yaml`"),
        ("{$ref: 'https://vendor.invalid/a.json'}", {}, "is not fetched"),
        ("{$ref: '#/components/schemas/A'}", {}, "leads back to itself"),
        ("{allOf: [{$ref: '#/components/schemas/A'}]}", {"allOf": [{}]}, "by way of itself"),
    ],
)
def test_an_invalid_schema_is_mended_with_a_warning_that_names_it(
    tmp_path, schema, mended, warning
):
    schemas, warnings = with_schemas(tmp_path, f"{{A: {schema}}}")
    assert schemas == {"A": mended}
    if warning:
        [text] = warnings
        assert text.startswith("A: ")
        assert warning in text
    else:
        assert warnings == []


def test_operations_get_ids_of_their_own_and_their_undeclared_parameters(tmp_path):
    text = "paths: {'/a/{id}': {get: {operationId: x}, put: {operationId: x}}, /b: {GET: {}}}"
    paths = loaded(tmp_path, text).openapi["paths"]
    assert [operation["operationId"] for item in paths.values() for operation in item.values()] == [
        "x",
        "put_a_by_id",
        "get_b",
    ]
    assert paths["/a/{id}"]["get"]["parameters"][0]["required"]


def test_a_reference_never_leaves_the_documents_folder(tmp_path):
    (tmp_path / "outside.yaml").write_text("type: string")
    inner = tmp_path / "inner"
    inner.mkdir()
    (inner / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    for ref in ("../outside.yaml", "%2E%2E/outside.yaml", tmp_path / "outside.yaml", "link.yaml"):
        with pytest.raises(BadFiles, match="outside the document's folder"):
            with_schemas(inner, f"{{A: {{$ref: '{ref}'}}}}")


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CHAIN = {f"A{n}": {"allOf": [{"$ref": f"#/components/schemas/A{n + 1}"}]} for n in range(2000)}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("api.yaml", BOMB, r"api.yaml:\d+: Aliases repeat"),
        ("api.yaml", "a: &a [*a]", "no finished anchor"),
        ("api.yaml", "a: " + "[" * 5000, "nest(ed deeper|ing depth)"),
        ("api.json", "[" * 200_000, "nested deeper"),
        ("api.json", '{"a":' * 150 + "1" + "}" * 150, "nested deeper"),
        ("api.yaml", f"{HEAD}components: {json.dumps({'schemas': CHAIN})}", "combined deeper"),
        ("api.json", '{\n"a": ,}', "api.json:2: This is not valid JSON"),
        ("api.yaml", "a: 1\n b: [", "api.yaml:2: This is not valid YAML"),
        ("api.yaml", b"a: 1\nb: caf\xe9", "api.yaml:2: This is not UTF-8"),
        ("api.yaml", "", "describes no operations"),
        ("api.yaml", "<html>Sign in</html>", "describes no operations"),
        ("api.yaml", "discoveryVersion: v1", "missing or has the wrong form: 'rootUrl'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, name, text, message):
    with pytest.raises(BadFiles, match=message):
        loaded(tmp_path, text, name)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_document_past_the_size_limit_is_refused(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(files, "MAX_BYTES", 10**6)
    with pytest.raises(BadFiles, match="larger than the limit of 1 MB"):
        loaded(tmp_path, pack(b" " * 2 * 10**6))


def test_line_ends_and_a_byte_order_mark_change_nothing(tmp_path):
    assert loaded(tmp_path, "\ufeff" + HEAD.replace("\n", "\r\n")) == loaded(tmp_path, HEAD)


WORDS = [
    "$ref",
    "name",
    "in",
    "schema",
    "content",
    "type",
    "items",
    "properties",
    "enum",
    "default",
    "allOf",
    "required",
    "200",
    "application/json",
]
JUNK = st.recursive(
    st.sampled_from([None, True, 1, "path", "body", "array", "#/paths", "#"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=4)
    ),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.fixed_dictionaries(
        dict.fromkeys(("parameters", "requestBody", "responses", "servers", "security"), JUNK)
    )
)
def test_an_operation_of_any_shape_is_read(tmp_path_factory, operation):
    document = loaded(
        tmp_path_factory.getbasetemp(), json.dumps({"paths": {"/a": {"post": operation}}})
    )
    assert document.openapi["paths"]["/a"]["post"]["responses"]


@pytest.mark.parametrize(
    "doubling",
    ["{allOf: [@, @]}", "{oneOf: [@, @]}", "{required: [a, b], properties: {a: @, b: @}}"],
)
def test_references_that_double_at_each_step_are_refused_past_a_limit(tmp_path, doubling):
    def chain(length):
        links = (
            f"S{n}: " + doubling.replace("@", f"{{$ref: '#/components/schemas/S{n + 1}'}}")
            for n in range(length)
        )
        return f"{{{', '.join(links)}, S{length}: {{type: string}}}}"

    assert len(with_schemas(tmp_path, chain(10))[0]) == 11
    with pytest.raises(BadFiles, match=r"S0: .* limit of 10,000 schemas"):
        with_schemas(tmp_path, chain(40))


def test_a_parameters_place_is_read_in_any_case_and_an_unknown_one_is_warned_of(tmp_path):
    parameters = "[{name: a, in: ' Query'}, {name: b, in: url}]"
    document = loaded(
        tmp_path, f"openapi: 3.0.0\npaths: {{/a: {{get: {{parameters: {parameters}}}}}}}"
    )
    assert [
        (parameter["name"], parameter["in"])
        for parameter in document.openapi["paths"]["/a"]["get"]["parameters"]
    ] == [("a", "query")]
    assert len(document.warnings) == 1
    assert document.warnings[0].startswith("GET /a: a parameter")
