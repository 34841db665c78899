import json

import pytest

from minutehand.model.acts import Changed
from minutehand.model.errors import CannotRun
from minutehand.model.moves import Say
from minutehand.model.state import State
from minutehand.model.wire import Request
from tests.support.fakes import START, World

FORM = {"content-type": "application/x-www-form-urlencoded"}


def order(world, **fields):
    return world.call("POST", "/v2/orders", {"item": "tea"} | fields)


def test_an_answer_is_completed_from_the_manifest_and_the_schema(world):
    completed = {
        "item": "tea",
        "id": 1,
        "created": START.isoformat(),
        "currency": "EUR",
        "note": None,
    }
    assert order(world) == (201, completed)
    assert (world.last.operation, world.last.write, world.last.secrets) == (
        "orders/create",
        True,
        ("test-token",),
    )
    assert world.call("GET", "/v1/orders/1") == (200, completed)
    assert world.call("DELETE", "/v2/orders/1") == (204, b"")


def test_a_form_is_read_as_the_schema_says(world):
    _, made = world.call("POST", "/v2/orders", b"item=12&count=3&tags=a&tags=b", FORM)
    assert (made["item"], made["count"], made["tags"]) == ("12", 3, ["a", "b"])
    assert world.call("POST", "/v2/orders", b'{"item": "as curl sends it"}', FORM)[0] == 201


def test_bytes_and_parts_arrive_whole(world):
    data = b"{\r\n\xff\x00\n\r"
    assert world.call(
        "PUT", "/v2/files/a/b%20c.bin", data, {"content-type": "application/json"}
    ) == (200, data)
    assert world.last.response.headers == {"x-path": "a/b c.bin"}
    body = (
        b'--x\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\n'
        + data
        + b"\r\n--x--\r\n"
    )
    assert world.call(
        "PUT", "/v2/files/a", body, {"content-type": "multipart/form-data; boundary=x"}
    ) == (200, data)


def test_a_refusal_discards_writes_acts_and_bookings(world):
    assert order(world, item="ice") == (
        422,
        {"error": {"status": 422, "code": "sold_out", "text": "No ice is left"}},
    )
    assert world.last.response.headers["x-error"] == "sold_out"
    assert [(act.code, act.why) for act in world.take()] == [("sold_out", "rule")]
    assert (world.changes, world.booked) == ([], {})


def test_a_bug_in_a_handler_is_not_the_callers_fault(world):
    with pytest.raises(ZeroDivisionError):
        order(world, item="bug")
    assert world.fake.state.take_changes() == []


@pytest.mark.parametrize(
    ("method", "target", "body", "headers", "status", "code", "why"),
    [
        ("GET", "/v2/orders/9", None, {}, 404, "not_found", "lookup"),
        ("DELETE", "/v2/orders/9", None, {}, 404, "not_found", "rule"),
        ("GET", "/v2/orders", None, {"authorization": "Bearer "}, 401, "unauthorized", "auth"),
        ("GET", "/v2/orders?page=two", None, {}, 400, "invalid", "schema"),
        ("GET", "/v2/legacy", None, {}, 410, "retired", "lookup"),
        ("POST", "/v2/orders", None, {}, 400, "missing", "schema"),
        ("POST", "/v2/orders", {}, {}, 400, "missing", "schema"),
        ("POST", "/v2/orders", {"item": 1}, {}, 400, "invalid", "schema"),
        (
            "POST",
            "/v2/orders",
            {"item": "a", "tags": ["ok", "too long"]},
            {},
            400,
            "too_large",
            "rule",
        ),
        ("POST", "/v2/orders", b'{"item": ', {}, 400, "unreadable", "schema"),
        ("POST", "/v2/orders", b'{"item": "\\ud800"}', {}, 400, "unreadable", "schema"),
        ("POST", "/v2/orders", b'{"item": "a", "x": NaN}', {}, 400, "unreadable", "schema"),
        pytest.param(
            "POST", "/v2/orders", b"[" * 100_000, {}, 400, "unreadable", "schema", id="deep JSON"
        ),
        pytest.param(
            "POST",
            "/v2/orders",
            b"item=a&buyer=" + b"[" * 9999,
            FORM,
            400,
            "invalid",
            "schema",
            id="deep form",
        ),
    ],
)
def test_a_bad_request_gets_the_envelope_and_changes_nothing(
    world, method, target, body, headers, status, code, why
):
    answered, envelope = world.call(method, target, body, headers)
    assert (answered, envelope["error"]["code"], world.last.acts[0].why, world.changes) == (
        status,
        code,
        why,
        [],
    )


