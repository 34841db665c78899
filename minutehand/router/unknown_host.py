"""The answer for a host that has no fake."""

import json

from minutehand.model.wire import Request, Response


def refusal(request: Request) -> Response:
    # Clients retry a 5xx with a back-off, and give up on a 403 at once.
    body = {
        "error": f"Minutehand has no fake for {request.host}, and the agent file does not declare it in `outbound`."
    }
    return Response(403, {"content-type": "application/json"}, json.dumps(body).encode())
