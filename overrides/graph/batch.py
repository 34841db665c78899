"""Many calls in one request. Each stands or falls by itself."""

import json
from dataclasses import replace
from http import HTTPStatus
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Refusal
from minutehand.fake.batches import answer_part
from minutehand.generated import graph as api
from minutehand.model.wire import Request


class PartResponse(TypedDict):
    id: str
    status: int
    headers: NotRequired[dict[str, str]]
    body: NotRequired[object]


class BatchResponse(TypedDict):
    responses: list[PartResponse]


@api.batch
def answer_batch(call: Call, req: api.BatchRequest) -> BatchResponse:
    responses: dict[str, PartResponse] = {}
    succeeded: set[str] = set()
    for part in req["requests"]:
        key = str(part["id"])
        if key in responses:
            raise Refusal("invalid", "Each request needs an id of its own.")
        if succeeded.issuperset(part.get("dependsOn") or ()):
            responses[key] = _answer(call, key, part)
        else:
            responses[key] = _failed_dependency(key)
        if responses[key]["status"] < HTTPStatus.BAD_REQUEST:
            succeeded.add(key)
    return {"responses": list(responses.values())}


def _answer(call: Call, key: str, part: api.BatchRequestRequests) -> PartResponse:
    answer = answer_part(call, _request_for(call, part))
    response: PartResponse = {"id": key, "status": answer.status, "headers": dict(answer.headers)}
    if answer.body:
        response["body"] = json.loads(answer.body)
    return response


def _failed_dependency(key: str) -> PartResponse:
    error = {"code": "FailedDependency", "message": ""}
    return {"id": key, "status": HTTPStatus.FAILED_DEPENDENCY.value, "body": {"error": error}}


def _request_for(call: Call, part: api.BatchRequestRequests) -> Request:
    """The request that one part stands for, with the batch's own token."""
    path, _, query = part["url"].partition("?")
    sent_headers = part.get("headers") or {}
    headers = {name.lower(): str(value) for name, value in sent_headers.items()}
    headers["authorization"] = call.request.headers["authorization"]
    body = part.get("body")
    return replace(
        call.request,
        method=part["method"].upper(),
        path=f"/v1.0/{path.lstrip('/')}",
        query=query,
        headers=headers,
        body=b"" if body is None else json.dumps(body).encode(),
    )
