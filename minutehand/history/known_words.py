"""The words in all that the agent has been shown. They are read only once a check needs them."""

from minutehand.history.words import words_of


class KnownWords:
    """The values and the content words of some texts. A check may add to either set."""

    def __init__(self) -> None:
        self._unread: list[str] = []
        self._values: set[str] = set()
        self._content: set[str] = set()

    def add(self, text: str) -> None:
        """Note that the agent has this text from somewhere."""
        self._unread.append(text)

    @property
    def values(self) -> set[str]:
        self._catch_up()
        return self._values

    @property
    def content(self) -> set[str]:
        self._catch_up()
        return self._content

    def _catch_up(self) -> None:
        while self._unread:
            words = words_of(self._unread.pop())
            self._values |= words.values
            self._content |= words.content
