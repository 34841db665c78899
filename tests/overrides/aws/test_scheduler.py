import json
import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from botocore.exceptions import ClientError
from dateutil.rrule import DAILY, rrule

from minutehand.model.acts import Booked, Refused, Unbooked
from minutehand.overrides.scheduler.expressions import next_due

QUEUE = "arn:aws:sqs:eu-west-1:123456789012:work"
TARGET = {
    "Arn": QUEUE,
    "RoleArn": "arn:aws:iam::123456789012:role/x",
    "Input": "<aws.scheduler.scheduled-time>",
}
USUAL = {"Name": "tick", "Target": TARGET, "FlexibleTimeWindow": {"Mode": "OFF"}}


@pytest.fixture
def scheduler(aws):
    return aws.client("scheduler")


@pytest.fixture
def arrived(aws):
    sqs = aws.client("sqs")
    attributes = {"MessageRetentionPeriod": "1209600"}
    url = sqs.create_queue(QueueName="work", Attributes=attributes)["QueueUrl"]

    def bodies():
        received = sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10)
        return [message["Body"] for message in received.get("Messages", ())]

    return bodies


def firings(expression, zone="UTC", start="2026-03-23T09:00Z", count=3):
    found = [next_due(expression, ZoneInfo(zone), datetime.fromisoformat(start))]
    while len(found) < count:
        found.append(next_due(expression, ZoneInfo(zone), found[0], found[-1]))
    return [f"{due:%m-%d %H:%M}" for due in found]


@pytest.mark.parametrize(
    ("fields", "zone", "start", "expected"),
    [
        (
            "0 9 ? * MON-FRI *",
            "Europe/London",
            "2026-03-27T00:00Z",
            ["03-27 09:00", "03-30 08:00", "03-31 08:00"],
        ),
        (
            "30 1 * * ? *",
            "Europe/London",
            "2026-03-28T00:00Z",
            ["03-28 01:30", "03-30 00:30", "03-31 00:30"],
        ),
        (
            "30 1 * * ? *",
            "Europe/London",
            "2026-10-24T00:00Z",
            ["10-24 00:30", "10-25 00:30", "10-26 01:30"],
        ),
        (
            "15 10 ? * 6L *",
            "UTC",
            "2026-03-01T00:00Z",
            ["03-27 10:15", "04-24 10:15", "05-29 10:15"],
        ),
        (
            "0 0 ? * TUE#2 *",
            "UTC",
            "2026-03-01T00:00Z",
            ["03-10 00:00", "04-14 00:00", "05-12 00:00"],
        ),
        ("0 0 L * ? *", "UTC", "2026-02-01T00:00Z", ["02-28 00:00", "03-31 00:00", "04-30 00:00"]),
        ("0 0 1W * ? *", "UTC", "2026-08-01T00:00Z", ["08-03 00:00", "09-01 00:00", "10-01 00:00"]),
        (
            "0/30 23-0 * * ? *",
            "UTC",
            "2026-03-01T12:00Z",
            ["03-01 23:00", "03-01 23:30", "03-02 00:00"],
        ),
    ],
)
def test_cron_keeps_local_time_and_knows_awss_marks(fields, zone, start, expected):
    assert firings(f"cron({fields})", zone, start) == expected


def test_cron_agrees_with_a_recurrence_rule_and_refuses_all_else_cleanly():
    draw = random.Random(1)
    start = datetime(2026, 3, 23, 9, tzinfo=UTC)
    for _ in range(100):
        minutes, hours, months, days = (
            draw.sample(span, 2) for span in (range(60), range(24), range(1, 13), range(1, 8))
        )
        fields = [",".join(map(str, part)) for part in (minutes, hours, "?", months, days, "*")]
        rule = rrule(
            DAILY,
            start,
            byminute=minutes,
            byhour=hours,
            bymonth=months,
            byweekday=[(n - 2) % 7 for n in days],
        )
        assert firings(f"cron({' '.join(fields)})", count=6) == [
            f"{due:%m-%d %H:%M}" for due in rule[:6]
        ]
        fields[draw.randrange(6)] += draw.choice(["-", "/0", ",99999", "#9", " *", "x"])
        with pytest.raises(ValueError):
            firings(f"cron({' '.join(fields)})")


