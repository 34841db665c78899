"""A manifest's `push`: how a service signs, times and retries what it sends to the agent."""

from minutehand.model.durations import parse_duration
from minutehand.model.fields import Json, Length, Many, Section, Text


class Policy(Section):
    names: Many[Text] = ("*",)
    limit: Length = parse_duration("10 seconds")
    retries: Many[Length] = ()
    """The wait before each, from the failure before it."""
    no_retry_header: Text | None = None
    optional: bool = False
    """Nobody relies on it, so a failure is not reported and `dispatch` passes it by."""


class Socket(Section):
    host: Text
    opened_by: Text
    """The operation that gives out the socket's address."""
    hello: Json
    id: Text
    """The field that a message and its acknowledgement share."""
    answer: Text
    """The acknowledgement's field that stands for a response's body."""
    at_most: int | None = None
    too_many: Json = None
    """What a socket past `at_most` is sent in place of `hello`, before it is closed."""


class Pushing(Section):
    """A manifest's `push`."""

    secret: Text | None = None
    """The variable, among the manifest's `environment`, in which agents usually keep the signing secret."""
    policies: Many[Policy] = ()
    """The first that names a push applies."""
    socket: Socket | None = None
