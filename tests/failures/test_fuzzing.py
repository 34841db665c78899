"""A few mutations for each parser. `benchmarks/campaigns/fuzz.py` tries thousands."""

import random

import pytest
import yaml

from minutehand.model.moments import parse_moment, parse_zone
from tests.failures.fuzzing import PARSERS, SAMPLES, mutated_file


@pytest.mark.parametrize("name", PARSERS)
def test_mutated_input_gives_a_value_or_a_clear_refusal(name):
    mutated, read = PARSERS[name]
    first = SAMPLES[name][0]
    assert read(yaml.dump(first) if mutated is mutated_file else first)
    trials = 10 if mutated is mutated_file else 40
    accepted = [read(mutated(random.Random(seed), SAMPLES[name])) for seed in range(trials)]
    assert not all(accepted)


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (parse_moment, "2026-03-23 09:" + "03" * 40),
        (parse_moment, "23 March 2026 09:00 +99:00"),
        (parse_moment, "23 March 2026" + " " * 100 + "or so"),
        (parse_zone, "Europe/" * 400),
    ],
    ids=["a huge number", "no real offset", "a long tail", "a deep name"],
)
def test_what_trips_a_library_is_refused_in_our_words(parse, text):
    with pytest.raises(ValueError, match=r"^`.{1,100}` is not a"):
        parse(text)
