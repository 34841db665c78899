"""Lays encoded messages out as the heads take them, in training and in a run."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from minutehand.reader.model.encoder import Encoded

FIRST_VALUE_ID = 1_000_000


class Sentence(NamedTuple):
    encoded: Encoded
    values: Sequence[int]
    """A number for each of its values, which is equal where the values are."""


class Inputs(NamedTuple):
    """The tokens of several messages, one after another."""

    states: NDArray[np.float32]
    ids: NDArray[np.int64]
    """Equal for tokens that are the same word or stand for the same value."""
    sentence_of: NDArray[np.int64]
    """For each token, the place of its sentence."""
    message_of: NDArray[np.int64]
    """For each sentence, the place of its message."""
    tokens_of: NDArray[np.int64]
    """For each message, the places of its tokens, filled up with -1."""


def inputs_for(messages: Sequence[Sequence[Sentence]]) -> Inputs:
    sentences = [sentence for message in messages for sentence in message]
    sentence_lengths = [len(sentence.encoded.ids) for sentence in sentences]
    sentence_of = np.repeat(np.arange(len(sentences)), sentence_lengths)
    message_of = np.repeat(np.arange(len(messages)), [len(message) for message in messages])
    lengths = np.bincount(message_of[sentence_of])
    starts = np.cumsum(lengths) - lengths
    steps = np.arange(lengths.max())
    tokens_of = np.where(steps < lengths[:, None], starts[:, None] + steps, -1)
    states = np.concatenate([sentence.encoded.states for sentence in sentences], dtype=np.float32)
    ids = np.concatenate([_ids_of(sentence) for sentence in sentences])
    return Inputs(states, ids, sentence_of, message_of, tokens_of)


def _ids_of(sentence: Sentence) -> NDArray[np.int64]:
    numbers = sentence.encoded.numbers
    if not sentence.values:
        return sentence.encoded.ids
    value_ids = FIRST_VALUE_ID + np.take(sentence.values, numbers, mode="clip")
    return np.where(numbers >= 0, value_ids, sentence.encoded.ids)
