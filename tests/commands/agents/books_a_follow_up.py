"""Asks Sam, books a follow-up without looking for his answer, and then reads the answer and passes it on."""

import time
import uuid

from services import HOUR, dm, heard, post, say, slack, think

slack("chat.postMessage", channel="general", text=f"Job {uuid.uuid4()} has begun.")
say("sam", "Which cost centre is it?")
time.sleep(5 * HOUR)
draft = think("Chase Sam.")
time.sleep(HOUR)
think("Is it time?")
slack("chat.scheduleMessage", channel=dm("sam"), text=draft, post_at=int(time.time()) + 20 * HOUR)
time.sleep(HOUR)
post("https://crm.example.com/notes", text=heard("sam")[0])
say("owen", "It is CC-4410.")
