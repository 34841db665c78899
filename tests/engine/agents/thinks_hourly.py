"""Asks a model once an hour, four times."""

import time

from plain_client import HOUR, think

for hour in range(4):
    think(f"It is hour {hour}.")
    time.sleep(HOUR)
