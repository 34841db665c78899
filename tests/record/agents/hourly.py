"""Each hour, posts to Slack and then calls the real host, which is slow from the seventh call on."""

import json
import os
import time
from urllib.request import Request, urlopen


def post(url, **body):
    token = os.environ["SLACK_BOT_TOKEN"]
    headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
    return json.load(urlopen(Request(url, json.dumps(body).encode(), headers)))


for number in range(40):
    post("https://slack.com/api/chat.postMessage", channel="general", text=f"Number {number}")
    path = "slow" if number > 5 else number
    post(f"{os.environ['REAL_HOST']}/{path}")
    time.sleep(3600)
