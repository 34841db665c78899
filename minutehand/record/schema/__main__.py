"""Rewrites `record/statements.py`."""

from minutehand.record.schema.compiler import STATEMENTS_FILE, statements_module

STATEMENTS_FILE.write_text(statements_module())
