"""What the agents that test the clock share."""

import threading
import time


def set_a_timer():
    """Give the clock a moment to which it would jump, if it were not held."""
    threading.Timer(60, lambda: None).start()


def log(*words):
    print(time.strftime("%d %H:%M:%S"), *words)
