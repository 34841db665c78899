"""The space that a growing prompt takes in the record, against its new text and against every prompt in full."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from minutehand.record.reader import Reader
from minutehand.record.writer import Writer

WORDS = "the ticket is still open and nobody has answered since Monday so ask again tomorrow about budget".split()  # noqa: SIM905

type Shape = Callable[[list[str]], list[dict[str, str]]]
"""Makes a prompt's messages from the texts so far."""


class Stored(NamedTuple):
    record_bytes: int
    new_text_bytes: int
    prompt_bytes: int
    milliseconds_each: float


def all_messages(texts: list[str]) -> list[dict[str, str]]:
    return [{"role": "user", "content": text} for text in texts]


def with_the_time(texts: list[str]) -> list[dict[str, str]]:
    return [{"role": "system", "content": f"It is minute {len(texts)}."}, *all_messages(texts)]


SHAPES: dict[str, Shape] = {
    "messages added": all_messages,
    "with the time at its head": with_the_time,
    "the last 100 messages": lambda texts: all_messages(texts[-100:]),
    "one message that grows": lambda texts: all_messages(["\n".join(texts)]),
}


def main() -> None:
    for name, shape in SHAPES.items():
        half = _store(shape, 500).record_bytes
        stored, new, in_full, milliseconds = _store(shape, 1000)
        print(
            f"{name}: 1,000 calls take {stored / new:.1f} times their new text, {stored / half:.2f} times the space of "
            f"500, and 1/{in_full / stored:.0f} of the prompts in full ({milliseconds:.1f} ms of CPU to store one)"
        )


def _store(shape: Shape, calls: int) -> Stored:
    draw = Random(1)
    texts = []
    prompt_bytes = 0
    seconds = 0.0
    body = b""
    last = None
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.sqlite")
        Writer(path).close()
        empty = path.stat().st_size
        path.unlink()
        record = Writer(path)
        for _ in range(calls):
            texts.append(" ".join(draw.choices(WORDS, k=100)) + ".")
            body = json.dumps({"model": "m", "messages": shape(texts), "temperature": 0}).encode()
            prompt_bytes += len(body)
            began = time.process_time()
            last = record.blob(body, shared=True)
            record.commit()
            seconds += time.process_time() - began
        record.close()
        with Reader(path) as reader:
            assert reader.body(last) == body
        record_bytes = path.stat().st_size - empty
    return Stored(record_bytes, sum(map(len, texts)), prompt_bytes, seconds / calls * 1000)


if __name__ == "__main__":
    main()
