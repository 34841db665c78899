"""The agent's own network: its `localhost` is private, and every name leads to the sandbox's owner."""
