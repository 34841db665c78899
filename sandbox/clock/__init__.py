"""The simulated clock, and the waits and timers of the agent that run on it."""
