"""The encoder and the heads. They run in a process of their own, which a run starts only when it has something new."""
