"""What the reader costs: a new sentence, a comparison, loading, memory, and a huge message."""

import os
import tempfile
import time
from pathlib import Path

from minutehand.reader.model.files import encoder_folder
from minutehand.reader.reader import MessageReader
from minutehand.reader.sentences import masked, sentences_of
from training.corpus import load

MESSAGES = 400


def peak_of_children() -> float:
    """The most megabytes that any child has held."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    peaks = []
    for child in children:
        status = Path(f"/proc/{child}/status").read_text()
        peaks.append(int(status.partition("VmHWM:")[2].split()[0]) / 1024)
    return max(peaks)


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ["MINUTEHAND_READER"] = str(encoder_folder())
    examples = [example for group in load() if group.is_held_out for example in group.examples]
    texts = [example.text for example in examples[:: len(examples) // MESSAGES]]
    sentences = {
        masked(text[start:end]).text for text in texts for start, end in sentences_of(text)
    }
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        encoder_folder()
        reader = MessageReader()
        began = time.perf_counter()
        reader.read("Hello")
        loaded = time.perf_counter()
        for text in texts:
            reader.read(text)
        read = time.perf_counter()
        for text in texts[-100:]:
            reader.compare(text, texts[-5:])
        compared = time.perf_counter()
        again = MessageReader()
        for text in texts:
            again.read(text)
        cached = time.perf_counter()
        reader.read((" ".join(texts) * 100)[:2_000_000])
        huge = time.perf_counter()
        longest = " ".join(chr(0x4E00 + start) * 400 for start in range(100))
        reader.read(longest)
        reader.compare(longest, [longest[401:]])
        worst = time.perf_counter()
    print(f"loading, on one core: {loaded - began:.2f} s")
    print(f"a new sentence: {(read - loaded) / len(sentences) * 1000:.1f} ms")
    print(f"a new comparison: {(compared - read) / 500 * 1000:.1f} ms")
    print(f"a message from the cache: {(cached - compared) / len(texts) * 1000:.2f} ms")
    print(
        f"a message of 2 MB: {huge - cached:.1f} s; of the longest sentences: {worst - huge:.1f} s"
    )
    print(f"the model's process, at its peak: {peak_of_children():.0f} MB")


if __name__ == "__main__":
    main()
