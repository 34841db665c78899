"""Stores secrets at its first start, and at a later one says whether they came back whole."""

import json
import os
import time
from pathlib import Path
from urllib.request import urlopen

from services import DAY, HOUR, say

from minutehand.agent import store

crm = Path(".env").read_text().split("=")[1].strip()
if not store.get("crm"):
    form = b"grant_type=authorization_code&code=abc&client_id=a&client_secret=b"
    issued = json.load(urlopen("https://oauth2.googleapis.com/token", form))
    store.put("crm", {"login": crm, "google": issued["refresh_token"], "note": "Card [redacted]"})
    store.put("length", len(issued["refresh_token"]))
    time.sleep(HOUR)
    store.put("refresh_token", os.urandom(16).hex())
    time.sleep(9 * DAY)
kept = store.get("crm")
is_whole = kept["login"] == crm and len(kept["google"]) == store.get("length")
say("owen", f"Whole: {is_whole}, {len(store.get('refresh_token', ''))}")
