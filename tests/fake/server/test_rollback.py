"""What is undone leaves the state, its order and its unsaved changes as they were."""

import json
from contextlib import suppress
from types import ModuleType

from hypothesis import given, settings
from hypothesis import strategies as st

from minutehand.fake import Fake, NotModelled, Op, Provider, Push, Refusal
from minutehand.files.manifest.manifest import Manifest
from minutehand.model.acts import Refused
from minutehand.model.state import State
from minutehand.model.wire import Request
from tests.support.fakes import START

quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)

SPACES = ("notes/drafts", "notes/sent")
KEYS = "abcd"
STOPS = {"refusal": Refusal, "gap": NotModelled, "bug": ZeroDivisionError}

docs = st.none() | st.fixed_dictionaries({"n": st.integers(0, 3)})
writes = st.lists(st.tuples(st.sampled_from(SPACES), st.sampled_from(KEYS), docs), max_size=8)


def write(state, changes):
    for space, key, doc in changes:
        state.put(space, key, doc)


def state_after(saved, unsaved):
    state = State()
    write(state, saved)
    state.take_changes()
    for space in SPACES:
        state.sorted_keys(space)  # From here on, the state keeps this index up to date.
    write(state, unsaved)
    return state


def picture(state):
    """All that can be read of a state. This takes its unsaved changes."""
    seen = {}
    for space in SPACES:
        seen[space] = {
            "documents": list(state.space(space).items()),
            "sorted keys": list(state.sorted_keys(space)),
            "previous": [state.previous(space, key) for key in KEYS],
        }
    seen["unsaved"] = state.take_changes()
    return seen


@Op("write")
def write_and_stop(call, req):
    write(call.state, req["writes"])
    call.new_id()
    call.changed("a", "note", "created")
    call.book("later", call.now, "later")
    call.push(Push(name="written", id="1"))
    raise STOPS[req["stop"]]("stopped")


def notes():
    operation = {
        "operationId": "write",
        "requestBody": {"content": {"application/json": {"schema": {}}}},
        "responses": {"200": {}},
    }
    document = {"paths": {"/write": {"post": operation}}, "components": {"schemas": {}}}
    manifest = Manifest.model_validate({"hosts": "notes.test", "spec": "openapi.json"})
    overrides = ModuleType("overrides")
    overrides.write_and_stop = write_and_stop
    return Provider("notes", manifest, document, [overrides])


NOTES = notes()


@quick
@given(writes, writes, writes, st.sampled_from(sorted(STOPS)))
def test_a_call_that_stops_leaves_no_trace(saved, unsaved, attempted, stop):
    state = state_after(saved, unsaved)
    body = json.dumps({"writes": attempted, "stop": stop}).encode()
    request = Request("POST", "notes.test", "/write", headers={"authorization": "key"}, body=body)

    with suppress(ZeroDivisionError):
        outcome = Fake(NOTES, state).call(request, START)
        assert b"stopped" in outcome.response.body
        assert (outcome.booked, outcome.pushes) == ((), ())
        assert all(isinstance(act, Refused) for act in outcome.acts)

    assert picture(state) == picture(state_after(saved, unsaved))


@quick
@given(writes, writes, writes, writes)
def test_a_failed_inner_transaction_undoes_only_its_own_writes(saved, before, failed, after):
    state = state_after(saved, [])
    with state.transaction():
        write(state, before)
        with suppress(ZeroDivisionError), state.transaction():
            write(state, failed)
            raise ZeroDivisionError
        write(state, after)
    assert picture(state) == picture(state_after(saved, before + after))


@quick
@given(writes, writes, writes, writes)
def test_a_failed_transaction_undoes_the_inner_ones_that_ended_well(saved, unsaved, outer, inner):
    state = state_after(saved, unsaved)
    with state.transaction(keep=False):
        write(state, outer)
        with state.transaction():
            write(state, inner)
    assert picture(state) == picture(state_after(saved, unsaved))
