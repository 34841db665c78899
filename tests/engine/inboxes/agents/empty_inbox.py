"""Calls Slack, and asks for no decision."""

import time

from plain_client import DAY, dm
from product import open_inbox

open_inbox()
dm("owen")
time.sleep(DAY)
