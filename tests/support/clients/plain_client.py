"""Slack and a model for a test's agent, with only the standard library, so that it starts quickly."""

import json
import os
import urllib.request

HOUR = 3600
DAY = 24 * HOUR


def post(url, **body):
    headers = {
        "content-type": "application/json",
        "authorization": "Bearer " + os.environ["SLACK_BOT_TOKEN"],
    }
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    return json.load(urllib.request.urlopen(request))


def slack(method, **body):
    return post("https://slack.com/api/" + method, **body)


def dm(key):
    """Open the direct conversation with a person, and return its id."""
    user = slack("users.lookupByEmail", email=key + "@example.com")["user"]["id"]
    return slack("conversations.open", users=user)["channel"]["id"]


def say(key, text):
    return slack("chat.postMessage", channel=dm(key), text=text)


def heard(key):
    """What a person has written to the agent, newest first."""
    messages = slack("conversations.history", channel=dm(key))["messages"]
    return [message["text"] for message in messages if "bot_id" not in message]


def think(prompt):
    """Ask the model at `MODEL_URL`, and return its words."""
    url = os.environ.get("MODEL_URL", "https://api.openai.com") + "/v1/chat/completions"
    answer = post(url, model="small", messages=[{"role": "user", "content": prompt}])
    return answer["choices"][0]["message"]["content"]
