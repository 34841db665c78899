"""Answers `minutehand.agent`. A read changes nothing, so it is no event."""

import json
from collections.abc import Awaitable
from typing import Any

from minutehand.engine.session import Session
from minutehand.fake.spec.schemas import load_json
from minutehand.files.scenario.memory import STORE_PATH
from minutehand.model.state import Change
from minutehand.model.wire import Request, Response
from minutehand.world.memory import Memory, moment_of


class StoreRoute:
    """Takes the requests to the store's path. Each value travels as JSON text."""

    def __init__(self, session: Session, memory: Memory) -> None:
        self._session = session
        self._memory = memory

    def route(self, request: Request) -> Awaitable[Response] | None:
        if request.path != STORE_PATH:
            return None
        return self._answer(request)

    async def _answer(self, request: Request) -> Response:
        try:
            result = self._carry_out(json.loads(request.body))
            return Response(200, body=json.dumps(result).encode())
        except (ValueError, TypeError, RecursionError) as error:
            return Response(400, body=str(error).encode(errors="replace"))

    def _carry_out(self, order: Any) -> Any:
        if isinstance(order, dict) and order.get("op") in ("get", "scan", "write"):
            self._memory.mark_used()
        match order:
            case {"op": "get", "collection": str(collection), "key": str(key)}:
                return self._get(collection, key)
            case {"op": "scan", "collection": str(collection), "key": str(prefix)}:
                return self._scan(collection, prefix)
            case {"op": "write", "writes": list(writes)}:
                self._write(writes)
            case {"op": "wake", "at": at}:
                moment = moment_of(at)
                with self._session.acting():
                    self._memory.wake_at(moment)
            case {"op": "clear"}:
                with self._session.acting():
                    self._memory.clear_wakes()
            case _:
                raise ValueError("The store does not know this request.")
        return None

    def _get(self, collection: str, key: str) -> str | None:
        doc = self._memory.get(collection, key)
        if not doc:
            return None
        return json.dumps(doc["value"])

    def _scan(self, collection: str, prefix: str) -> list[tuple[str, str]]:
        rows = self._memory.rows(collection)
        return [(key, json.dumps(doc["value"])) for key, doc in rows if key.startswith(prefix)]

    def _write(self, writes: list[Any]) -> None:
        """Each write is a collection, a key, and a value or None to delete. All are read before any is made."""
        changes = []
        for collection, key, text in writes:
            doc = None
            if text:
                doc = {"value": load_json(str(text).encode())}
            changes.append(Change(str(collection), str(key), doc))
        with self._session.acting():
            self._memory.write(changes)
