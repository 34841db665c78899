from datetime import timedelta

import pytest
from google.api_core.exceptions import BadRequest, Conflict, MethodNotImplemented, NotFound
from google.cloud.tasks_v2 import CloudTasksClient, HttpMethod, Queue, Task
from google.cloud.tasks_v2.services.cloud_tasks.transports import CloudTasksGrpcTransport
from google.oauth2.credentials import Credentials

from minutehand.model.acts import Booked, Unbooked

PLACE = "projects/p/locations/europe-west1"
QUEUE = f"{PLACE}/queues/work"


@pytest.fixture
def world(cloud):
    return cloud("cloud_tasks")


@pytest.fixture(params=["rest", "grpc"])
def client(request, world):
    if request.param == "rest":
        client = CloudTasksClient(credentials=Credentials("test"), transport="rest")
    else:
        client = CloudTasksClient(transport=CloudTasksGrpcTransport(channel=world))
    client.create_queue(parent=PLACE, queue={"name": QUEUE})
    return client


def add(client, name, **task):
    request = {"url": "http://localhost:8080/run", "http_method": HttpMethod.PUT, "body": b"\xff{}"}
    return client.create_task(
        parent=QUEUE, task={"name": f"{QUEUE}/tasks/{name}", "http_request": request} | task
    )


def test_a_task_is_booked_shown_and_refused_by_googles_rules(world, client):
    due = world.now + timedelta(days=30)
    task = add(client, "chase", schedule_time=due)
    assert (task.schedule_time, task.dispatch_deadline, task.http_request.body) == (
        due,
        timedelta(minutes=10),
        b"",
    )
    assert [act.due for act in world.take(Booked)] == [due]
    full = client.get_task(
        request={"name": task.name, "response_view": Task.View.FULL}
    ).http_request
    assert (full.body, full.http_method) == (b"\xff{}", HttpMethod.PUT)
    with world.refuses(BadRequest, "no more than 720h", "rule"):
        add(client, "far", schedule_time=due + timedelta(seconds=1))
    with world.refuses(BadRequest, "task ID", "rule"):
        add(client, "1711184400.000100")
    with world.refuses(BadRequest, "15s, 30m", "rule"):
        add(client, "slow", dispatch_deadline=timedelta(hours=1))
    with world.refuses(BadRequest, "HTTP does not allow", "schema"):
        add(
            client,
            "split",
            http_request={"url": "http://localhost/", "headers": {"a": "b\r\nc: d"}},
        )
    with world.refuses(BadRequest, "must be formatted", "schema"):
        client.create_task(
            parent=QUEUE, task={"name": f"{QUEUE.replace('/p/', '/123/')}/tasks/chase"}
        )
    with world.refuses(Conflict, "already exists", "harmless"):
        add(client, "chase")
    client.delete_task(name=task.name)
    assert (len(world.take(Unbooked)), world.booked) == (1, {})
    with world.refuses(Conflict, "too recently", "rule"):
        add(client, "chase")
    world.advance(hours=1)
    names = [add(client, name).name for name in ("chase", "b", "c")]
    assert [
        task.name for task in client.list_tasks(request={"parent": QUEUE, "page_size": 2})
    ] == names
    client.delete_queue(name=QUEUE)
    assert (list(client.list_queues(parent=PLACE)), world.booked) == ([], {})
    with world.refuses(NotFound, "Queue does not exist", "lookup"):
        add(client, "late")
    with pytest.raises(MethodNotImplemented):
        client.get_iam_policy(resource=QUEUE)
    assert world.last.fidelity == "unmodelled"


def test_a_refused_task_is_retried_as_its_queue_says(world, client):
    retries = {"max_attempts": 8, "min_backoff": "10s", "max_backoff": "300s", "max_doublings": 3}
    queue = client.update_queue(
        queue={"name": QUEUE, "retry_config": retries}, update_mask={"paths": ["retry_config"]}
    )
    assert (queue.retry_config.max_attempts, queue.rate_limits.max_dispatches_per_second) == (
        8,
        500,
    )
    add(client, "chase")
    world.advance(seconds=1)
    waits = []
    while world.pushes:
        push = world.pushes.pop()
        waits.append(push.delay)
        attempt = world.sign(push)
        world.end(push, "refused", status=404)
    assert waits == [0, 10, 20, 40, 80, 160, 240, 300]
    told = [
        attempt.headers[f"x-cloudtasks-{name}"]
        for name in ("taskname", "taskretrycount", "taskpreviousresponse")
    ]
    assert (told, attempt.body, push.method) == (["chase", "7", "404"], b"\xff{}", "PUT")
    with world.refuses(Conflict, "too recently", "harmless"):
        add(client, "chase")


def test_a_paused_queue_holds_all_but_a_task_that_is_run(world, client):
    assert client.pause_queue(name=QUEUE).state == Queue.State.PAUSED
    add(client, "held")
    forced = add(client, "forced", schedule_time=world.now + timedelta(days=1))
    world.advance(seconds=1)
    client.run_task(name=forced.name)
    assert [bool(world.sign(push)) for push in world.pushes] == [False, True]
    client.resume_queue(name=QUEUE)
    assert world.sign(world.pushes[2]).headers["x-cloudtasks-taskname"] == "held"
    assert not world.booked


@pytest.mark.parametrize(
    ("body", "status"), [(b"", "12"), (b"\0\0\0\0\2\xff\xff", "3"), (b"\0\0\0\0\0", "3")]
)
def test_a_broken_grpc_message_reaches_no_fake(world, body, status):
    assert (
        world.grpc("/google.cloud.tasks.v2.CloudTasks/GetQueue", body).trailers["grpc-status"]
        == status
    )
    assert not world.outcomes
