import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

from minutehand.model.events import Event
from minutehand.record.writer import Writer

NOW = datetime(2026, 3, 23, tzinfo=UTC)


def stored(path, bodies):
    """The bodies as plain SQLite reads them back, and the bytes that hold them."""
    record = Writer(path)
    for seq, body in enumerate(bodies, 1):
        data = {"request_body": record.blob(body.encode(), shared=True)}
        record.event(Event(seq, NOW, None, "model_call", None, None, data))
    record.commit()
    record.close()
    with closing(sqlite3.connect(path)) as db:
        [(size,)] = db.execute("SELECT sum(length(coalesce(body, parts))) FROM blob")
        rows = db.execute("SELECT request_body FROM model_calls ORDER BY seq")
        return [body for (body,) in rows], size


def test_any_text_comes_back_whole(tmp_path):
    draw = Random(1)
    bodies = [
        "".join(draw.choices('ab }\\.\n"é😀', k=draw.choice([1, 120, 121, 5000, 90_000])))
        for _ in range(20)
    ]
    bodies += ["x" * 500_000, "}" * 100_000, bodies[0] + bodies[1], ""]
    assert stored(tmp_path / "run.sqlite", bodies)[0] == bodies


def test_a_growing_prompt_takes_the_space_of_its_new_text_even_when_its_head_changes(tmp_path):
    draw = Random(1)
    texts = [" ".join(f"w{draw.randrange(999)}" for _ in range(100)) for _ in range(200)]
    bodies = []
    for count in range(1, 201):
        messages = [{"content": text} for text in (f"It is minute {count}", *texts[:count])]
        bodies.append(json.dumps({"messages": messages, "tools": texts[:9]}))
    found, size = stored(tmp_path / "run.sqlite", bodies)
    assert found == bodies
    assert size < 3 * sum(map(len, texts))
