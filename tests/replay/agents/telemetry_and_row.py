"""Sends `WORD` to Owen and to a telemetry host, and `ROW` to a host that nobody declared."""

import contextlib
import os

from plain_client import post, say

say("owen", os.environ.get("WORD", "first"))
with contextlib.suppress(OSError):
    post("http://o1.sentry.io/events", word=os.environ.get("WORD"))
post("http://crm.test/rows", word=os.environ.get("ROW"))
