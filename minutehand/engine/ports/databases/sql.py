"""Finds where SQL asks for the time, outside its comments, its quoted names and its ordinary strings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

RELATIVE_TIMES = ("now", "today", "tomorrow", "yesterday")
_KEYWORDS = frozenset(
    {"current_timestamp", "current_date", "current_time", "localtime", "localtimestamp"}
)
_TIME_TYPES = {"timestamp", "timestamptz", "date", "time", "timetz"}
_ORDERINGS = {"<", "<=", ">", ">=", "between"}
_COMMENT_MARK = re.compile(r"/\*|\*/")
_DEEPEST_BODY = 4


class Token(NamedTuple):
    kind: Literal["word", "text", "name", "parameter", "mark"]
    value: str
    """In lower case. A string is without its quotes."""


_NOTHING = Token("mark", "")


@dataclass(frozen=True)
class Dialect:
    token: re.Pattern[str]
    keywords: frozenset[str]
    functions: frozenset[str]
    short_calls: Mapping[str, int]
    """Functions that take the time in place of a last argument, with how many they are then given."""
    is_postgres: bool


POSTGRES = Dialect(
    re.compile(
        r"""(?P<comment>--[^\n]*) | (?P<nested>/\*)
        | (?P<text>e'(?:[^'\\]+|\\.|'')*+' | '(?:[^']+|'')*+' | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag))
        | (?P<name>"(?:[^"]+|"")*+") | (?P<parameter>\$\d+) | (?P<word>\w[\w$]*)
        | (?P<mark>::|<>|[<>]=|[-#]>>?|=>|\S)""",
        re.VERBOSE | re.DOTALL,
    ),
    _KEYWORDS,
    frozenset(
        {"now", "clock_timestamp", "statement_timestamp", "transaction_timestamp", "timeofday"}
    ),
    {"age": 1},
    is_postgres=True,
)
MYSQL = Dialect(
    re.compile(
        r"""(?P<comment>(?:--\s|\#)[^\n]* | /\*!\d* | /\*.*?\*/)
        | (?P<text>'(?:[^'\\]+|\\.|'')*+' | "(?:[^"\\]+|\\.|"")*+")
        | (?P<name>`[^`]*`) | (?P<word>[\w@$]+) | (?P<mark>\S)""",
        re.VERBOSE | re.DOTALL,
    ),
    _KEYWORDS | {"utc_timestamp", "utc_date", "utc_time"},
    frozenset({"now", "sysdate", "curdate", "curtime"}),
    {"unix_timestamp": 0},
    is_postgres=False,
)


def time_questions(sql: str, dialect: Dialect, depth: int = 0) -> Iterator[str]:
    """Each as it is spelt in a manual, such as `now()`."""
    sql = sql.lower()
    if not any(
        word in sql
        for word in (*dialect.keywords, *dialect.functions, *dialect.short_calls, *RELATIVE_TIMES)
    ):
        return
    tokens = list(_tokens(sql, dialect))
    is_code = False
    for place, token in enumerate(tokens):
        before = _at(tokens, place - 1)
        if token == ("mark", ";"):
            is_code = False
        elif token.kind == "word":
            begins = before in (_NOTHING, ("mark", ";"))
            is_code = (
                is_code or (begins and token.value == "do") or _defines_a_routine(before, token)
            )
            yield from _question_in_word(tokens, place, dialect)
        elif token.kind == "text" and dialect.is_postgres:
            if is_code and depth < _DEEPEST_BODY:
                yield from time_questions(token.value, dialect, depth + 1)
            # The other words are likelier to be somebody's text than a time.
            if token.value.strip() == "now" or (
                token.value.strip() in RELATIVE_TIMES and _is_a_time(tokens, place)
            ):
                yield f"'{token.value.strip()}'"


def takes_a_time(sql: str, number: int) -> bool:
    """Whether a PostgreSQL statement casts that parameter to a time, or sets it before or after something."""
    tokens = list(_tokens(sql, POSTGRES))
    return any(
        token == ("parameter", f"${number}") and _is_a_time(tokens, place)
        for place, token in enumerate(tokens)
    )


def _question_in_word(tokens: list[Token], place: int, dialect: Dialect) -> Iterator[str]:
    word = tokens[place].value
    is_called = _at(tokens, place + 1) == ("mark", "(")
    if word in dialect.keywords and _at(tokens, place - 1) not in (("mark", "."), ("word", "as")):
        yield word.upper()
    elif is_called:
        is_short = (
            word in dialect.short_calls
            and _arguments(tokens, place + 1) == dialect.short_calls[word]
        )
        if is_short or word in dialect.functions:
            yield f"{word}()"


def _defines_a_routine(before: Token, token: Token) -> bool:
    return token.value in ("function", "procedure") and before in (
        ("word", "create"),
        ("word", "replace"),
    )


def _is_a_time(tokens: list[Token], place: int) -> bool:
    before = _at(tokens, place - 1).value
    after = _at(tokens, place + 1).value
    is_cast = after in ("::", "as") and _at(tokens, place + 2).value in _TIME_TYPES
    return (
        is_cast
        or before in _TIME_TYPES
        or before == "zone"
        or before in _ORDERINGS
        or after in _ORDERINGS
    )


def _arguments(tokens: list[Token], opening: int) -> int:
    if _at(tokens, opening + 1) == ("mark", ")"):
        return 0
    depth = 0
    commas = 0
    for place in range(opening, len(tokens)):
        if tokens[place] == ("mark", "("):
            depth += 1
        elif tokens[place] == ("mark", ")"):
            depth -= 1
        elif tokens[place] == ("mark", ",") and depth == 1:
            commas += 1
        if not depth:
            break
    return commas + 1


def _at(tokens: list[Token], place: int) -> Token:
    if 0 <= place < len(tokens):
        return tokens[place]
    return _NOTHING


def _tokens(sql: str, dialect: Dialect) -> Iterator[Token]:
    sql = sql.lower()
    found = dialect.token.search(sql)
    while found:
        end = found.end()
        match found.lastgroup:
            case "nested":
                end = _end_of_comment(sql, found.start())
            case "text":
                yield Token("text", _unquoted(found[0]))
            case "word" | "name" | "parameter" | "mark" as kind:
                yield Token(kind, found[0])
        found = dialect.token.search(sql, end)


def _end_of_comment(sql: str, start: int) -> int:
    depth = 0
    for mark in _COMMENT_MARK.finditer(sql, start):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(sql)


def _unquoted(text: str) -> str:
    if text.startswith("$"):
        tag = text.index("$", 1) + 1
        return text[tag:-tag]
    return text.removeprefix("e")[1:-1].replace("''", "'")
