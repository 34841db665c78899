from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from minutehand.fake import Refusal
from minutehand.fake.spec.paging import cut
from minutehand.files.manifest.resources import Paging

quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)

sizes = st.integers(1, 6)
rules = st.builds(
    Paging.model_construct,
    style=st.sampled_from(["page", "offset", "cursor"]),
    at=st.just("at"),
    size=st.just("size"),
    default=st.none() | sizes,
    max=st.none() | sizes,
    first=st.integers(0, 1),
)
CURSOR = Paging.model_construct(style="cursor", at="at", size="size")


@quick
@given(rules, st.integers(0, 20), st.none() | st.integers(-1, 8))
def test_following_the_pages_gives_each_item_once_and_in_order(rule, length, size):
    items = list(range(length))
    page = cut(items, rule, {"size": size}, None)
    seen = list(page.items)
    while page.next is not None:
        assert len(page.items) == page.size <= (rule.max or page.size)
        page = cut(items, rule, {"size": size, "at": page.next}, None)
        assert page.items
        seen += page.items
    assert seen == items


@quick
@given(st.sets(st.integers(0, 20)), st.sets(st.integers(0, 20)), sizes)
def test_a_cursor_keeps_its_place_while_items_are_deleted(serials, deleted, size):
    first = cut(sorted(serials), CURSOR, {"size": size}, int)
    if first.next is not None:
        rest = cut(sorted(serials - deleted), CURSOR, {"at": first.next}, int)
        assert rest.items == sorted(serials - deleted - set(first.items))


@quick
@given(
    rules,
    st.text("bmV4dDo=1-é ", max_size=8) | st.integers(),
    st.text("12-.x ", max_size=3) | st.integers(),
)
def test_any_place_and_size_give_a_page_or_a_refusal(rule, at, size):
    try:
        page = cut(range(10), rule, {"at": at, "size": size}, None)
    except Refusal as refusal:
        assert refusal.code in ("invalid", "bad_cursor")
    else:
        assert page.items == list(range(10))[page.start :][: len(page.items)]


def test_only_one_item_past_the_page_is_read():
    endless = count()
    assert cut(endless, CURSOR, {"size": 3}, None).items == [0, 1, 2]
    assert next(endless) == 4
