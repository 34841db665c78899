"""Chases five people, each in a thread, while a pool of threads posts in #general."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from plain_client import HOUR, say, slack

from minutehand.agent import store


def is_answered(asked):
    history = slack("conversations.history", channel=asked["channel"], oldest=asked["ts"])
    return bool(history["messages"])


def chase(key):
    asked = say(key, f"What is your code, {key}?")
    while not is_answered(asked):
        time.sleep(HOUR)
    store.put(key, time.time())
    say(key, f"Thanks, {key}.")


def announce(text):
    slack("chat.postMessage", channel="general", text=text)


for number in range(5):
    threading.Thread(target=chase, args=(f"p{number}",)).start()
with ThreadPoolExecutor(3) as pool:
    for turn in range(3):
        time.sleep(2 * HOUR)
        list(pool.map(announce, [f"Item {turn}-{number}" for number in range(6)]))
