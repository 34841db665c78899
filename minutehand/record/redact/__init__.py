"""Takes secrets out of whatever is about to be stored or printed."""

from minutehand.record.redact.marks import fills_in
from minutehand.record.redact.redactor import Redactor

__all__ = ["Redactor", "fills_in"]
