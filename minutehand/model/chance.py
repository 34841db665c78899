"""Randomness as a hash of seed, purpose and key, so that one more draw here shifts no draw elsewhere."""

from random import Random


def chance(seed: int, purpose: str, *key: object) -> Random:
    """A generator that is the same whenever the seed, the purpose and the key are."""
    return Random(repr((seed, purpose, *key)))
