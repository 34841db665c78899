"""What the agents here use to reach Slack and a model. A test copies it beside its agent."""

import json
import os
from urllib.request import Request, urlopen

HOUR = 3600
DAY = 86400


def post(url, **body):
    token = os.environ["SLACK_BOT_TOKEN"]
    headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
    return json.load(urlopen(Request(url, json.dumps(body).encode(), headers)))


def slack(method, **body):
    return post(f"https://slack.com/api/{method}", **body)


def dm(key):
    user = slack("users.lookupByEmail", email=f"{key}@example.com")["user"]
    return slack("conversations.open", users=user["id"])["channel"]["id"]


def say(key, text):
    return slack("chat.postMessage", channel=dm(key), text=text)


def heard(key):
    messages = slack("conversations.history", channel=dm(key))["messages"]
    return [message["text"] for message in messages if "bot_id" not in message]


def think(prompt):
    messages = [{"role": "user", "content": prompt}]
    answer = post("https://api.openai.com/v1/chat/completions", model="small", messages=messages)
    return answer["choices"][0]["message"]["content"]
