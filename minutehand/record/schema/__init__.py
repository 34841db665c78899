"""The record's tables and views, declared with SQLAlchemy.

Importing SQLAlchemy takes longer than a short run, so no run imports this package. It is compiled
to `record/statements.py`, which this command rewrites after a change here:

    python -m minutehand.record.schema
"""
