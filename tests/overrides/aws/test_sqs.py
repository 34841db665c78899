import json
from datetime import timedelta

import boto3
import pytest
from botocore.exceptions import ClientError
from moto import mock_aws

from minutehand.model.acts import Booked, Unbooked
from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord
from minutehand.model.outcome import Wait


def bodies(sqs, url, **more):
    received = sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10, **more)
    return [message["Body"] for message in received.get("Messages", ())]


def tour(sqs):
    """What a client sees of each step, less ids and times."""
    seen = []

    def steady(value):
        if isinstance(value, dict):
            chance = ("ResponseMetadata", "MessageId", "ReceiptHandle", "SequenceNumber", "Message")
            return {
                key: steady(part)
                for key, part in value.items()
                if key not in chance and part not in ({}, [])
            }
        return [steady(part) for part in value] if isinstance(value, list) else value

    def step(name, **arguments):
        try:
            answer = getattr(sqs, name)(**arguments)
        except ClientError as error:
            answer = {"refused": error.response["Error"]["Code"], "as": type(error).__name__}
        seen.append((name, steady(answer)))
        return answer

    dead = step("create_queue", QueueName="dead")["QueueUrl"]
    arn = step("get_queue_attributes", QueueUrl=dead, AttributeNames=["QueueArn"])["Attributes"][
        "QueueArn"
    ]
    policy = json.dumps({"deadLetterTargetArn": arn, "maxReceiveCount": 2})
    work = {
        "QueueUrl": step("create_queue", QueueName="work", Attributes={"RedrivePolicy": policy})[
            "QueueUrl"
        ]
    }
    step("create_queue", QueueName="work", Attributes={"VisibilityTimeout": "5"})
    step("get_queue_url", QueueName="nowhere")
    step("list_queues", QueueNamePrefix="w")
    step("list_dead_letter_source_queues", QueueUrl=dead)
    step("tag_queue", **work, Tags={"a": "1", "b": "2"})
    step("untag_queue", **work, TagKeys=["a"])
    step("list_queue_tags", **work)
    attributes = {
        "who": {"DataType": "String", "StringValue": "Zoë"},
        "raw": {"DataType": "Binary", "BinaryValue": b"\0"},
    }
    step("send_message", **work, MessageBody="naïve", MessageAttributes=attributes)
    step("send_message", **work, MessageBody="later", DelaySeconds=900)
    for _ in range(3):
        wanted = {
            "MessageAttributeNames": ["All"],
            "MessageSystemAttributeNames": ["ApproximateReceiveCount"],
        }
        for message in step("receive_message", **work, **wanted).get("Messages", ()):
            step(
                "change_message_visibility",
                **work,
                ReceiptHandle=message["ReceiptHandle"],
                VisibilityTimeout=0,
            )
    handle = step("receive_message", QueueUrl=dead, MessageAttributeNames=["All"])["Messages"][0][
        "ReceiptHandle"
    ]
    counts = [f"ApproximateNumberOfMessages{kind}" for kind in ("", "NotVisible", "Delayed")]
    for url in (dead, work["QueueUrl"]):
        step(
            "get_queue_attributes",
            QueueUrl=url,
            AttributeNames=[*counts, "VisibilityTimeout", "DelaySeconds"],
        )
    entries = [{"Id": "a", "ReceiptHandle": handle}, {"Id": "b", "ReceiptHandle": "junk"}]
    step("delete_message_batch", QueueUrl=dead, Entries=entries)
    step("receive_message", **work, MaxNumberOfMessages=11)
    step("receive_message", **work, WaitTimeSeconds=21)
    step("send_message", **work, MessageBody="x" * 1_048_577)
    step("send_message_batch", **work, Entries=[{"Id": "a", "MessageBody": "1"}] * 2)
    step(
        "send_message_batch",
        **work,
        Entries=[{"Id": f"n{n}", "MessageBody": "1"} for n in range(11)],
    )
    step(
        "send_message_batch",
        **work,
        Entries=[{"Id": f"n{n}", "MessageBody": f"{n}"} for n in range(2)],
    )
    step("purge_queue", **work)
    step("receive_message", **work)
    fifo = {
        "QueueUrl": step("create_queue", QueueName="line.fifo", Attributes={"FifoQueue": "true"})[
            "QueueUrl"
        ]
    }
    step("send_message", **fifo, MessageBody="no group", MessageDeduplicationId="0")
    step("send_message", **fifo, MessageBody="no id", MessageGroupId="a")
    for body, group in ("1a", "1a", "2a", "3b"):
        step(
            "send_message",
            **fifo,
            MessageBody=body,
            MessageGroupId=group,
            MessageDeduplicationId=body,
        )
    first = step("receive_message", **fifo)["Messages"][0]
    step("receive_message", **fifo, MaxNumberOfMessages=10)
    step("delete_message", **fifo, ReceiptHandle=first["ReceiptHandle"])
    step("receive_message", **fifo, MaxNumberOfMessages=10)
    step("delete_queue", **fifo)
    step("send_message", **fifo, MessageBody="gone")
    return seen


