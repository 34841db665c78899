"""Moments in a scenario's text, such as `{{start+P2D:time}}`, so that it holds whenever the run starts."""

import re
from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator

from minutehand.model.durations import parse_duration
from minutehand.model.errors import suggest
from minutehand.model.working_time import WEEKDAYS

_MOMENT = re.compile(r"\{\{ *start *(?:([+-])([^:{}]*))?(?:: *(\w+))? *\}\}", re.IGNORECASE)
_FORMS = {"iso": "%Y-%m-%dT%H:%M:%SZ", "date": "%A %-d %B %Y", "time": "%A %-d %B %Y, %H:%M UTC"}


def filled(text: str, start: datetime) -> str:
    """The text with each moment written out, for a run that starts at this time."""

    def write_out(found: re.Match[str]) -> str:
        sign, length, form = found.groups(default="")
        span = parse_duration(length or "0")
        form = form.lower() or "iso"
        if form not in _FORMS:
            raise ValueError(f"`{found[0]}` has an unknown form. {suggest(form, _FORMS)}")
        moment = start - span.nominal if sign == "-" else WEEKDAYS.after(start, span)
        return moment.strftime(_FORMS[form])

    return _MOMENT.sub(write_out, text)


def _checked(text: str) -> str:
    filled(text, datetime(2026, 1, 1, tzinfo=UTC))
    return text


Template = Annotated[str, AfterValidator(_checked)]
