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
    """A word, a string, a quoted name, a parameter or a punctuation mark in SQL."""

    kind: Literal["word", "text", "name", "parameter", "mark"]
    value: str
    """In lower case. A string is without its quotes."""


_NOTHING = Token("mark", "")
_SEMICOLON = Token("mark", ";")
_COMMA = Token("mark", ",")
_DOT = Token("mark", ".")
_OPEN = Token("mark", "(")
_CLOSE = Token("mark", ")")
_AS = Token("word", "as")
_DO = Token("word", "do")
_BEFORE_A_ROUTINE = (Token("word", "create"), Token("word", "replace"))
_ROUTINES = (Token("word", "function"), Token("word", "procedure"))


@dataclass(frozen=True)
class Dialect:
    """How one database's SQL is written, and how it asks for the time."""

    token: re.Pattern[str]
    keywords: frozenset[str]
    functions: frozenset[str]
    short_calls: Mapping[str, int]
    """Functions that take the time in place of a last argument, with how many they are then given."""
    is_postgres: bool


POSTGRES = Dialect(
    token=re.compile(
        r"""(?P<comment>--[^\n]*) | (?P<nested>/\*)
        | (?P<text>e'(?:[^'\\]+|\\.|'')*+' | '(?:[^']+|'')*+' | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag))
        | (?P<name>"(?:[^"]+|"")*+") | (?P<parameter>\$\d+) | (?P<word>\w[\w$]*)
        | (?P<mark>::|<>|[<>]=|[-#]>>?|=>|\S)""",
        re.VERBOSE | re.DOTALL,
    ),
    keywords=_KEYWORDS,
    functions=frozenset(
        {"now", "clock_timestamp", "statement_timestamp", "transaction_timestamp", "timeofday"}
    ),
    short_calls={"age": 1},
    is_postgres=True,
)
MYSQL = Dialect(
    token=re.compile(
        r"""(?P<comment>(?:--\s|\#)[^\n]* | /\*!\d* | /\*.*?\*/)
        | (?P<text>'(?:[^'\\]+|\\.|'')*+' | "(?:[^"\\]+|\\.|"")*+")
        | (?P<name>`[^`]*`) | (?P<word>[\w@$]+) | (?P<mark>\S)""",
        re.VERBOSE | re.DOTALL,
    ),
    keywords=_KEYWORDS | {"utc_timestamp", "utc_date", "utc_time"},
    functions=frozenset({"now", "sysdate", "curdate", "curtime"}),
    short_calls={"unix_timestamp": 0},
    is_postgres=False,
)


def time_questions(sql: str, dialect: Dialect, depth: int = 0) -> Iterator[str]:
    """The ways in which SQL asks for the time, each as a manual spells it, such as `now()`."""
    sql = sql.lower()
    telltales = (*dialect.keywords, *dialect.functions, *dialect.short_calls, *RELATIVE_TIMES)
    if not any(word in sql for word in telltales):
        return
    tokens = list(_tokens(sql, dialect))
    strings_are_code = False
    for place, token in enumerate(tokens):
        if token == _SEMICOLON:
            strings_are_code = False
        elif token.kind == "word":
            if _introduces_code(tokens, place):
                strings_are_code = True
            yield from _question_in_word(tokens, place, dialect)
        elif token.kind == "text" and dialect.is_postgres:
            if strings_are_code and depth < _DEEPEST_BODY:
                yield from time_questions(token.value, dialect, depth + 1)
            yield from _question_in_string(tokens, place)


def takes_a_time(sql: str, number: int) -> bool:
    """Whether a PostgreSQL statement casts that parameter to a time, or orders something by it."""
    parameter = Token("parameter", f"${number}")
    tokens = list(_tokens(sql, POSTGRES))
    for place, token in enumerate(tokens):
        if token == parameter and _is_a_time(tokens, place):
            return True
    return False


def _introduces_code(tokens: list[Token], place: int) -> bool:
    """Whether a word starts a `DO` block or a routine, whose body is written as a string."""
    before = _at(tokens, place - 1)
    if tokens[place] == _DO:
        return before in (_NOTHING, _SEMICOLON)
    return tokens[place] in _ROUTINES and before in _BEFORE_A_ROUTINE


def _question_in_word(tokens: list[Token], place: int, dialect: Dialect) -> Iterator[str]:
    word = tokens[place].value
    is_a_name = _at(tokens, place - 1) in (_DOT, _AS)
    if word in dialect.keywords and not is_a_name:
        yield word.upper()
        return
    if _at(tokens, place + 1) != _OPEN:
        return
    if word in dialect.functions:
        yield f"{word}()"
    elif word in dialect.short_calls:
        if _count_arguments(tokens, place + 1) == dialect.short_calls[word]:
            yield f"{word}()"


def _question_in_string(tokens: list[Token], place: int) -> Iterator[str]:
    text = tokens[place].value.strip()
    if text not in RELATIVE_TIMES:
        return
    # The other words are likelier to be somebody's text than a time.
    if text == "now" or _is_a_time(tokens, place):
        yield f"'{text}'"


def _is_a_time(tokens: list[Token], place: int) -> bool:
    """Whether the tokens around a value show that it is used as a time."""
    before = _at(tokens, place - 1).value
    after = _at(tokens, place + 1).value
    is_cast = after in ("::", "as") and _at(tokens, place + 2).value in _TIME_TYPES
    follows_a_type = before in _TIME_TYPES or before == "zone"
    is_compared = before in _ORDERINGS or after in _ORDERINGS
    return is_cast or follows_a_type or is_compared


def _count_arguments(tokens: list[Token], opening: int) -> int:
    """How many arguments there are in the brackets that open at this place."""
    if _at(tokens, opening + 1) == _CLOSE:
        return 0
    depth = 0
    commas = 0
    for place in range(opening, len(tokens)):
        token = tokens[place]
        if token == _OPEN:
            depth += 1
        elif token == _CLOSE:
            depth -= 1
        elif token == _COMMA and depth == 1:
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
    """Where a comment of PostgreSQL's ends. Such comments can be nested."""
    depth = 0
    for mark in _COMMENT_MARK.finditer(sql, start):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(sql)


def _unquoted(text: str) -> str:
    if text.startswith("$"):
        tag_length = text.index("$", 1) + 1
        return text[tag_length:-tag_length]
    return text.removeprefix("e")[1:-1].replace("''", "'")
