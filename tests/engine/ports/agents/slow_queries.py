"""Makes slow queries of Redis and Postgres, whose ports it is given, and then idles for a day."""

import sys
import threading
import time

import psycopg
import redis
from ticking import log, set_a_timer

redis_port, postgres_port = map(int, sys.argv[1:])
set_a_timer()
cache = redis.Redis(port=redis_port, socket_timeout=5)
db = psycopg.connect(f"postgresql://agent@localhost:{postgres_port}/postgres", autocommit=True)

batch = cache.pipeline(transaction=False)
batch.set("a", "x" * 300_000)
batch.execute_command("DEBUG", "SLEEP", 0.2)
batch.get("a")
log(batch.execute()[2][:1])

db.execute("DO $$ BEGIN RAISE NOTICE 'begun'; PERFORM pg_sleep(0.2); END $$")
log(db.execute("SELECT %s::int FROM pg_sleep(0.1)", [7]).fetchone())

waiter = redis.Redis(port=redis_port, socket_timeout=None)
threading.Thread(target=waiter.blpop, args=["jobs"], daemon=True).start()
time.sleep(86400)
log(cache.strlen("a"), db.execute("SELECT 8").fetchone())
