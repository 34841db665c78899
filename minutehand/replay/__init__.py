"""Brings an agent back to a recorded moment, for a fork or a replay."""
