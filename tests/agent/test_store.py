"""The store in production, with no run."""

import ast
import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from minutehand.agent import store, wake
from tests.support.agents import ROOT


class InMemory:
    def __init__(self):
        self.rows = {}

    def get(self, collection, key):
        return self.rows.get((collection, key))

    def scan(self, collection, prefix):
        return [
            (key, value)
            for (name, key), value in self.rows.items()
            if value and name == collection and key.startswith(prefix)
        ]

    def write(self, writes):
        self.rows |= {(collection, key): value for collection, key, value in writes}


@pytest.fixture(autouse=True)
def no_run(monkeypatch):
    monkeypatch.delenv("MINUTEHAND_ON", raising=False)
    monkeypatch.setattr(store, "_configured", None)


@pytest.mark.parametrize("backend", [lambda path: InMemory(), store.SqliteBackend])
def test_values_pass_to_the_backend_and_come_back(tmp_path, backend):
    store.configure(backend(tmp_path / "agent.db"))
    store.put("asks/zoë", {"status": "asked", "by": {"team": "ops"}})
    store.put("asks/owen", {"status": "done"})
    store.put("Asks_other", None)
    store.collection("notes").put("asks/sam", [1])
    assert store.list("asks/") == [
        ("asks/owen", {"status": "done"}),
        ("asks/zoë", store.get("asks/zoë")),
    ]
    asked = store.query(where={"status": "asked", "by.team": "ops"})
    assert [key for key, _ in asked] == ["asks/zoë"]
    assert store.get("Asks_other", 7) is None
    assert store.get("missing", 7) == 7
    assert store.list("asks_") == []

    with pytest.raises(ZeroDivisionError), store.batch() as batch:
        batch.delete("asks/owen")
        batch.put("half", 1 / 0)
    assert store.get("asks/owen")

    async def later():
        async with store.batch() as batch:
            batch.delete("asks/owen")
            batch.put("asks/sam", 2, collection="notes")
        await store.aput("n", 1)
        return (
            await store.aget("n"),
            await store.alist("asks/o"),
            await store.collection("notes").aquery(),
        )

    assert asyncio.run(later()) == (1, [], [("asks/sam", 2)])


def test_a_sqlite_store_is_shared_by_threads_and_outlasts_its_backend(tmp_path):
    store.configure(store.SqliteBackend(tmp_path / "agent.db"))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(store.put, map(str, range(20)), range(20)))
    store.configure(store.SqliteBackend(tmp_path / "agent.db"))
    assert sorted(value for _, value in store.list()) == list(range(20))


def test_nothing_is_silently_lost():
    with pytest.raises(RuntimeError, match="configure"):
        store.put("a", 1)
    with pytest.raises(TypeError, match="scan"):
        store.configure({})
    backend = InMemory()
    store.configure(backend)
    with pytest.raises(TypeError):
        store.put("a", datetime.now())
    with pytest.raises(TypeError):
        store.put(1, "a")
    assert backend.rows == {}


def test_it_needs_only_the_standard_library_of_python_3_9_and_a_wake_does_nothing():
    assert wake.at(datetime.now()) is wake.clear() is None
    for file in (ROOT / "minutehand/agent").glob("*.py"):
        ast.parse(file.read_text(), feature_version=(3, 9))
    source = (
        "import sys, minutehand.agent; print(*sorted(n for n in sys.modules "
        "if n.startswith(('minutehand', 'sqlite'))))"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", source], cwd=ROOT, text=True
    ).split()
    assert [name for name in loaded if not name.startswith("minutehand.agent")] == ["minutehand"]
