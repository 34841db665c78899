"""Commits to SQLite a thousand times, and makes one call."""

import sqlite3
import urllib.request

database = sqlite3.connect("agent.db")
database.execute("CREATE TABLE rounds(number)")
for number in range(1000):
    with database:
        database.execute("INSERT INTO rounds VALUES (?)", [number])
urllib.request.urlopen("https://slack.com/api/api.test")
