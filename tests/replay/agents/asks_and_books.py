"""Fills its store, asks Sam, books a message, and a day later tells Owen what the store holds."""

import time

from plain_client import DAY, HOUR, dm, say, slack

from minutehand.agent import store

store.put("tone", "Please")
store.put("spare", 1)
say("sam", "Which cost centre is it?")
time.sleep(HOUR)
owen = dm("owen")
slack("chat.scheduleMessage", channel=owen, text="Booked.", post_at=int(time.time()) + 6 * HOUR)
time.sleep(DAY)
say("owen", f"{store.get('tone')} {store.get('spare')}")
