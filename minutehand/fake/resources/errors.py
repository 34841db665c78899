"""An error in the shape that its own operation declares, for a service whose operations disagree."""

import json
from dataclasses import replace

from minutehand.fake.handler.call import Call
from minutehand.fake.resources.fitting import MISFIT, Fitting
from minutehand.fake.spec.completion import Completion
from minutehand.fake.spec.operation import Operation
from minutehand.model.wire import Response


def fitted_error(call: Call, operation: Operation, response: Response, message: str) -> Response:
    media, schema = operation.response(response.status)
    has_own = any(code[0] in "23" for code in operation.spec.get("responses", ()))
    if not schema or not has_own or "json" not in response.headers["content-type"]:
        return response
    body = json.loads(response.body)
    fitting = Fitting(call.provider.schemas)
    completion = Completion(call.provider.schemas, call.manifest.defaults, call.now)
    fits = (
        fitting.of(one, schema, lambda field: None, keep_all=True)
        for one in (body, [body], message, [message])
    )
    fit = next((one for one in fits if one is not MISFIT), MISFIT)
    if fit is MISFIT:
        whole = completion.blank(schema)
    else:
        whole = completion.of(fit, schema)
    return replace(
        response,
        headers={**response.headers, "content-type": media},
        body=json.dumps(whole).encode(),
    )
