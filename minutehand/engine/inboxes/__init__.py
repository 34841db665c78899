"""Finds what waits on people in the agent's own product, and takes their decisions there."""
