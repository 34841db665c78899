import gzip
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from openapi_spec_validator import validate

from minutehand.compiler.documents import load
from minutehand.model.errors import BadFiles

SPLIT = {
    "api.yaml": "openapi: 3.1.0\npaths: {/pets: {$ref: paths/pets.yaml}}\ncomponents: {schemas: {Tag: {type: string}}}",
    "paths/pets.yaml": "get: {responses: {200: {content: {application/json: {schema: {$ref: ../Pet.json}}}}}}",
    "Pet.json": '{"properties": {"mother": {"$ref": "#"}, "tag": {"$ref": "api.yaml#/components/schemas/Tag"}}}',
}


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder / next(iter(files))


def valid(source):
    document = load(source).openapi
    validate(document)
    return document


def test_a_document_in_several_files_becomes_one(tmp_path):
    schemas = valid(written(tmp_path, SPLIT))["components"]["schemas"]
    assert schemas == {
        "Tag": {"type": "string"},
        "Pet": {
            "properties": {
                "mother": {"$ref": "#/components/schemas/Pet"},
                "tag": {"$ref": "#/components/schemas/Tag"},
            }
        },
    }


def test_a_url_gives_what_its_files_give(tmp_path):
    path = written(tmp_path, SPLIT)
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            assert load(f"http://127.0.0.1:{server.server_port}/api.yaml") == load(path)
            with pytest.raises(BadFiles, match="404"):
                load(f"http://127.0.0.1:{server.server_port}/other.yaml")
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("servers: [{url: pets.test/v2}]", "https://pets.test/v2"),
        ("servers: [{url: 'localhost:8000/v2'}]", "https://localhost:8000/v2"),
        ("servers: [{url: v2.1/pets}]", "v2.1/pets"),
        ("host: https://pets.test/\nbasePath: /v2", "https://pets.test/v2"),
        ("host: pets.test\nbasePath: v2", "https://pets.test/v2"),
    ],
)
def test_a_server_is_read_as_it_was_meant(tmp_path, typed, url):
    path = written(tmp_path, {"api.yaml": typed + "\npaths: {/pets: {get: {}}}"})
    assert load(path).openapi["servers"] == [{"url": url}]


def test_only_an_exclusive_bound_may_be_true(tmp_path):
    text = "paths: {/pets: {get: {}}}\ndefinitions: {Age: {minimum: 0, exclusiveMinimum: true, maximum: true}}"
    schemas = load(written(tmp_path, {"api.yaml": text})).openapi["components"]["schemas"]
    assert schemas["Age"] == {"minimum": 0, "exclusiveMinimum": True}


def test_swagger_2_becomes_openapi_3(tmp_path):
    text = """
swagger: "2.0"
host: pets.test
basePath: /v2
securityDefinitions: {basic: {type: basic}}
definitions: {Pet: {properties: {name: {type: string, x-nullable: true}}}}
paths:
  /pets:
    post:
      parameters:
        - {in: body, name: pet, required: true, schema: {$ref: "#/definitions/Pet"}}
        - {in: query, name: tags, type: array, items: {type: integer}, collectionFormat: multi}
      responses: {201: {schema: {$ref: "#/definitions/Pet"}}}
    put: {parameters: [{in: formData, name: photo, type: file, required: true}]}
"""
    document = valid(written(tmp_path, {"api.yaml": text}))
    post, put = document["paths"]["/pets"].values()
    pet = {"application/json": {"schema": {"$ref": "#/components/schemas/Pet"}}}
    assert document["servers"] == [{"url": "https://pets.test/v2"}]
    assert post["requestBody"]["content"] == post["responses"]["201"]["content"] == pet
    assert post["parameters"][0]["schema"] == {"type": "array", "items": {"type": "integer"}}
    assert put["requestBody"]["content"]["multipart/form-data"]["schema"]["required"] == ["photo"]
    assert document["components"]["schemas"]["Pet"]["properties"]["name"]["nullable"]


def test_a_discovery_document_has_flat_paths_and_upload_paths(tmp_path):
    method = {
        "id": "box.files.update",
        "httpMethod": "PATCH",
        "path": "v1/{+name}",
        "flatPath": "v1/boxes/{boxesId}/files/{filesId}",
        "parameters": {
            "name": {"location": "path", "type": "string"},
            "sizes": {"location": "query", "type": "integer", "repeated": True, "minimum": "1"},
        },
        "response": {"$ref": "File"},
        "mediaUpload": {"protocols": {"simple": {"path": "/upload/box/v1/{+name}"}}},
    }
    root = {"discoveryVersion": "v1", "rootUrl": "https://box.test/", "servicePath": "box/"}
    root |= {
        "resources": {"files": {"methods": {"update": method}}},
        "schemas": {"File": {"type": "any"}},
    }
    paths = valid(written(tmp_path, {"box.json": root}))["paths"]
    assert {path: item["patch"]["operationId"] for path, item in paths.items()} == {
        "/box/v1/boxes/{boxesId}/files/{filesId}": "box.files.update",
        "/upload/box/v1/boxes/{boxesId}/files/{filesId}": "box.files.update.upload",
    }
    parameters = next(iter(paths.values()))["patch"]["parameters"]
    assert [parameter["name"] for parameter in parameters] == ["boxesId", "filesId", "sizes"]
    assert parameters[2]["schema"] == {"type": "array", "items": {"type": "integer", "minimum": 1}}


def botocore(folder, protocol):
    members = {"Name": {"shape": "Text", "location": "uri"}} if protocol == "rest-json" else {}
    model = {
        "metadata": {
            "protocol": protocol,
            "endpointPrefix": "jobs",
            "targetPrefix": "Jobs",
            "jsonVersion": "1.0",
        },
        "operations": {
            "PutJob": {
                "http": {"method": "POST", "requestUri": "/jobs/{Name}"},
                "input": {"shape": "In"},
            }
        },
        "shapes": {
            "In": {
                "type": "structure",
                "members": members | {"Note": {"shape": "Text"}},
                "required": ["Note"],
            },
            "Text": {"type": "string", "max": 9},
        },
    }
    (folder / "service-2.json.gz").write_bytes(gzip.compress(json.dumps(model).encode()))
    return folder / "service-2.json.gz"


@pytest.mark.parametrize(
    ("protocol", "path", "header"),
    [("rest-json", "/jobs/{Name}", None), ("json", "/Jobs.PutJob", "X-Amz-Target")],
)
def test_a_botocore_model_is_routed_as_its_protocol_says(tmp_path, protocol, path, header):
    document = valid(botocore(tmp_path, protocol))
    assert (list(document["paths"]), document.get("x-routed-by")) == ([path], header)
    assert document["components"]["schemas"]["In"]["properties"] == {
        "Note": {"type": "string", "maxLength": 9}
    }
    assert load(written(tmp_path, {"again.json": document})).openapi == document


def test_a_botocore_model_that_speaks_xml_is_refused(tmp_path):
    with pytest.raises(BadFiles, match="speaks `rest-xml`"):
        load(botocore(tmp_path, "rest-xml"))
