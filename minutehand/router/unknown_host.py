"""The answer for a host that has no fake."""

import json

from minutehand.model.wire import Request, Response


def refusal(request: Request) -> Response:
    """A 403 that says why. Clients give up on it at once, and would retry a 5xx with a back-off."""
    error = (
        f"Minutehand has no fake for {request.host}, "
        "and the agent file does not declare it in `outbound`."
    )
    body = json.dumps({"error": error}).encode()
    return Response(403, {"content-type": "application/json"}, body)
