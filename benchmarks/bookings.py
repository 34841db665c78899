"""What a list and a read cost over 10,000 messages, schedules or tasks, as a multiple of their cost over 1,000."""

import json
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.lists import LARGE, ROUNDS, SMALL, START
from minutehand.fake import Fake
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog

type Ask = tuple[str, str, object]
"""A method, a path or SQS's name for an operation, and a body."""

QUEUE = "projects/p/locations/l/queues/q"
SCHEDULE = {
    "ScheduleExpression": "rate(1 day)",
    "FlexibleTimeWindow": {"Mode": "OFF"},
    "Target": {
        "Arn": "arn:aws:sqs:us-east-1:123456789012:q",
        "RoleArn": "arn:aws:iam::123456789012:role/r",
    },
}


def task(n: int) -> Ask:
    return (
        "POST",
        f"/v2/{QUEUE}/tasks",
        {"task": {"name": f"{QUEUE}/tasks/{n}", "httpRequest": {"url": "http://x/"}}},
    )


CASES: dict[str, tuple[list[Ask], Callable[[int], Ask], dict[str, Ask]]] = {
    "cloud_tasks": (
        [("PATCH", f"/v2/{QUEUE}", {})],
        task,
        {
            "list": ("GET", f"/v2/{QUEUE}/tasks", None),
            "read": ("GET", f"/v2/{QUEUE}/tasks/500", None),
        },
    ),
    "scheduler": (
        [],
        lambda n: ("POST", f"/schedules/{n}", SCHEDULE),
        {"list": ("GET", "/schedules", None), "read": ("GET", "/schedules/500", None)},
    ),
    "sqs": (
        [("POST", "CreateQueue", {"QueueName": "q"})],
        lambda n: ("POST", "SendMessage", {"QueueUrl": "q", "MessageBody": str(n)}),
        {"receive": ("POST", "ReceiveMessage", {"QueueUrl": "q", "MaxNumberOfMessages": 10})},
    ),
}


def seconds(fake: Fake, ask: Ask) -> float:
    """Of CPU, for one call."""
    method, path, body = ask
    headers = {"authorization": "Bearer token", "content-type": "application/json"}
    if not path.startswith("/"):
        path, headers["x-amz-target"] = "/", f"AmazonSQS.{path}"
    request = Request(
        method, "x", path, "", headers, b"" if body is None else json.dumps(body).encode()
    )
    began = time.process_time()
    response = fake.call(request, START).response
    took = time.process_time() - began
    if not response or response.status != 200:
        raise SystemExit(f"{ask} was turned away: {response}")
    fake.state.take_changes()
    return took


def main() -> None:
    print(f"{'':20}{SMALL:>9,}{LARGE:>12,}    ratio")
    for name, (opening, make, asks) in CASES.items():
        fakes = [Fake(Catalog(Path.cwd()).load(name), State()) for _ in range(2)]
        for fake, size in zip(fakes, (SMALL, LARGE), strict=True):
            for ask in (*opening, *map(make, range(size))):
                seconds(fake, ask)
        for kind, ask in asks.items():
            small, large = (min(seconds(fake, ask) for _ in range(ROUNDS)) for fake in fakes)
            print(
                f"{name:12}{kind:8}{small * 1000:6.2f} ms{large * 1000:9.2f} ms{large / small:9.1f}"
            )


if __name__ == "__main__":
    main()
