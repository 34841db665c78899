"""The space that a growing prompt takes in the record, against its new text and against every prompt in full."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from minutehand.record.reader import Reader
from minutehand.record.writer import Writer

WORDS = "the ticket is still open and nobody has answered since Monday so ask again tomorrow about budget".split()  # noqa: SIM905
SHAPES: dict[str, Callable[[list[str]], list[dict[str, str]]]] = {
    "messages added": lambda texts: [{"role": "user", "content": text} for text in texts],
    "with the time at its head": lambda texts: [
        {"role": "system", "content": f"It is minute {len(texts)}."},
        *({"role": "user", "content": text} for text in texts),
    ],
    "the last 100 messages": lambda texts: [
        {"role": "user", "content": text} for text in texts[-100:]
    ],
    "one message that grows": lambda texts: [{"role": "user", "content": "\n".join(texts)}],
}


def main() -> None:
    for name, shape in SHAPES.items():
        half, _, _, _ = _store(shape, 500)
        stored, new, whole, seconds = _store(shape, 1000)
        print(
            f"{name}: 1,000 calls take {stored / new:.1f} times their new text, {stored / half:.2f} times the space of "
            f"500, and 1/{whole / stored:.0f} of the prompts in full ({seconds:.1f} ms of CPU to store one)"
        )


def _store(
    shape: Callable[[list[str]], list[dict[str, str]]], calls: int
) -> tuple[int, int, int, float]:
    draw = Random(1)
    texts = []
    whole = 0
    seconds = 0.0
    body = b""
    last = None
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.sqlite")
        record = Writer(path)
        record.close()
        empty = path.stat().st_size
        path.unlink()
        record = Writer(path)
        for _ in range(calls):
            texts.append(" ".join(draw.choices(WORDS, k=100)) + ".")
            whole += len(
                body := json.dumps(
                    {"model": "m", "messages": shape(texts), "temperature": 0}
                ).encode()
            )
            began = time.process_time()
            last = record.blob(body, shared=True)
            record.commit()
            seconds += time.process_time() - began
        record.close()
        with Reader(path) as reader:
            assert reader.body(last) == body
        return path.stat().st_size - empty, sum(map(len, texts)), whole, seconds / calls * 1000


if __name__ == "__main__":
    main()
