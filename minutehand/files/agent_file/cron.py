"""The times at which a scheduler starts the agent's command."""

from datetime import UTC, datetime
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import model_validator

from minutehand.model.fields import Section, Text, Zone


class Cron(Section):
    """The times at which a scheduler starts the agent's command."""

    short_for = "schedule"

    schedule: Text
    """The five fields of a crontab line."""
    timezone: Zone = ZoneInfo("UTC")

    def after(self, moment: datetime) -> datetime | None:
        """The first due time after a moment, if there is one."""
        from cronsim import CronSim

        due = next(CronSim(self.schedule, moment.astimezone(self.timezone)), None)
        return due.astimezone(UTC) if due else None

    @model_validator(mode="after")
    def _is_a_crontab_line(self) -> Self:
        from cronsim import CronSimError

        try:
            if len(self.schedule.split()) != 5:
                raise CronSimError("It needs five fields")
            self.after(datetime(2000, 1, 1, tzinfo=UTC))
        except CronSimError as error:
            reason = str(error).lower()
            fix = 'Write it like `"0 9 * * 1-5"`.'
            raise ValueError(f"`{self.schedule}` is not a cron schedule: {reason}. {fix}") from None
        return self
