"""What a list and a read cost over 10,000 messages, schedules or tasks, as a multiple of their cost over 1,000."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.lists import LARGE, ROUNDS, SMALL, START, print_heading, print_row
from minutehand.fake import Fake
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog


class Ask(NamedTuple):
    method: str
    path: str
    """Or SQS's name for an operation."""
    body: object = None


class Case(NamedTuple):
    setup: list[Ask]
    make: Callable[[int], Ask]
    timed: dict[str, Ask]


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
    fields = {"name": f"{QUEUE}/tasks/{n}", "httpRequest": {"url": "http://x/"}}
    return Ask("POST", f"/v2/{QUEUE}/tasks", {"task": fields})


def schedule(n: int) -> Ask:
    return Ask("POST", f"/schedules/{n}", SCHEDULE)


def message(n: int) -> Ask:
    return Ask("POST", "SendMessage", {"QueueUrl": "q", "MessageBody": str(n)})


CASES = {
    "cloud_tasks": Case(
        setup=[Ask("PATCH", f"/v2/{QUEUE}", {})],
        make=task,
        timed={
            "list": Ask("GET", f"/v2/{QUEUE}/tasks"),
            "read": Ask("GET", f"/v2/{QUEUE}/tasks/500"),
        },
    ),
    "scheduler": Case(
        setup=[],
        make=schedule,
        timed={"list": Ask("GET", "/schedules"), "read": Ask("GET", "/schedules/500")},
    ),
    "sqs": Case(
        setup=[Ask("POST", "CreateQueue", {"QueueName": "q"})],
        make=message,
        timed={
            "receive": Ask("POST", "ReceiveMessage", {"QueueUrl": "q", "MaxNumberOfMessages": 10})
        },
    ),
}


def seconds(fake: Fake, ask: Ask) -> float:
    """Make one call, and return the seconds of CPU that it took."""
    method, path, body = ask
    headers = {"authorization": "Bearer token", "content-type": "application/json"}
    if not path.startswith("/"):
        headers["x-amz-target"] = f"AmazonSQS.{path}"
        path = "/"
    content = b"" if body is None else json.dumps(body).encode()
    request = Request(method, "x", path, "", headers, content)
    began = time.process_time()
    response = fake.call(request, START).response
    took = time.process_time() - began
    if not response or response.status != 200:
        raise SystemExit(f"{ask} was turned away: {response}")
    fake.state.take_changes()
    return took


def filled(name: str, size: int) -> Fake:
    fake = Fake(Catalog(Path.cwd()).load(name), State())
    for ask in CASES[name].setup:
        seconds(fake, ask)
    for n in range(size):
        seconds(fake, CASES[name].make(n))
    return fake


def fastest(fake: Fake, ask: Ask) -> float:
    return min(seconds(fake, ask) for _ in range(ROUNDS))


def main() -> None:
    print_heading()
    for name, case in CASES.items():
        small = filled(name, SMALL)
        large = filled(name, LARGE)
        for kind, ask in case.timed.items():
            print_row(name, kind, fastest(small, ask), fastest(large, ask))


if __name__ == "__main__":
    main()
