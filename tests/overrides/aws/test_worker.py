import json
import sys

from tests.support.agents import SLACK, minutehand

WORKER = """
import boto3, botocore.config
sqs = boto3.client("sqs", config=botocore.config.Config(read_timeout={timeout}))
url = sqs.get_queue_url(QueueName="work")["QueueUrl"]
def work():
    while True:
        for message in sqs.receive_message(QueueUrl=url, WaitTimeSeconds=20).get("Messages", ()):
            print(time.strftime("%H:%M:%S"), message["Body"])
            yield message
"""
WORLD = """
people: [{key: sam, name: Sam, email: sam@example.com, reply: silent}]
records: [{provider: sqs, resource: queues, values: {QueueName: work}}]
"""


def test_a_worker_is_woken_by_its_bookings_and_only_a_repeat_is_a_duplicate(play):
    source = """
role = "arn:aws:iam::123456789012:role/x"
target = {"Arn": "arn:aws:sqs:us-east-1:123456789012:work", "RoleArn": role, "Input": "tick"}
boto3.client("scheduler").create_schedule(
    Name="tick", ScheduleExpression="cron(5,10,15 9 * * ? *)", Target=target, FlexibleTimeWindow={"Mode": "OFF"})
sqs.send_message(QueueUrl=url, MessageBody="early", DelaySeconds=47)
for message in work():
    if message["Body"] == "tick":
        say("sam", "The build is green.")
        sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
    elif time.strftime("%M") == "02":
        sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
"""
    world = """
runs_for: 20 minutes
dispatch:
  - {wakes: booked, fault: late, by: 1 minute, nth: 1}
  - {wakes: booked, fault: dropped, nth: 2}
  - {wakes: booked, fault: twice, by: 2 minutes, nth: 4}
"""
    run = play(WORLD + world, SLACK + WORKER.format(timeout=60) + source)
    assert run.output[:2] == ["09:01:47 early", "09:02:17 early"]
    assert [line[:5] for line in run.output[2:]] == ["09:10", "09:15", "09:17"]
    assert run.findings == ["fail duplicate"]
    assert run.finding("duplicate")["at"][11:16] == "09:17"
    again = minutehand(
        run.folder,
        "fork",
        "last",
        "--at",
        run.finding("duplicate")["evidence"][1],
        "--json",
        "--",
        sys.executable,
        "agent.py",
    )
    assert [one["check"] for one in json.loads(again.stdout)["findings"]] == ["duplicate"], (
        again.stderr
    )


def test_idle_polls_are_stretched_as_far_as_the_client_bears(play):
    source = 'time.sleep(3 * HOUR)\nsqs.send_message(QueueUrl=url, MessageBody="due", DelaySeconds=607)\nnext(work())'
    polls = "SELECT count(*) FROM calls WHERE operation = 'ReceiveMessage'"
    for timeout, flags, expected in (
        (60, (), [11]),
        (35, (), range(19, 24)),
        (60, ("--resolution", "0"), [31]),
    ):
        run = play(
            WORLD + "runs_for: 4 hours", SLACK + WORKER.format(timeout=timeout) + source, *flags
        )
        assert run.output == ["12:10:07 due"]
        assert run.query(polls)[0][0] in expected
        assert ("coarsened" in json.dumps(run.report)) == (not flags)
