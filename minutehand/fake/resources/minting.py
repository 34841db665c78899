"""The values that the service chooses for a row: its key and its times."""

from datetime import datetime
from typing import TYPE_CHECKING
from uuid import UUID

from minutehand.files.manifest.resources import Key

if TYPE_CHECKING:
    from minutehand.fake.handler.call import Call

_HEX = "0123456789abcdef"
_SPELLINGS = {"date": (10, ""), "iso": (19, "Z"), "iso_ms": (23, "Z"), "iso_offset": (23, "+0000")}
"""How much of the ISO time each keeps, and how it says UTC."""


def mint(call: "Call", rule: Key, counter: str) -> str | int:
    match rule.mint:
        case "serial":
            return call.count("serials")
        case "counter":
            return call.count(counter)
        case "digits":
            return str(10 ** (rule.length - 1) + call.count("digits"))
        case "uuid":
            return str(UUID(call.new_id("", 32, _HEX), version=4))
        case _:
            # A short length may run out of keys, so it grows.
            return call.new_id("", max(rule.length, len(f"{call.count('tokens'):x}")), _HEX)


def format_time(moment: datetime, form: str) -> str | int:
    if form in ("unix", "unix_ms"):
        return int(moment.timestamp() * (1000 if form == "unix_ms" else 1))
    length, zone = _SPELLINGS[form]
    return moment.isoformat(timespec="milliseconds")[:length] + zone
