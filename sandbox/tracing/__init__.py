"""The means of tracing one thread: its registers and memory, its trapped calls, its vDSO and its randomness."""
