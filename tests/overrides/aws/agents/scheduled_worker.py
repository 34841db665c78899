"""Books three ticks and a delayed message, and tells Sam of each tick."""

import os
import time

import boto3
from botocore.config import Config
from slack_sdk import WebClient

slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])
sqs = boto3.client("sqs", config=Config(read_timeout=60))
url = sqs.get_queue_url(QueueName="work")["QueueUrl"]


def say(key, text):
    user = slack.users_lookupByEmail(email=f"{key}@example.com")["user"]
    channel = slack.conversations_open(users=user["id"])["channel"]
    slack.chat_postMessage(channel=channel["id"], text=text)


target = {
    "Arn": "arn:aws:sqs:us-east-1:123456789012:work",
    "RoleArn": "arn:aws:iam::123456789012:role/x",
    "Input": "tick",
}
boto3.client("scheduler").create_schedule(
    Name="tick",
    ScheduleExpression="cron(5,10,15 9 * * ? *)",
    Target=target,
    FlexibleTimeWindow={"Mode": "OFF"},
)
sqs.send_message(QueueUrl=url, MessageBody="early", DelaySeconds=47)

while True:
    for message in sqs.receive_message(QueueUrl=url, WaitTimeSeconds=20).get("Messages", ()):
        print(time.strftime("%H:%M:%S"), message["Body"])
        if message["Body"] == "tick":
            say("sam", "The build is green.")
            sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
        elif time.strftime("%M") == "02":
            sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
