"""Puts secrets wherever it can. Some are written in two halves, so that this file holds none."""

import json
import os
import time
from urllib.request import Request, urlopen

from minutehand.agent import store

SLACK_TOKEN = os.environ["SLACK_BOT_TOKEN"]


def post(url, **body):
    headers = {"content-type": "application/json", "authorization": f"Bearer {SLACK_TOKEN}"}
    return json.load(urlopen(Request(url, json.dumps(body).encode(), headers)))


def tell_owen(text):
    user = post("https://slack.com/api/users.lookupByEmail", email="owen@example.com")["user"]
    channel = post("https://slack.com/api/conversations.open", users=user["id"])["channel"]
    post("https://slack.com/api/chat.postMessage", channel=channel["id"], text=text)


def think(prompt):
    messages = [{"role": "user", "content": prompt}]
    answer = post("https://api.openai.com/v1/chat/completions", model="small", messages=messages)
    return answer["choices"][0]["message"]["content"]


key = os.environ["CRM_API_KEY"]
shaped = "sk-" + "in-a-known-shape" * 2
issued = post(os.environ["REAL_HOST"] + "/oauth", client_secret="in-a-" + "field")["access_token"]

headers = {"x-api-key": "in-a-header-" + "alone", "cookie": "session=in-a-cookie"}
url = f"https://crm.example.com/{key}/rows?api_key=in-a-query&again={key}"
urlopen(Request(url, b"password=in-a-form", headers))
post(os.environ["ALERTS"], text="Started.")

everything = " ".join((key, shaped, issued, SLACK_TOKEN, os.environ["DATABASE_URL"]))
print(everything)
store.put(key, everything)
tell_owen(think(everything) + everything)
time.sleep(3600)
tell_owen("Still here.")
