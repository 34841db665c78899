from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from minutehand.files.scenario.rules import parse_point
from minutehand.model.durations import parse_duration
from minutehand.model.moments import parse_moment, parse_time, parse_zone
from minutehand.model.working_time import Hours

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
times = st.builds(time, st.integers(0, 23), st.sampled_from([0, 30]))
zones = st.sampled_from(["UTC", "Europe/London", "America/Vancouver", "Australia/Lord_Howe"]).map(
    ZoneInfo
)
moments = st.integers(0, 60 * 24 * 30).map(
    lambda n: datetime(2026, 3, 15, tzinfo=UTC) + timedelta(minutes=n)
)
work = st.integers(1, 5000).map(lambda n: timedelta(minutes=n))
pieces = [
    "P",
    "T",
    "1",
    "0",
    "99999999999",
    ".",
    "-",
    "+",
    ":",
    " ",
    "d",
    "h",
    "working ",
    "Z",
    "/",
    "ask",
    "March",
    "\0",
]


@seeded
@given(st.builds(Hours, zones, times, times, st.booleans()), moments, work, work)
def test_working_time_adds_up_and_ends_in_working_hours(hours, at, first, second):
    end = hours.add(at, first + second)
    assert hours.add(hours.add(at, first), second) == end >= at + first + second
    assert hours.is_open(end - timedelta(seconds=1))


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(pieces), max_size=12).map("".join) | st.text(max_size=20))
def test_a_parser_gives_a_value_or_a_plain_complaint(text):
    for parse in (parse_duration, parse_moment, parse_time, parse_point):
        try:
            assert parse(text) is not None
        except ValueError as error:
            assert str(error).endswith((".", "?"))


def test_a_zone_is_never_read_as_a_path():
    for name in ("../../etc/passwd", "/etc/localtime", "Europe", ""):
        try:
            parse_zone(name)
        except ValueError as error:
            assert "is not a time zone" in str(error)
        else:
            raise AssertionError(name)
