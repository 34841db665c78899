"""What the grammars of written queries share: words, quotes, lists, and and/or/not with brackets."""

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from minutehand.fake.query.limits import Malformed, check_depth, check_length
from minutehand.fake.query.tree import And, Node, Not, Or

_PATTERN = (
    r"""(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
    r"""|(?P<sign>[!<>]=|!~|[=<>~!(),])|(?P<word>[^\s"'=<>~!(),]+)"""
)
_SPACE = re.compile(r"\s+")


@dataclass(frozen=True, slots=True)
class Token:
    """A word, a sign or a quoted string, which starts `at` an index of the query."""

    kind: str
    """The name of the pattern's group, or `end`."""
    text: str
    """A `string` is without its quotes and escapes."""
    at: int
    spaced: bool
    """Whether white space comes before it."""


def _unescaped(quoted: str) -> str:
    return re.sub(r"\\(.)", r"\1", quoted[1:-1], flags=re.S)


def _tokenize(text: str, pattern: re.Pattern[str], unquote: Callable[[str], str]) -> list[Token]:
    tokens = []
    previous_end = 0
    at = _after_space(text, 0)
    while at < len(text):
        match = pattern.match(text, at)
        if not match or not match[0]:
            excerpt = text[at : at + 20]
            raise Malformed(f"The query cannot be read from '{excerpt}' (character {at + 1}).")
        kind = match.lastgroup or "word"
        value = unquote(match[0]) if kind == "string" else match[0]
        tokens.append(Token(kind, value, at, spaced=at > previous_end))
        previous_end = match.end()
        at = _after_space(text, previous_end)
    tokens.append(Token("end", "", len(text), spaced=True))
    return tokens


def _after_space(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


class Tokens:
    """A query, read from left to right. Keywords match in any letter case, and never match a `string`.

    `pattern` has a named group for each kind of token. By default they are `string`, `sign` and `word`.
    """

    def __init__(
        self, text: str, pattern: str = _PATTERN, unquote: Callable[[str], str] = _unescaped
    ) -> None:
        check_length(text)
        self._tokens = _tokenize(text, re.compile(pattern, re.S), unquote)
        self._next = 0
        self._depth = 0

    def peek(self, ahead: int = 0) -> Token:
        """Return a token without taking it. Past the last one, it is of the kind `end`."""
        return self._tokens[min(self._next + ahead, len(self._tokens) - 1)]

    @property
    def ended(self) -> bool:
        return self.peek().kind == "end"

    def sees(self, *keywords: str) -> str | None:
        """Return the first of these that comes next, as it is given here.

        One may be several tokens, such as `not in`.
        """
        for keyword in keywords:
            words = keyword.split()
            if all(self._is_word(ahead, word) for ahead, word in enumerate(words)):
                return keyword
        return None

    def accept(self, *keywords: str) -> str | None:
        """Take and return the first of these that comes next, if any does."""
        keyword = self.sees(*keywords)
        if keyword:
            self._next += len(keyword.split())
        return keyword

    def expect(self, *keywords: str) -> str:
        """Take and return one of these, or refuse the query."""
        keyword = self.accept(*keywords)
        if keyword:
            return keyword
        raise self.unexpected(" or ".join(f"'{expected}'" for expected in keywords))

    def take(self, *kinds: str, what: str = "a value") -> Token:
        """Take the next token, which must be of one of these kinds, if any are given."""
        token = self.peek()
        if self.ended or (kinds and token.kind not in kinds):
            raise self.unexpected(what)
        self._next += 1
        return token

    def finish(self) -> None:
        """Refuse a query that has anything left."""
        if not self.ended:
            raise self.unexpected("the end of the query")

    def unexpected(self, what: str) -> Malformed:
        """The refusal of a query whose next token is not `what` it should be."""
        token = self.peek()
        got = "the end of the query" if self.ended else f"'{token.text[:40]}'"
        return Malformed(f"Expecting {what} but got {got}. (character {token.at + 1})")

    def separated[T](self, item: Callable[[], T], *by: str) -> list[T]:
        """Read one item or more, with commas between them unless other separators are given."""
        separators = by or (",",)
        items = [item()]
        while self.accept(*separators):
            items.append(item())
        return items

    @contextmanager
    def nested(self) -> Generator[None]:
        """Count a level of nesting. Wrap whatever else in a grammar calls itself."""
        self._depth += 1
        check_depth(self._depth)
        yield
        self._depth -= 1

    def expression(
        self,
        term: Callable[[], Node],
        *,
        ands: Sequence[str] = ("and",),
        ors: Sequence[str] = ("or",),
        nots: Sequence[str] = ("not",),
        implicit: bool = False,
        until: Sequence[str] = (),
    ) -> Node:
        """Read terms that are joined and bracketed: `not` binds tightest, and `or` loosest.

        `term` reads one. With `implicit`, terms side by side must both hold, as in a search box.
        They run to the end or to an `until`.
        """

        def disjunction() -> Node:
            parts = [conjunction()]
            while self.accept(*ors):
                parts.append(conjunction())
            return parts[0] if len(parts) == 1 else Or(parts)

        def conjunction() -> Node:
            parts = [operand()]
            while self.accept(*ands) or term_follows():
                parts.append(operand())
            return parts[0] if len(parts) == 1 else And(parts)

        def term_follows() -> bool:
            return implicit and not self.ended and not self.sees(")", *ors, *until)

        def operand() -> Node:
            with self.nested():
                if self.accept(*nots):
                    return Not(operand())
                if not self.accept("("):
                    return term()
                inner = disjunction()
                self.expect(")")
                return inner

        return disjunction()

    def _is_word(self, ahead: int, word: str) -> bool:
        token = self.peek(ahead)
        return token.kind != "string" and token.text.casefold() == word.casefold()
