"""Phrases that findings share."""

from minutehand.history.asks import Message
from minutehand.history.history import History


def quoted(text: str, most: int = 80) -> str:
    """The text on one line and in quotation marks, cut to `most` characters."""
    line = " ".join(text[: 10 * most].split())
    if len(line) <= most:
        return f'"{line}"'
    return f'"{line[: most - 1].rstrip()}…"'


def audience_of(history: History, message: Message) -> str:
    """Where a message went: its shared place, or else the names of its readers."""
    said = message.said
    if said.place:
        return said.place
    names = [history.setting.name(key) for key in said.to or said.readers]
    return ", ".join(names) or said.where


def counted(count: int, thing: str) -> str:
    """Such as `1 call` or `1,200 calls`."""
    if count == 1:
        return f"1 {thing}"
    return f"{count:,} {thing}s"
