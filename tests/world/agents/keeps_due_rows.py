"""On the 24th, writes rows that fall due, rows that stop being due, and one that cannot be read."""

import time
from datetime import UTC, datetime

from minutehand.agent import store

ROW = {"status": "open", "next": "2026-03-26T10:00:00Z"}

if datetime.now(UTC).day == 24:
    store.put("asks/a", store.get("asks/a") | {"seen": True})
    store.put("asks/b", {"status": "open", "next": time.time() + 86400})
    store.put("asks/c", ROW)
    store.put("asks/c", ROW | {"status": "done"})
    store.put("asks/d", ROW)
    store.put("asks/d", ROW | {"next": "2026-03-27 07:00"})
    store.put("other/e", ROW)
    store.put("asks/f", ROW | {"next": "soon"})
