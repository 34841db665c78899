"""Polls Slack each hour for a fortnight. If `MODEL` holds a URL, it also asks that once a day."""

import json
import os
import time
import urllib.request
from typing import Any


def post(url: str, **body: object) -> Any:
    headers = {
        "content-type": "application/json",
        "authorization": "Bearer " + os.environ["SLACK_BOT_TOKEN"],
    }
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    return json.load(urllib.request.urlopen(request))


general = post("https://slack.com/api/conversations.list")["channels"][0]["id"]
for hour in range(14 * 24):
    post("https://slack.com/api/conversations.history", channel=general)
    if hour % 24 == 0 and "MODEL" in os.environ:
        messages = [{"role": "user", "content": f"It is {time.time()}."}]
        post(os.environ["MODEL"], model="small", messages=messages)
    time.sleep(3600)
