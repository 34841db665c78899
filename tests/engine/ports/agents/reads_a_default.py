"""Reads an old row, and a day later a new one. It takes an address, and `text` or `binary`."""

import sys
import time

import psycopg
from plain_client import DAY, slack

address, row_format = sys.argv[1:]
binary = row_format == "binary"
slack("auth.test")
db = psycopg.connect(address)
db.execute("SELECT at FROM asks", binary=binary)
time.sleep(DAY)
db.execute("INSERT INTO asks DEFAULT VALUES RETURNING at", binary=binary)
