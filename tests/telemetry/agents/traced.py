"""Traces one ask with a stock exporter. EXPORTER is `http` or `grpc`, and DELAY is in milliseconds.

It first posts each signal and body in BY_HAND, a JSON list, and prints the status of the answer.
"""

import json
import os
import time
from importlib import import_module
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from slack_sdk import WebClient

HOUR = 3600
TOKEN = os.environ["SLACK_BOT_TOKEN"]
slack = WebClient(token=TOKEN)


def export_by_hand(signal, body):
    url = f"{os.environ['OTEL_EXPORTER_OTLP_ENDPOINT']}/v1/{signal}"
    try:
        return urlopen(Request(url, body.encode(), {"content-type": "application/json"})).status
    except HTTPError as error:
        return error.code


def channel_with_sam():
    user = slack.users_lookupByEmail(email="sam@example.com")["user"]
    return slack.conversations_open(users=user["id"])["channel"]["id"]


for signal, body in json.loads(os.environ.get("BY_HAND", "[]")):
    print(export_by_hand(signal, body))

module = import_module(f"opentelemetry.exporter.otlp.proto.{os.environ['EXPORTER']}.trace_exporter")
delay = int(os.environ["DELAY"])
provider = TracerProvider()
provider.add_span_processor(
    BatchSpanProcessor(module.OTLPSpanExporter(), schedule_delay_millis=delay)
)
tracer = provider.get_tracer("chaser")

with tracer.start_as_current_span("chase", attributes={"who": "sam", "note": TOKEN}):
    with tracer.start_as_current_span("think", attributes={"db.password": "hunter2"}):
        time.sleep(HOUR)
    with tracer.start_as_current_span("send"):
        slack.chat_postMessage(channel=channel_with_sam(), text="Which cost centre is it?")
time.sleep(HOUR)
slack.conversations_history(channel=channel_with_sam())
time.sleep(24 * HOUR)