def test_a_schedule_fires_into_its_queue_until_it_is_changed(aws, scheduler, arrived):
    scheduler.create_schedule(**USUAL, ScheduleExpression="rate(1 days)", Description="daily")
    aws.advance(days=1, minutes=1)
    assert arrived() == ["2026-03-23T09:00:00Z", "2026-03-24T09:00:00Z"]
    scheduler.update_schedule(
        **USUAL, ScheduleExpression="cron(0 12 * * ? *)", EndDate=aws.now + timedelta(days=1)
    )
    assert "Description" not in scheduler.get_schedule(Name="tick")
    assert [type(act) for act in aws.take()] == [Booked, Unbooked, Booked]
    aws.advance(days=3)
    assert arrived()[2:] == ["2026-03-24T12:00:00Z"]
    assert not aws.booked


def test_a_one_time_schedule_keeps_its_name_unless_it_deletes_itself(aws, scheduler, arrived):
    once = USUAL | {
        "ScheduleExpression": "at(2026-03-23T12:00:00)",
        "ScheduleExpressionTimezone": "Europe/Paris",
    }
    scheduler.create_schedule_group(Name="brief")
    scheduler.create_schedule(**once)
    scheduler.create_schedule(**once, GroupName="brief", ActionAfterCompletion="DELETE")
    scheduler.create_schedule(**once | {"Name": "off"}, State="DISABLED")
    scheduler.create_schedule(**once | {"Name": "gone"})
    scheduler.delete_schedule(Name="gone")
    assert all(
        0 <= (later.at - aws.now).total_seconds() - 7200 < 60 for later in aws.booked.values()
    )
    aws.advance(hours=3)
    assert arrived() == ["2026-03-23T11:00:00Z"] * 2
    pages = scheduler.get_paginator("list_schedules").paginate(PaginationConfig={"PageSize": 1})
    assert [[schedule["Name"] for schedule in page["Schedules"]] for page in pages] == [
        ["tick"],
        ["off"],
    ]
    with aws.refuses("ConflictException", "harmless"):
        scheduler.create_schedule(**once)
    with aws.refuses("ResourceNotFoundException", "harmless"):
        scheduler.delete_schedule(Name="tick", GroupName="brief")
    with aws.refuses("ValidationException", "rule"):
        scheduler.update_schedule(**USUAL, ScheduleExpression="at(2026-03-24T12:00:00.123456)")
    with aws.refuses("ValidationException", "schema"):
        scheduler.update_schedule(**USUAL, ScheduleExpression="cron(0 9 * * * *)")
    assert scheduler.get_schedule(Name="tick")["ScheduleExpression"] == once["ScheduleExpression"]


def test_only_a_queue_can_be_a_target(aws, scheduler, arrived):
    def create(name, **target):
        scheduler.create_schedule(
            **USUAL | {"Name": name, "Target": TARGET | target}, ScheduleExpression="rate(1 day)"
        )

    universal = "arn:aws:scheduler:::aws-sdk:sqs:sendMessage"
    create(
        "universal",
        Arn=universal,
        Input=json.dumps({"QueueUrl": "https://x/1/work", "MessageBody": "hello"}),
    )
    create("astray", Arn=QUEUE + "s", Input="lost", DeadLetterConfig={"Arn": QUEUE})
    aws.advance(minutes=1)
    assert [act.code for act in aws.take(Refused)] == ["QueueDoesNotExist"]
    assert arrived() == ["hello", "lost"]
    with pytest.raises(ClientError, match="only to an SQS queue"):
        create("function", Arn="arn:aws:lambda:eu-west-1:123456789012:function:f")
