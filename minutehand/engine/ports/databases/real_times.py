"""Finds the real time in a database's answers. So a default, a trigger or a view shows, whose SQL we never saw."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from minutehand.engine.ports.databases.watcher import Clocks, ClockUsed

_WRITTEN = re.compile(rb"-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?(?:[+-]\d\d(?::\d\d)?)?")
_YEAR = 4
_POSTGRES_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_EIGHT_BYTES = b"\0\0\0\x08"
_AHEAD = timedelta(seconds=1)
_LONGEST = 40
_SIGN = ClockUsed(
    "answered with the real time of day, as a column with `DEFAULT now()` or a trigger does"
)


class RealTimes:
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
        years = {
            b"%d" % moment.year
            for moment in (self._began - timedelta(days=1), until + timedelta(days=1))
        }
        for found in _WRITTEN.finditer(data, _YEAR):
            year = data[found.start() - _YEAR : found.start()]
            if year not in years:
                continue
            if b"." in found[0]:
                since = self._began
            else:
                since = self._began.replace(microsecond=0)
            if any(since <= moment <= until for moment in _readings(year + found[0])):
                return True
        return False

    def _is_packed(self, data: bytes, until: datetime) -> bool:
        """PostgreSQL's binary form is a length, and then microseconds. Their first three bytes last for twelve days."""
        first = _packed(self._began)
        last = _packed(until)
        for start in {first[:3], last[:3]}:
            for found in re.finditer(re.escape(_EIGHT_BYTES + start) + b".{5}", data, re.DOTALL):
                if first <= found[0][len(_EIGHT_BYTES) :] <= last:
                    return True
        return False


def _readings(written: bytes) -> list[datetime]:
    """One with no zone may be in UTC, or in this machine's."""
    try:
        moment = datetime.fromisoformat(written.decode())
    except ValueError:
        return []
    if moment.tzinfo:
        return [moment]
    return [moment.replace(tzinfo=UTC), moment.astimezone()]


def _packed(moment: datetime) -> bytes:
    return ((moment - _POSTGRES_EPOCH) // timedelta(microseconds=1)).to_bytes(8, signed=True)
