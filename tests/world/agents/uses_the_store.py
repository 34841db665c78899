"""Reads and writes its store, makes two files beside it, and asks for a wake that is no date."""

from pathlib import Path

from minutehand.agent import store, wake

store.configure(store.SqliteBackend("agent.db"))
asks = store.query("asks/", where={"tries": 2})
print(asks, store.collection("notes").get("a"), store.get("a", 0))
with store.batch() as batch:
    batch.put("asks/owen", {"tries": 0})
    batch.delete("asks/sam")
print(store.list())
for name in ("place.json", "agent.log"):
    Path(name).write_text("")
try:
    wake.at("whenever")
except ValueError as error:
    print(str(error)[:24])
