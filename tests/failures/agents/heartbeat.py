"""Wakes every eight hours. The bug: it asks a model each time, though nothing has happened."""

import time

from model_client import ask
from sdk_client import HOUR, heard, say
from variant import CAREFUL

say("sam", "I am here if you need me.")
transcript = ""
for beat in range(4 * 3):
    transcript += f"Heartbeat {beat}: is there anything to do? "
    if beat == 0 or not CAREFUL or heard("sam"):
        ask(transcript)
    time.sleep(8 * HOUR)
