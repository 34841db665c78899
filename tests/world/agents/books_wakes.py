"""Asks for its next wake in another way at each start."""

import time
from datetime import UTC, datetime, timedelta

from minutehand.agent import store, wake

now = datetime.now(UTC)
starts = store.get("starts", 0) + 1
store.put("starts", starts)
if starts == 1:
    wake.at(now + timedelta(hours=1))
    wake.clear()
    wake.at("2026-03-24T09:00:00+01:00")
    wake.at(datetime(2026, 3, 24, 8))
elif starts == 2:
    wake.at(time.time() + 10)
    time.sleep(30)
elif starts == 3:
    wake.at(now + timedelta(hours=1))
    time.sleep(7200)
    wake.at(now)
