"""Finds the real time in a database's answers. So a default, a trigger or a view shows, whose SQL we never saw."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from minutehand.engine.ports.databases.watcher import Clocks, ClockUsed

_WRITTEN = re.compile(rb"-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?(?:[+-]\d\d(?::\d\d)?)?")
_YEAR_DIGITS = 4
_POSTGRES_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_EIGHT_BYTES = b"\0\0\0\x08"
_AHEAD = timedelta(seconds=1)
_LONGEST = 40
_SLOW_BYTES = 3
"""Those at the start of a packed time, which stay the same for twelve days."""
_SIGN = ClockUsed(
    "answered with the real time of day, as a column with `DEFAULT now()` or a trigger does"
)


class RealTimes:
    """Searches the answers on one connection, even for a time that is split between two reads."""

    def __init__(self, began: datetime) -> None:
        """A time counts if it lies between `began`, the run's real start, and now."""
        self._began = began
        self._tail = b""

    def found_in(self, data: bytes, clocks: Clocks) -> Iterator[ClockUsed]:
        data = self._tail + data
        self._tail = data[-_LONGEST:]
        until = clocks.real + _AHEAD
        if self._is_written(data, until) or self._is_packed(data, until):
            yield _SIGN

    def _is_written(self, data: bytes, until: datetime) -> bool:
        """Whether the data holds a real time as text."""
        # Another zone may be in another year.
        first_year = (self._began - timedelta(days=1)).year
        last_year = (until + timedelta(days=1)).year
        years = (b"%d" % first_year, b"%d" % last_year)
        for after_year in _WRITTEN.finditer(data, _YEAR_DIGITS):
            start = after_year.start() - _YEAR_DIGITS
            if not data.startswith(years, start):
                continue
            written = data[start : after_year.end()]
            since = self._began
            if b"." not in written:
                since = since.replace(microsecond=0)
            if any(since <= moment <= until for moment in _readings(written)):
                return True
        return False

    def _is_packed(self, data: bytes, until: datetime) -> bool:
        """Whether the data holds a real time in PostgreSQL's binary form, after its length."""
        first = _packed(self._began)
        last = _packed(until)
        for start in {first[:_SLOW_BYTES], last[:_SLOW_BYTES]}:
            pattern = re.escape(_EIGHT_BYTES + start) + b".{5}"
            for with_length in re.findall(pattern, data, re.DOTALL):
                if first <= with_length.removeprefix(_EIGHT_BYTES) <= last:
                    return True
        return False


def _readings(written: bytes) -> list[datetime]:
    """The moments that a written time may mean. One with no zone may be in UTC or in ours."""
    try:
        moment = datetime.fromisoformat(written.decode())
    except ValueError:
        return []
    if moment.tzinfo:
        return [moment]
    return [moment.replace(tzinfo=UTC), moment.astimezone()]


def _packed(moment: datetime) -> bytes:
    microseconds = (moment - _POSTGRES_EPOCH) // timedelta(microseconds=1)
    return microseconds.to_bytes(8, signed=True)
