import re

import pytest

from minutehand.fake.spec.patterns import matching


@pytest.mark.parametrize(
    ("pattern", "least"),
    [
        (r"^\d{4}-(0[1-9]|1[0-2])$", 0),
        (r"^[^0-9\s]\w*\.json$", 12),
        (r"^se(-[a-z]+)+$", 7),
        ("https+", 9),
        ("", 3),
    ],
)
def test_a_blank_keeps_to_its_pattern_and_least_length(pattern, least):
    text = matching(pattern, least)
    assert re.search(pattern, text)
    assert len(text) >= least
