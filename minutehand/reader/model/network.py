"""Scores messages with the encoder and the trained heads."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from minutehand.reader.model.connection import Question, Wording
from minutehand.reader.model.encoder import Encoded, Encoder, session_options
from minutehand.reader.model.files import ADAPTERS, HEADS
from minutehand.reader.model.inputs import Sentence, inputs_for

_SENTENCES_KEPT = 600


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = Encoder(folder, ADAPTERS)
        self._heads = onnxruntime.InferenceSession(str(HEADS), session_options())
        self._recent: dict[str, Encoded] = {}
        self._lock = threading.Lock()

    def answer(self, question: Question) -> bytes:
        """Percentages: for one message those of each sentence, and for two how the first bears on the second."""
        encoded = self._encoded([text for wording in question for text, _ in wording])
        messages = [_sentences(wording, encoded) for wording in question]
        parts, pairs = self._heads.run(None, inputs_for(messages)._asdict())
        logits = np.asarray(parts) if len(question) == 1 else np.asarray(pairs)[0, 1]
        percentages = 50 + 50 * np.tanh(logits / 2)
        return np.round(percentages).astype(np.uint8).tobytes()

    def _encoded(self, texts: Sequence[str]) -> dict[str, Encoded]:
        with self._lock:
            found = {text: self._recent.pop(text) for text in texts if text in self._recent}
        missing = list(dict.fromkeys(text for text in texts if text not in found))
        found.update(zip(missing, self._encoder.encode(missing), strict=True))
        with self._lock:
            self._recent.update(found)
            while len(self._recent) > _SENTENCES_KEPT:
                del self._recent[next(iter(self._recent))]
        return found


def _sentences(wording: Wording, encoded: dict[str, Encoded]) -> list[Sentence]:
    return [Sentence(encoded[text], values) for text, values in wording]
