"""The words in all that the agent has been shown. They are read only once a check needs them."""

from minutehand.history.text import read


class Given:
    def __init__(self) -> None:
        self.unread: list[str] = []
        self._values: set[str] = set()
        self._content: set[str] = set()

    @property
    def values(self) -> set[str]:
        self._catch_up()
        return self._values

    @property
    def content(self) -> set[str]:
        self._catch_up()
        return self._content

    def _catch_up(self) -> None:
        while self.unread:
            words = read(self.unread.pop())
            self._values |= words.values
            self._content |= words.content
