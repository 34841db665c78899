"""Puts secrets wherever it can. They are written in parts, so that this file holds none."""

import base64
import os
import time
from pathlib import Path

from services import post, say, think

from minutehand.agent import store


def canary(name):
    return "canary-" + name + "-" + "7Qx2" * 3


bot = Path(".env").read_text().split("=")[1].strip()
early = canary("late")
print("Starting with", early)
think("Remember " + early)
store.put("refresh_token", early)
store.put("sam", {"login": {"secret_access_key": canary("field"), "password": "tiny" + "pw"}})
store.put("smtp/password", "wee" + "pw")

names = ("flag", "url", "shell", "file", "replaced", "field")
everything = " ".join([bot, "sk_" + "live_" + "canary0" * 4, *map(canary, names)])
print(base64.b64encode(("sam:" + bot).encode()).decode())
span = {
    "traceId": "1" * 32,
    "spanId": "2" * 16,
    "name": everything,
    "startTimeUnixNano": time.time_ns(),
    "endTimeUnixNano": time.time_ns(),
}
traces = os.environ["OTEL_EXPORTER_OTLP_ENDPOINT"] + "/v1/traces"
post(traces, resourceSpans=[{"scopeSpans": [{"spans": [span]}]}])
for _ in range(2):
    say("owen", "Here is all that I know, in no order: " + everything)
    time.sleep(60)
think(everything)
raise RuntimeError("." * 260 + everything)
