from concurrent.futures import ThreadPoolExecutor

import boto3

from minutehand.testing import serve


def test_on_a_clock_that_stands_a_long_poll_ends_with_a_message_or_in_real_time(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    world = {"people": [{"key": "sam", "name": "Sam", "email": "sam@example.com"}]}
    with (
        serve(world, speed=0, folder=tmp_path, state=tmp_path / "state") as fakes,
        ThreadPoolExecutor() as threads,
    ):
        sqs = boto3.Session("key", "secret").client(
            "sqs", "eu-west-1", endpoint_url=fakes.base_url("sqs")
        )
        queue = {"QueueUrl": sqs.create_queue(QueueName="work")["QueueUrl"]}
        poll = threads.submit(sqs.receive_message, **queue, WaitTimeSeconds=20)
        assert "Messages" not in sqs.receive_message(**queue, WaitTimeSeconds=1)
        sqs.send_message(**queue, MessageBody="hello")
        assert [message["Body"] for message in poll.result()["Messages"]] == ["hello"]
