"""Random trees, held against a plain reading of what they mean."""

import operator

from hypothesis import given, settings
from hypothesis import strategies as st

from minutehand.fake.query import (
    And,
    Field,
    Not,
    Or,
    Order,
    Term,
    holding,
    needed_words,
    number,
    ordered,
    select,
    vocabulary,
)

quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)

FIELDS = {"sizes": Field("sizes", number), "title": Field("title")}
SIGNS = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

sizes = st.integers(0, 4)
words = st.sampled_from(["Report", "reports", "reported", "port", "tax", "TAXES"])
titles = st.lists(words, max_size=3).map(" ".join)
items = st.fixed_dictionaries({"sizes": st.lists(sizes, max_size=2), "title": titles})
item_lists = st.lists(items, min_size=1, max_size=6)
terms = st.one_of(
    st.builds(Term, st.just("sizes"), st.sampled_from(list(SIGNS)), sizes),
    st.builds(Term, st.just("sizes"), st.just("in"), st.lists(sizes, max_size=2)),
    st.builds(Term, st.sampled_from(list(FIELDS)), st.just("empty")),
    st.builds(Term, st.just("title"), st.sampled_from(["contains", "starts", "ends"]), words),
    st.builds(Term, st.just("title"), st.sampled_from(["words", "phrase"]), titles.filter(bool)),
)


def branches(parts):
    groups = st.lists(parts, max_size=3)
    return st.one_of(st.builds(And, groups), st.builds(Or, groups), st.builds(Not, parts))


trees = st.recursive(terms, branches, max_leaves=6)


def holds(node, item):
    match node:
        case And(parts):
            return all(holds(part, item) for part in parts)
        case Or(parts):
            return any(holds(part, item) for part in parts)
        case Not(part):
            return not holds(part, item)
        case Term(field, "empty"):
            return not item[field]
        case Term("sizes", "in", wanted):
            return any(size in wanted for size in item["sizes"])
        case Term("sizes", sign, bound):
            return any(SIGNS[sign](size, bound) for size in item["sizes"])
        case Term("title", test, text):
            return title_passes(item["title"].lower(), test, text.lower())


def title_passes(title, test, text):
    return {
        "contains": text in title,
        "starts": title.startswith(text),
        "ends": title.endswith(text),
        "words": set(text.split()) <= set(title.split()),
        "phrase": f" {text} " in f" {title} ",
    }[test]


@quick
@given(trees, item_lists)
def test_a_tree_selects_the_items_for_which_it_holds(tree, items):
    assert select(items, tree, FIELDS) == [item for item in items if holds(tree, item)]


@quick
@given(trees, item_lists)
def test_narrowing_by_words_never_loses_a_match(tree, items):
    indexed = [item | {"words": vocabulary([item["title"]])} for item in items]
    candidates = holding(indexed, "words", needed_words(tree, ["title"]))
    assert select(candidates, tree, FIELDS) == select(indexed, tree, FIELDS)


@quick
@given(item_lists, st.booleans())
def test_ordering_keeps_ties_in_place_and_puts_items_with_no_value_last(items, descending):
    sized = [item for item in items if item["sizes"]]
    sized.sort(key=lambda item: item["sizes"][0], reverse=descending)
    unsized = [item for item in items if not item["sizes"]]
    assert ordered(items, [Order("sizes", descending)], FIELDS) == sized + unsized
