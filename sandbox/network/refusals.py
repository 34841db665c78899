"""Keeps count of the places that the agent could not connect to."""

from collections.abc import Callable


class Refusals:
    """A place is `host:port`, or a socket's path. An agent may be waiting for a server of its own to come up."""

    def __init__(self, tell: Callable[..., None]) -> None:
        self._tell = tell
        self._refused: set[str] = set()
        self._served: set[str] = set()

    def is_served(self, place: str) -> bool:
        """Something in the run listens there, or has."""
        return place in self._served

    def refused(self, place: str, is_missing: bool = False) -> None:
        if place not in self._served and place not in self._refused:
            self._refused.add(place)
            self._tell("Refused", place, is_missing)

    def served(self, place: str) -> None:
        self._served.add(place)
        if place in self._refused:
            self._refused.remove(place)
            self._tell("Served", place)
