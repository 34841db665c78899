"""Sends Ana a summary at 08:30. The bug: that is 08:30 in UTC, and not where she is."""

import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from plain_client import say
from variant import CAREFUL

zone = ZoneInfo("America/Vancouver") if CAREFUL else UTC
while True:
    now = datetime.now(zone)
    due = now.replace(hour=8, minute=30, second=0)
    if due <= now:
        due += timedelta(days=1)
    time.sleep(due.timestamp() - now.timestamp() + 1)
    say("ana", f"Your summary for {datetime.now(zone):%A}.")
