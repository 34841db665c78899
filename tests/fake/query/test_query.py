from random import Random

import pytest

from minutehand.fake import NotModelled
from minutehand.fake.query import (
    ALL,
    Field,
    Malformed,
    Order,
    Some,
    Term,
    Tokens,
    boolean,
    compare,
    during,
    moment,
    number,
    select,
)

FIELDS = {
    "name": Field("name"),
    "size": Field("size", number),
    "starred": Field("starred", boolean, tests=["="]),
    "due": Field("due", moment),
    "owner": Field("owners.email"),
    "owners": Field("owners", within={"email": Field("email"), "role": Field("role")}),
}
ITEMS = [
    {"name": "Quarterly report", "size": 10, "starred": True, "due": "2026-03-02T09:00:00+01:00"},
    {
        "name": "Reporting, quarterly",
        "size": 9,
        "owners": [{"email": "a", "role": "x"}, {"email": "b", "role": "y"}],
    },
    {"name": "", "size": 0, "starred": False, "due": "2026-03-03"},
]


def parse(text, **options):
    tokens = Tokens(text)
    node = tokens.expression(
        lambda: compare(
            tokens.take("word").text, tokens.expect("=", "!=", "<", ">="), tokens.take().text
        ),
        **options,
    )
    tokens.finish()
    return node


def found(node, order=()):
    return [ITEMS.index(item) for item in select(ITEMS, node, FIELDS, order)]


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        (parse("size < 10"), [1, 2]),
        (parse("owner = B"), [1]),
        (parse("owner != b"), [0, 2]),
        (parse("starred = FALSE"), [2]),
        (parse("size = 0 OR size = 9 and starred = true"), [2]),
        (parse("not size = 0 size < 10", implicit=True), [1]),
        (parse(r"name = 'quarterly\ report'"), [0]),
        (Term("name", "empty"), [2]),
        (Term("size", "in", ["0", 10]), [0, 2]),
        (Term("name", "contains", "port"), [0, 1]),
        (Term("name", "words", "report quarterly"), [0]),
        (Term("name", "words", "quarterly rep*"), [0, 1]),
        (Term("name", "phrase", "quarterly rep*"), [0]),
        (during("due", "=", "2026-03-02", "2026-03-03"), [0]),
        (during("due", ">", "2026-03-02", "2026-03-03"), [2]),
        (Some("owners", parse("email = a and role = x")), [1]),
        (Some("owners", parse("email = a and role = y")), []),
    ],
)
def test_a_query_finds_what_it_describes(node, expected):
    assert found(node) == expected


def test_items_without_a_value_are_ordered_last():
    assert found(ALL, [Order("due", descending=True)]) == [2, 0, 1]
    assert found(ALL, [Order("owner"), Order("size")]) == [1, 2, 0]


@pytest.mark.parametrize(
    "text", ["size <", "size = big", "(size = 1", "size = 1 size = 2", "name = 'x", "starred < 1"]
)
def test_a_malformed_query_is_refused_even_with_nothing_to_search(text):
    with pytest.raises(Malformed):
        select([], parse(text), FIELDS)


@pytest.mark.parametrize(
    "text", ["colour = red", "(" * 5000, "not " * 2000 + "size = 1", "size = " + "1" * 20_000]
)
def test_unknown_fields_and_queries_past_the_limits_are_not_modelled(text):
    with pytest.raises(NotModelled):
        select([], parse(text), FIELDS)


def test_random_queries_agree_with_python():
    draw = Random(1)

    def write(depth):
        if not depth or draw.random() < 0.2:
            return f"size {draw.choice(['!=', '<', '>='])} {draw.randrange(12)}"
        return draw.choice(["{} and {}", "{} or {}", "not {}", "({})"]).format(
            write(depth - 1), write(depth - 1)
        )

    for _ in range(300):
        text = write(5)
        assert found(parse(text)) == [
            n for n, item in enumerate(ITEMS) if eval(text, dict(item))
        ], text
