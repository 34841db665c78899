"""Many calls in one request. Each stands or falls by itself."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.batches import answer_part
from minutehand.generated import graph as api


@api.batch
def batch(call: Call, req: Mapping[str, Any]) -> Doc:
    answers: dict[str, Doc] = {}
    for one in req["requests"]:
        key, (path, _, query) = str(one["id"]), one["url"].partition("?")
        headers = {name.lower(): str(value) for name, value in (one.get("headers") or {}).items()}
        headers["authorization"] = call.request.headers["authorization"]
        if one.get("body") is None:
            body = b""
        else:
            body = json.dumps(one["body"]).encode()
        target = {
            "method": one["method"].upper(),
            "path": f"/v1.0/{path.lstrip('/')}",
            "query": query,
        }
        request = replace(call.request, headers=headers, body=body, **target)
        if key in answers:
            raise Refusal("invalid", "Each request needs an id of its own.")
        if any(
            answers.get(other, {"status": 424})["status"] >= 400
            for other in one.get("dependsOn") or ()
        ):
            answers[key] = {
                "id": key,
                "status": 424,
                "body": {"error": {"code": "FailedDependency", "message": ""}},
            }
            continue
        answer = answer_part(call, request)
        answers[key] = {"id": key, "status": answer.status, "headers": dict(answer.headers)}
        answers[key] |= {"body": json.loads(answer.body)} if answer.body else {}
    return {"responses": list(answers.values())}
