"""Times and time zones, as Graph writes them."""

from datetime import UTC, datetime, tzinfo
from typing import TypedDict
from zoneinfo import ZoneInfo

from tzlocal.windows_tz import win_tz

from minutehand.fake import Doc, Refusal, recurrence

_WINDOWS_ZONES = {windows.lower(): name for windows, name in win_tz.items()}


class ZonedTime(TypedDict):
    """Graph's `dateTimeTimeZone`."""

    dateTime: str
    timeZone: str


def zone(name: str) -> tzinfo:
    """Find a zone by its name in Windows or in the tz database."""
    try:
        return ZoneInfo(_WINDOWS_ZONES.get(name.lower(), name))
    except (KeyError, ValueError, OSError):
        raise Refusal("no_zone", name[:60]) from None


def parse_instant(text: str, within: tzinfo = UTC) -> datetime:
    """Read a date and time into a zone, which is also its own if it names none."""
    try:
        moment = recurrence.parse_time(text)
    except ValueError:
        raise Refusal("invalid", f"'{text[:60]}' is not a valid date and time.") from None
    if moment.tzinfo:
        return moment.astimezone(within)
    return moment.replace(tzinfo=within)


def parse_zoned(time: ZonedTime | Doc) -> datetime:
    within = zone(time.get("timeZone", "UTC"))
    return parse_instant(time.get("dateTime", ""), within)


def format_zoned(seconds: float, zone_name: str = "UTC") -> ZonedTime:
    moment = datetime.fromtimestamp(seconds, zone(zone_name))
    return {"dateTime": f"{moment:%Y-%m-%dT%H:%M:%S.%f}0", "timeZone": zone_name}
