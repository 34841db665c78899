"""Leaves an expiry, a lock and a wait to the clock of the Redis whose port it is given."""

import sys
import time

import redis
from plain_client import DAY, HOUR, slack

slack("auth.test")
cache = redis.Redis(port=int(sys.argv[1]), socket_timeout=None)
cache.set("asked", 1, ex=2 * DAY - HOUR)
for _ in range(3):
    with cache.lock("job", timeout=600):
        cache.get("asked")
    time.sleep(DAY)
cache.blpop("jobs", HOUR)
