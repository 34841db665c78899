"""A run's model calls, as lines of the OpenAI Batch API."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from minutehand.commands.read import open_run
from minutehand.llm.batch import request_line, response_line
from minutehand.llm.calls import ModelCall
from minutehand.model.events import ModelCallEvent


def model_calls(
    run: str, *, side: str = "agent", responses: bool = False, state: Path | None = None
) -> Iterator[dict[str, Any]]:
    """The requests, as a batch's input; or the `responses`, as its output. `side` may be `all`."""
    with open_run(run, state) as record:
        for event in record.events_of(ModelCallEvent):
            data = event.data
            name = f"{record.path.stem}-{event.seq}"
            if side not in ("all", data["side"]):
                continue
            call = ModelCall.recognise(record.request(event))
            if not call:
                continue
            if responses:
                reply = call.read(record.body(data.get("response_body")))
                created = int(event.at.timestamp())
                line = response_line(name, call, data.get("status"), reply, created)
            else:
                line = request_line(name, call)
            if line:
                yield line
