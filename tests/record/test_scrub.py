"""A secret that is learnt only after it was written."""

import json
from datetime import UTC, datetime

from minutehand.model.events import Event
from minutehand.record.reader import Reader
from minutehand.record.writer import Writer

NOW = datetime(2026, 3, 23, tzinfo=UTC)
HALVES = ("made-up-first-half", "made-up-second-half")
SECRET = ".".join(HALVES)
OTHER = "sk-" + "b" * 20


def stored(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir()).decode(errors="replace")


def test_it_leaves_every_file_at_the_next_commit_and_rules_still_see_it(tmp_path):
    record = Writer(tmp_path / "run.sqlite")
    text = f"{OTHER} and {SECRET} and [redacted]"
    record.event(Event(1, NOW, None, "said", "agent", None, {"text": text}))
    record.log(NOW, "stdout", text)
    binary = record.blob(b"\xff" + text.encode() + bytes(20_000))
    record.commit()
    assert SECRET in stored(tmp_path)

    record.log(NOW, "stdout", json.dumps({"refresh_token": SECRET}))
    record.commit()

    assert HALVES[0] not in stored(tmp_path)
    assert record.query("SELECT text FROM messages").rows == [(text,)]
    with record.revealed() as revealed:
        assert revealed.body(binary).startswith(b"\xff" + text.encode())
    record.close()
    with Reader(record.path) as reader:
        assert reader.query("SELECT text FROM messages").rows == [
            ("[redacted] and [redacted] and [redacted]",)
        ]


def test_it_is_found_where_it_lies_across_two_pieces_of_a_prompt(tmp_path):
    record = Writer(tmp_path / "run.sqlite")
    prompts = [
        f"{'Be brief ' * 20}{SECRET}{' and kind' * 20}. {OTHER} Turn {turn}." for turn in range(3)
    ]
    ids = [record.blob(prompt.encode(), shared=True) for prompt in prompts]
    record.commit()
    assert (SECRET in stored(tmp_path), HALVES[0] in stored(tmp_path)) == (False, True)

    record.redactor.learn([SECRET])
    record.commit()

    with record.revealed() as revealed:
        assert [revealed.body(blob).decode() for blob in ids] == prompts
    record.close()
    assert [half for half in HALVES if half in stored(tmp_path)] == []
    with Reader(record.path) as reader:
        assert reader.body(ids[2]).decode() == prompts[2].replace(SECRET, "[redacted]").replace(
            OTHER, "[redacted]"
        )


def test_a_long_record_is_searched_at_its_end_at_the_latest(tmp_path, monkeypatch):
    monkeypatch.setattr("minutehand.record.writer._FREE_SEARCH", -(10**9))
    record = Writer(tmp_path / "run.sqlite")
    record.log(NOW, "stdout", SECRET)
    record.commit()
    record.redactor.learn([SECRET])
    record.commit()
    assert SECRET in stored(tmp_path)
    record.close()
    assert SECRET not in stored(tmp_path)