def test_what_is_not_modelled_is_never_a_success(world):
    for path, operation in (("/v2/refunds", "refunds/create"), ("/v2/unheard-of", None)):
        assert world.call("POST", path)[0] == 501
        assert (world.last.fidelity, world.last.operation, len(world.last.gaps)) == (
            "unmodelled",
            operation,
            1,
        )
    assert world.call("GET", "/v2/orders?sort=price") == (200, [])
    assert world.last.gaps == ("orders/list ignores `sort`.",)
    assert not world.fake.can(Say)
    with pytest.raises(CannotRun, match="shop cannot play the move Say"):
        world.perform(Say(by="sam", text="Hello"))


def test_lists_come_in_pages(world):
    for _ in range(5):
        order(world)
    assert [row["id"] for row in world.call("GET", "/v2/orders")[1]] == [1, 2]
    assert (
        world.last.response.headers["link"] == '<https://x.shop.test/v2/orders?page=2>; rel="next"'
    )
    assert [row["id"] for row in world.call("GET", "/v2/orders?page=2&per_page=99")[1]] == [4, 5]
    assert "link" not in world.last.response.headers


def test_a_caller_chooses_fields(world):
    order(world, buyer={"name": "Sam", "city": "Leeds"})
    for fields in ("item,buyer(city)", "item,buyer.city"):
        assert world.call("GET", f"/v2/orders/1?fields={fields}")[1] == {
            "id": 1,
            "item": "tea",
            "buyer": {"city": "Leeds"},
        }


def test_a_rate_window_closes_and_opens_again(shop):
    world = World(shop, rate_limits=True)
    assert [order(world, item="ice")[0], world.call("GET", "/v2/orders")[0], order(world)[0]] == [
        422,
        200,
        429,
    ]
    assert (world.last.response.headers["retry-after"], world.last.acts[0].why) == ("60", "limit")
    world.advance(minutes=1)
    assert order(world)[0] == 201


def test_an_issued_token_expires_and_stays_out_of_the_state(world):
    token = world.call("POST", "/v2/token", headers={"authorization": ""})[1]["token"]
    assert world.last.secrets == (token,)
    assert token not in repr(world.changes)
    bearer = {"authorization": f"Bearer {token}"}
    world.advance(minutes=59)
    assert world.call("GET", "/v2/orders", headers=bearer)[0] == 200
    world.advance(minutes=1)
    assert world.call("GET", "/v2/orders", headers=bearer)[1]["error"]["text"] == "Bad credentials"


def test_a_search_lags_behind(world):
    order(world)
    assert world.call("GET", "/v2/search")[1] == []
    world.advance(seconds=5)
    assert world.call("GET", "/v2/search")[1] == [1]


def test_a_booking_fires_unless_it_is_cancelled(world):
    order(world)
    order(world)
    world.call("DELETE", "/v2/orders/2")
    assert list(world.booked) == ["ship 1"]
    world.advance(days=1)
    assert world.call("GET", "/v2/orders/1")[1]["note"] == "shipped"


@pytest.mark.parametrize(
    ("fault", "status"), [("rate_limited", 429), ("server_error", 500), ("token_expired", 401)]
)
def test_a_fault_comes_in_the_envelope(world, fault, status):
    outcome = world.fake.refuse(
        Request("POST", "api.shop.test", "/v2/orders", headers={"authorization": "k"}), START, fault
    )
    assert (outcome.response.status, json.loads(outcome.response.body)["error"]["code"]) == (
        status,
        fault,
    )
    assert (outcome.acts[0].why, outcome.operation, outcome.write, outcome.secrets) == (
        "fault",
        "orders/create",
        True,
        ("k",),
    )


def test_a_fake_carries_on_from_the_recorded_changes_alone(shop, world):
    order(world)
    world.call("POST", "/v2/token")
    fork = World(shop, State(world.changes))
    assert fork.call("POST", "/v2/token") == world.call("POST", "/v2/token")
    assert (order(fork)[1]["id"], fork.take(Changed)[0].item) == (2, "2")


def test_a_fault_meets_a_tunnelled_request_as_the_operation_that_it_names(world):
    request = Request(
        "POST", "api.shop.test", "/v2/orders", headers={"x-http-method-override": "GET"}
    )
    outcome = world.fake.refuse(request, START, "server_error")
    assert (world.fake.operation_of(request), outcome.operation, outcome.write) == (
        "orders/list",
        "orders/list",
        False,
    )
