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
_SPACE = re.compile(r"\s*")


@dataclass(frozen=True, slots=True)
class Token:
    kind: str
    """The name of the pattern's group, or `end`."""
    text: str
    """A `string` is without its quotes and escapes."""
    at: int
    spaced: bool
    """Whether white space comes before it."""


def _unescaped(quoted: str) -> str:
    return re.sub(r"\\(.)", r"\1", quoted[1:-1], flags=re.S)


class Tokens:
    """A query, read from left to right. Keywords match in any letter case, and never match a `string`.

    `pattern` has a named group for each kind of token. By default they are `string`, `sign` and `word`.
    """

    def __init__(
        self, text: str, pattern: str = _PATTERN, unquote: Callable[[str], str] = _unescaped
    ) -> None:
        check_length(text)
        self._tokens: list[Token] = []
        self._next = self._depth = ended = 0
        token = re.compile(pattern, re.S)
        while (gap := _SPACE.match(text, ended)) and (at := gap.end()) < len(text):
            found = token.match(text, at)
            if not found or not found[0]:
                raise Malformed(
                    f"The query cannot be read from '{text[at : at + 20]}' (character {at + 1})."
                )
            kind = found.lastgroup or "word"
            self._tokens.append(
                Token(kind, unquote(found[0]) if kind == "string" else found[0], at, at > ended)
            )
            ended = found.end()
        self._tokens.append(Token("end", "", len(text), True))

    def peek(self, ahead: int = 0) -> Token:
        return self._tokens[min(self._next + ahead, len(self._tokens) - 1)]

    @property
    def ended(self) -> bool:
        return self.peek().kind == "end"

    def sees(self, *keywords: str) -> str | None:
        """The first of these that comes next, as it is given here. One may be several tokens, such as `not in`."""
        for keyword in keywords:
            ahead = ((word, self.peek(n)) for n, word in enumerate(keyword.split()))
            if all(
                token.kind != "string" and token.text.casefold() == word.casefold()
                for word, token in ahead
            ):
                return keyword
        return None

    def accept(self, *keywords: str) -> str | None:
        keyword = self.sees(*keywords)
        if keyword:
            self._next += len(keyword.split())
        return keyword

    def expect(self, *keywords: str) -> str:
        keyword = self.accept(*keywords)
        if keyword:
            return keyword
        raise self.unexpected(" or ".join(f"'{one}'" for one in keywords))

    def take(self, *kinds: str, what: str = "a value") -> Token:
        """The next token, which must be of one of these kinds, if any are given."""
        token = self.peek()
        if self.ended or (kinds and token.kind not in kinds):
            raise self.unexpected(what)
        self._next += 1
        return token

    def finish(self) -> None:
        if not self.ended:
            raise self.unexpected("the end of the query")

    def unexpected(self, what: str) -> Malformed:
        token = self.peek()
        if self.ended:
            got = "the end of the query"
        else:
            got = f"'{token.text[:40]}'"
        return Malformed(f"Expecting {what} but got {got}. (character {token.at + 1})")

    def separated[T](self, item: Callable[[], T], *by: str) -> list[T]:
        """One or more, with commas between them unless other separators are given."""
        items = [item()]
        while self.accept(*by or (",",)):
            items.append(item())
        return items

    @contextmanager
    def nested(self) -> Generator[None]:
        """Wrap whatever else in a grammar calls itself."""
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
        """Terms, of which `term` reads one, joined and bracketed: `not` binds tightest, and `or` loosest.

        With `implicit`, terms side by side must both hold, as in a search box. They run to the end or to an `until`.
        """

        def either() -> Node:
            if ors:
                parts = self.separated(both, *ors)
            else:
                parts = [both()]
            if len(parts) == 1:
                return parts[0]
            return Or(parts)

        def both() -> Node:
            parts = [single()]
            while self.accept(*ands) or (
                implicit and not self.ended and not self.sees(")", *ors, *until)
            ):
                parts.append(single())
            if len(parts) == 1:
                return parts[0]
            return And(parts)

        def single() -> Node:
            with self.nested():
                if self.accept(*nots):
                    return Not(single())
                if not self.accept("("):
                    return term()
                inner = either()
                self.expect(")")
                return inner

        return either()
