import weakref

from minutehand.model.state import State


def test_sorted_keys_follow_writes_deletions_and_undoing():
    state = State()
    for key in "ca":
        state.put("space", key, {})
    assert state.sorted_keys("space") == ["a", "c"]
    for key in "bdb":
        state.put("space", key, {})
    state.delete("space", "c")
    state.delete("space", "absent")
    with state.transaction(keep=False):
        state.delete("space", "a")
        state.put("space", "e", {})
    assert state.sorted_keys("space") == ["a", "b", "d"]


def test_undoing_an_inner_transaction_leaves_the_outer_ones_changes_to_be_saved():
    state = State()
    state.put("space", "a", {"n": 1})
    with state.transaction():
        state.put("space", "b", {"n": 2})
        state.put("space", "a", {"n": 3})
        with state.transaction(keep=False):
            state.put("space", "a", {"n": 4})
            state.put("space", "c", {"n": 5})
    assert state.previous("space", "a") == {"n": 1}
    assert state.take_changes() == [("space", "a", {"n": 3}), ("space", "b", {"n": 2})]


def test_a_document_that_is_written_again_and_again_is_not_held_in_each_version():
    class Doc(dict):
        pass

    state = State()
    versions = []
    for n in range(10):
        with state.transaction():
            state.put("space", "key", Doc(n=n))
        versions.append(weakref.ref(state.get("space", "key")))
    assert [version()["n"] for version in versions if version()] == [8, 9]


def test_an_undone_deletion_keeps_its_place():
    state = State()
    for key in "abcd":
        state.put("space", key, {})
    with state.transaction(keep=False):
        state.delete("space", "c")
        state.delete("space", "a")
        state.put("space", "a", {})
    assert list(state.space("space")) == ["a", "b", "c", "d"]
