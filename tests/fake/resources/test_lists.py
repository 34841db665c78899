import re

import pytest

TASKS = """
  tasks:
    path: /projects/{project}/tasks/{number}
    key: {field: number, mint: counter}
    stamps: {updated: updated}
    defaults: {state: open}
    filters:
      state: {default: open, any: all}
      owner: {means: {none: null}}
      since: {field: updated, op: ">="}
      tags: {op: all}
    order: {parameter: sort, direction: direction, means: {name: title}}
    ignore: verbose
    envelope: {list: {rows: $items, next: {at: $next}, more: $has_more}}
    operations: {tasks.count: {does: count, envelope: {list: count}}}
"""
LIST = "GET /projects/p/tasks"


def filled(tracker, paging="none"):
    api = tracker(f"{TASKS}    paging: {paging}")
    for task in (
        {"title": "b", "tags": ["x", "y"]},
        {"title": "C", "owner": "sam"},
        {"title": "a", "tags": ["x"]},
    ):
        api("POST /projects/p/tasks", task)
    api("POST /projects/p/tasks", {"state": "closed"})
    api("POST /projects/other/tasks", {})
    return api


def numbers(answer):
    return [row["number"] for row in answer["rows"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [1, 2, 3]),
        ("state=all", [1, 2, 3, 4]),
        ("state=closed", [4]),
        ("owner=Sam", [2]),
        ("owner=none", [1, 3]),
        ("since=2026-03-23T11:00:00%2B01:00", [2, 3]),
        ("tags=x,y", [1]),
        ("sort=name", [3, 1, 2]),
        ("sort=-title", [2, 1, 3]),
        ("sort=updated&direction=desc&verbose=1", [3, 2, 1]),
    ],
)
def test_a_list_is_filtered_and_ordered(tracker, query, expected):
    api = filled(tracker)
    assert numbers(api(f"{LIST}?{query}")) == expected
    assert api.outcome.gaps == ()
    assert api(f"{LIST}/count?{query}") == {"count": len(expected)}


def test_a_filter_that_the_manifest_lacks_is_a_gap(tracker):
    api = filled(tracker)
    api(f"{LIST}?q=laptop")
    assert ["ignores `q`" in gap for gap in api.outcome.gaps] == [True]


@pytest.mark.parametrize("style", ["page", "offset", "cursor", "after"])
def test_each_paging_style_leads_through_every_row_once(tracker, style):
    api = filled(
        tracker, f"{{style: {style}, at: at, size: size, default: 1, max: 2, link_header: true}}"
    )
    assert numbers(api(LIST)) == [1]
    first = api(f"{LIST}?size=50")
    link = re.search(
        r'<https://api.test([^>]+)>; rel="next"', api.outcome.response.headers["link"]
    )[1]
    last = api(f"{LIST}?size=50&at={first['next']['at']}")
    assert (numbers(first), first["more"], numbers(last), last["more"]) == (
        [1, 2],
        True,
        [3],
        False,
    )
    assert "next" not in last
    assert api(f"GET {link}") == last


def test_a_cursor_keeps_its_place_while_rows_are_deleted(tracker):
    api = filled(tracker, "{style: cursor, at: at, default: 2}")
    cursor = api(LIST)["next"]["at"]
    api("DELETE /projects/p/tasks/1")
    assert numbers(api(f"{LIST}?at={cursor}")) == [3]
    api(f"{LIST}?at=made-up", status=400)


def test_with_no_page_size_the_second_page_is_empty(tracker):
    api = filled(tracker, "{style: page, at: at}")
    assert [numbers(api(f"{LIST}?at={page}")) for page in (1, 2)] == [[1, 2, 3], []]
