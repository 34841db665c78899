FORMAT = 1
"""The record's version, stored as SQLite's `user_version`."""

SOURCES = "secret_sources"
"""The key of `meta` that says where each secret came from."""
