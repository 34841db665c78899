"""One run from its start to its verdict, and many runs at once."""
