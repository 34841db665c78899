"""Always asks for a wake in the past."""

from datetime import UTC, datetime, timedelta

from minutehand.agent import wake

wake.at(datetime.now(UTC) - timedelta(days=1))
