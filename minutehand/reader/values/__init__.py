"""Finds and compares values, not their spellings: `€48k` is `48.000 Euro`, in any of 14 languages."""

from minutehand.reader.values.comparing import are_rivals, same_value
from minutehand.reader.values.holding import find, holds
from minutehand.reader.values.lexicon import is_calendar_word
from minutehand.reader.values.scanning import values_in
from minutehand.reader.values.spelling import plain
from minutehand.reader.values.value import Kind, Value

__all__ = [
    "Kind",
    "Value",
    "are_rivals",
    "find",
    "holds",
    "is_calendar_word",
    "plain",
    "same_value",
    "values_in",
]
