"""HTML, as the text that a person reads."""

import re
from collections.abc import Callable, Collection, Mapping
from html.parser import HTMLParser

type Attributes = Mapping[str, str | None]
type Selector = Callable[[str, Attributes], bool]
"""Picks elements by their tag and attributes."""

_UNSEEN = frozenset(("script", "style", "template", "title"))
_CELLS = frozenset(("td", "th"))
_BLOCKS = frozenset(
    """
    address article aside blockquote br caption dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6
    header hr li main nav ol p pre section summary table tr ul
    """.split()  # noqa: SIM905
)
_HUGE_CHARACTER_NUMBER = re.compile(r"&#\d{100,};?")
_SPACES = re.compile(r"\s+")


def html_text(
    markup: str, *, leave_out: Selector | None = None, keep_tags: Collection[str] = ()
) -> str:
    """Return the text of HTML. Each block starts a line, and a link is followed by its address.

    The elements that `leave_out` picks go, with all that is in them. The tags in `keep_tags` stay.
    """
    reader = _Reader(leave_out, keep_tags)
    # The parser is never closed. What it still holds then is an unfinished comment or tag, which a
    # browser hides too, and which older Pythons take quadratic time to give up on. The last space
    # makes it release the last words.
    reader.feed(_made_safe(markup) + " ")
    reader.end_link()
    lines = [line.strip() for line in "".join(reader.pieces).splitlines()]
    return "\n".join(line for line in lines if line)


def _made_safe(markup: str) -> str:
    """Respell what the parser would raise on as a browser reads it, and make text of a `<` that no `>` follows."""
    markup = markup.replace("<![", "<! [")
    markup = _HUGE_CHARACTER_NUMBER.sub("\N{REPLACEMENT CHARACTER}", markup)
    closed, bracket, rest = markup.rpartition(">")
    return closed + bracket + rest.replace("<", "&lt;")


class _Reader(HTMLParser):
    def __init__(self, leave_out: Selector | None, keep_tags: Collection[str]) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._leave_out = leave_out
        self._keep_tags = keep_tags
        self._hidden_by = ""
        self._hidden_depth = 0
        """How many elements with the tag `_hidden_by` are open."""
        self._preformatted = False
        self._address = ""
        self._link_starts = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self._hidden_depth:
            if tag == self._hidden_by:
                self._hidden_depth += 1
        elif tag in _UNSEEN or (self._leave_out and self._leave_out(tag, attributes)):
            self._separate(tag)
            self._hidden_by = tag
            self._hidden_depth = 1
        elif tag in self._keep_tags:
            self.pieces.append(f"<{tag}>")
        elif tag == "a":
            self.end_link()
            self._address = (attributes.get("href") or "").strip()
            self._link_starts = len(self.pieces)
        else:
            self._separate(tag)
            if tag == "pre":
                self._preformatted = True

    def handle_endtag(self, tag: str) -> None:
        if self._hidden_depth:
            if tag == self._hidden_by:
                self._hidden_depth -= 1
        elif tag in self._keep_tags:
            self.pieces.append(f"</{tag}>")
        elif tag == "a":
            self.end_link()
        else:
            self._separate(tag)
            if tag == "pre":
                self._preformatted = False

    def handle_data(self, data: str) -> None:
        if self._hidden_depth:
            return
        if self._preformatted:
            self.pieces.append(data)
        else:
            self._write(_SPACES.sub(" ", data))

    def end_link(self) -> None:
        """Add the open link's address, unless its words already show it."""
        if self._address.startswith("http"):
            words = "".join(self.pieces[self._link_starts :])
            if self._address not in words:
                self._write(f" ({self._address})")
        self._address = ""

    def _separate(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.pieces.append("\n")
        elif tag in _CELLS:
            self._write(" ")

    def _write(self, text: str) -> None:
        if self.pieces and self.pieces[-1].endswith(" "):
            text = text.removeprefix(" ")
        if text:
            self.pieces.append(text)
