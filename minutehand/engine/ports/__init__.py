"""The real servers that the agent file lets the agent `reach`, whatever protocol they speak."""
