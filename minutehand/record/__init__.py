"""Stores each run in one SQLite file, without its secrets, and reads it back."""

FORMAT = 1
"""The record's version, stored as SQLite's `user_version`."""

SOURCES = "secret_sources"
"""The key of `meta` that says where each secret came from."""
