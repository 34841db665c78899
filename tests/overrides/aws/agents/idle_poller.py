"""Polls until its own delayed message comes. READ_TIMEOUT is how long its client waits."""

import os
import time

import boto3
from botocore.config import Config

sqs = boto3.client("sqs", config=Config(read_timeout=int(os.environ["READ_TIMEOUT"])))
url = sqs.get_queue_url(QueueName="work")["QueueUrl"]

time.sleep(3 * 3600)
sqs.send_message(QueueUrl=url, MessageBody="due", DelaySeconds=607)
messages = []
while not messages:
    messages = sqs.receive_message(QueueUrl=url, WaitTimeSeconds=20).get("Messages", [])
print(time.strftime("%H:%M:%S"), messages[0]["Body"])
