"""A provider put together, and set to work on a state."""
