"""The agent's own disk: it sees the machine's files, and each change goes to a copy that ends with the run."""
