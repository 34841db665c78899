"""What a handler is given, and how it is tied to an operation, a move or a timer."""
