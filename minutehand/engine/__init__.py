"""A live agent against a world, on a clock: how its requests are answered, and how it is pushed to."""
