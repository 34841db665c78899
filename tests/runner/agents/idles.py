"""Reads the clock and sleeps a moment, for ever."""

import time

from sdk_client import slack

slack.auth_test()
while time.time():
    time.sleep(0.05)
