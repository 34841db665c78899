"""The judge's opinion of requests, which a fake's own validation would never let through to it."""

import pytest

from minutehand.contract.judge import Judge
from minutehand.model.outcome import Outcome
from minutehand.model.wire import Request, Response
from minutehand.router.catalog import Catalog
from tests.contract.desk import DESK, add

PARAMETERS = """
      parameters:
        - {name: X-Team, in: header, required: true, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, maximum: 9}}
        - {name: note, in: query, schema: {type: string, nullable: true}}
        - {name: tag, in: query, schema: {type: string}}"""
HEADERS = {"content-type": "application/json", "x-team": "office"}
TICKET = b'{"title": "Move"}'


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    add(folder, DESK.replace("operationId: createTicket", "operationId: createTicket" + PARAMETERS))
    return Judge(Catalog(folder).load("desk"))


def fault_of_accepting(judge, query="", headers=HEADERS, body=TICKET):
    request = Request("POST", "api.desk.test", "/v1/tickets", query, headers, body)
    response = Response(201, {"content-type": "application/json"}, b'{"id": 1, "title": "Move"}')
    return judge.fault(Outcome(response=response, operation="createTicket"), request)


@pytest.mark.parametrize("query", ["", "limit=9", "note=soon", "tag="])
def test_a_request_that_the_document_allows_may_be_accepted(judge, query):
    assert fault_of_accepting(judge, query) is None


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"headers": {"content-type": "application/json"}}, "it lacks `X-Team`"),
        ({"query": "limit=10"}, "in `limit`"),
        ({"body": b"{}"}, "'title' is a required property"),
        ({"body": b'{"title": 5}'}, "at $.title"),
        ({"body": b"{"}, "Failed to deserialize"),
    ],
)
def test_accepting_a_request_that_the_document_forbids_is_a_fault(judge, parts, reason):
    fault = fault_of_accepting(judge, **parts)
    assert fault.startswith("It accepted a request that the document forbids")
    assert reason in fault


def test_a_request_need_not_have_a_field_whose_named_schema_is_read_only(tmp_path):
    inline = "{type: integer, readOnly: true}"
    document = DESK.replace(inline, '{$ref: "#/components/schemas/Id"}') + f"    Id: {inline}\n"
    add(tmp_path, document)
    assert fault_of_accepting(Judge(Catalog(tmp_path).load("desk"))) is None