def test_boto3_sees_what_moto_shows_it(aws):
    ours = tour(aws.client("sqs"))
    with mock_aws():
        theirs = tour(boto3.client("sqs", "eu-west-1"))
    assert len(ours) == len(theirs) > 40
    assert [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]] == []


def test_a_message_is_delayed_hidden_and_at_last_forgotten(aws):
    sqs = aws.client("sqs")
    url = sqs.create_queue(QueueName="work")["QueueUrl"]
    sqs.send_message(QueueUrl=url, MessageBody="chase Sam", DelaySeconds=600)
    assert [(act.text, act.due - aws.now) for act in aws.take(Booked)] == [
        ("chase Sam", timedelta(minutes=10))
    ]
    with aws.refuses("InvalidParameterValue", "rule"):
        sqs.send_message(QueueUrl=url, MessageBody="tomorrow", DelaySeconds=86400)
    aws.advance(seconds=599)
    assert bodies(sqs, url) == []
    aws.advance(seconds=1)
    assert bodies(sqs, url) == ["chase Sam"]
    news = aws.last.news
    assert bodies(sqs, url, WaitTimeSeconds=20) == []
    assert aws.last.wait == Wait(
        timedelta(seconds=20), aws.now + timedelta(seconds=30, microseconds=1)
    )
    aws.advance(seconds=30)
    assert (bodies(sqs, url), aws.last.news) == (["chase Sam"], news)
    aws.advance(days=4)
    assert bodies(sqs, url) == []


@pytest.mark.parametrize("emptying", ["purge_queue", "delete_queue"])
def test_emptying_a_queue_calls_off_the_messages_that_are_still_delayed(aws, emptying):
    sqs = aws.client("sqs")
    url = sqs.create_queue(QueueName="work")["QueueUrl"]
    _, later = (
        sqs.send_message(QueueUrl=url, MessageBody="chase Sam", DelaySeconds=delay)
        for delay in (1, 600)
    )
    aws.advance(seconds=2)
    getattr(sqs, emptying)(QueueUrl=url)
    assert [act.item for act in aws.take(Unbooked)] == [later["MessageId"]]


def test_a_fifo_queue_drops_a_repeat_for_five_minutes(aws):
    sqs = aws.client("sqs")
    settings = {"FifoQueue": "true", "ContentBasedDeduplication": "true"}
    url = sqs.create_queue(QueueName="line.fifo", Attributes=settings)["QueueUrl"]
    ids = []
    for _ in range(3):
        ids.append(
            sqs.send_message(QueueUrl=url, MessageBody="same", MessageGroupId="g")["MessageId"]
        )
        aws.advance(seconds=150)
    assert ids[0] == ids[1] != ids[2]
    assert bodies(sqs, url) == ["same", "same"]


def test_a_scenario_makes_queues_in_any_region(aws):
    where = {"Region": "ap-southeast-2"}
    aws.perform(
        AddRecord(
            resource="queues",
            values=where | {"QueueName": "work", "Attributes": {"VisibilityTimeout": 60}},
        ),
        AddRecord(
            resource="messages", values=where | {"QueueUrl": "work", "MessageBody": {"order": 7}}
        ),
    )
    with pytest.raises(CannotRun, match=r"no field `QueueNmae`\. Did you mean `QueueName`"):
        aws.perform(AddRecord(resource="queues", values={"QueueNmae": "work"}))
    url = "https://sqs.ap-southeast-2.amazonaws.com/999999999999/work"
    assert bodies(aws.client("sqs", "ap-southeast-2"), url) == ['{"order": 7}']
    with aws.refuses("AWS.SimpleQueueService.NonExistentQueue", "lookup"):
        aws.client("sqs").send_message(QueueUrl=url, MessageBody="astray")


def test_a_real_queues_url_works_and_only_known_refusals_break_a_rule(aws):
    aws.perform(AddRecord(resource="queues", values={"QueueName": "work", "Region": "eu-west-1"}))
    sqs = aws.client("sqs")
    url = "https://sqs.eu-west-1.amazonaws.com/999988887777/work"
    sqs.send_message(QueueUrl=url, MessageBody="Hello")
    assert sqs.receive_message(QueueUrl=url)["Messages"][0]["Body"] == "Hello"
    for attributes, code, why in (
        ({"DelaySeconds": "901"}, "InvalidAttributeValue", "rule"),
        ({"DelaySeconds": "9.0"}, "InvalidAttributeValue", "schema"),
        ({"FifoQueue": "false"}, "InvalidAttributeName", "schema"),
        ({"RedrivePolicy": "{}"}, "InvalidParameterValue", "schema"),
    ):
        with aws.refuses(code, why):
            sqs.set_queue_attributes(QueueUrl=url, Attributes=attributes)
