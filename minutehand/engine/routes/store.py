"""Answers `minutehand.agent`. A read changes nothing, so it is no event."""

import json
from collections.abc import Awaitable
from typing import Any

from minutehand.engine.session import Stage
from minutehand.fake.spec.schemas import load_json
from minutehand.files.scenario.memory import STORE_PATH
from minutehand.model.state import Change
from minutehand.model.wire import Request, Response
from minutehand.world.memory import moment_of


class StoreRoute:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._memory = stage.world.memory
        stage.gateway.routes.append(self._route)

    def _route(self, request: Request) -> Awaitable[Response] | None:
        if request.path == STORE_PATH:
            return self._answer(request)
        return None

    async def _answer(self, request: Request) -> Response:
        try:
            return Response(
                200, body=json.dumps(self._carry_out(json.loads(request.body))).encode()
            )
        except (ValueError, TypeError, RecursionError) as error:
            return Response(400, body=str(error).encode(errors="replace"))

    def _carry_out(self, order: Any) -> Any:
        memory = self._memory
        memory.used |= isinstance(order, dict) and order.get("op") in ("get", "scan", "write")
        match order:
            case {"op": "get", "collection": str(collection), "key": str(key)}:
                doc = memory.get(collection, key)
                return doc and json.dumps(doc["value"])
            case {"op": "scan", "collection": str(collection), "key": str(prefix)}:
                return [
                    (key, json.dumps(doc["value"]))
                    for key, doc in memory.rows(collection)
                    if key.startswith(prefix)
                ]
            case {"op": "write", "writes": list(writes)}:
                changes = [
                    Change(str(name), str(key), text and {"value": load_json(str(text).encode())})
                    for name, key, text in writes
                ]
                with self._stage.acting():
                    return memory.write(changes)
            case {"op": "wake", "at": at}:
                moment = moment_of(at)
                with self._stage.acting():
                    return memory.wake_at(moment)
            case {"op": "clear"}:
                with self._stage.acting():
                    return memory.clear_wakes()
        raise ValueError("The store does not know this request.")
