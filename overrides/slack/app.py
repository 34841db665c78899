"""The app's own settings, which a scenario may change, and the limits that depend on them or on its conduct."""

from datetime import timedelta

from pydantic import Field

from minutehand.fake import Call, Doc, Push, Refusal, Result, on_call, on_move, records
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.fields import Length, Many, Section, Text
from minutehand.model.moves import AddRecord
from minutehand.overrides.slack.store import APP, VERIFICATION, seconds, team_id

UNLISTED_PAGE = 15
MOST_EVENTS = 30_000
ENOUGH_TO_JUDGE = 1000
LAST_DELAYED_ATTEMPT = 4 + 24


class App(Section):
    unlisted: bool = False
    """It is distributed commercially, outside the Marketplace."""
    delayed_events: bool = False
    edit_window: Length | None = None
    revoked_after: Length | None = None
    lacks: dict[str, Many[Text]] = Field(default_factory=dict)
    """For each scope that the app was not given, the methods that need it."""


@on_move(AddRecord)
def set_up(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "app")
    app = records.read_as(App, record)
    if app.edit_window:
        window = app.edit_window.nominal.total_seconds()
    else:
        window = None
    if app.revoked_after:
        revoked = (call.now + app.revoked_after.nominal).timestamp()
    else:
        revoked = None
    lacks = {_method(call, name): scope for scope, names in app.lacks.items() for name in names}
    kept = {
        "delayed_events": app.delayed_events,
        "edit_window": window,
        "revoked": revoked,
        "lacks": lacks,
    }
    call["settings"].put("app", kept)
    if app.unlisted:
        call.add_profile("unlisted")


@on_call
def check_token(call: Call, operation: str | None) -> None:
    """The agent can do nothing about either refusal."""
    if operation and (app := settings(call)) and not call.operation.open:
        if app["revoked"] and call.now.timestamp() >= app["revoked"]:
            raise Refusal("token_revoked", why="harmless")
        scope = app["lacks"].get(operation)
        if scope:
            raise Refusal("missing_scope", why="harmless", needed=scope)


def settings(call: Call) -> Doc:
    return call["settings"].get("app") or {}


def shorten_page(call: Call) -> None:
    if call.has_profile("unlisted") and not 0 < call.arguments.get("limit", 0) < UNLISTED_PAGE:
        call.arguments = call.arguments | {"limit": UNLISTED_PAGE}


def may_send_event(call: Call) -> bool:
    hour = _this_hour(call)
    if hour["off"] or not call.rate_limits:
        return not hour["off"]
    minute = seconds(call) // 60 * 60
    over = hour["events"] >= MOST_EVENTS
    if over and hour.get("told") != minute:
        body = {
            "token": VERIFICATION,
            "type": "app_rate_limited",
            "team_id": team_id(call),
            "api_app_id": APP,
        }
        call.push(
            Push(
                name="app_rate_limited",
                id=call.new_id(),
                body=body | {"minute_rate_limited": minute},
            )
        )
    call["settings"].put(
        "hour", hour | ({"told": minute} if over else {"events": hour["events"] + 1})
    )
    return not over


def count_failure(call: Call, result: Result) -> str | None:
    """Of an event that Slack has given up on."""
    push = result.push
    hour = _this_hour(call)
    if settings(call).get("delayed_events") and push.attempt < LAST_DELAYED_ATTEMPT:
        if "x-slack-no-retry" not in result.headers:
            call.push(result.retry(timedelta(hours=1)))
        return None
    off = hour["events"] >= ENOUGH_TO_JUDGE and hour["failures"] + 1 > 0.95 * hour["events"]
    call["settings"].put(
        "hour", hour | {"failures": hour["failures"] + 1, "off": off or hour["off"]}
    )
    if off and not hour["off"]:
        return "Over 95% of an hour's events failed, so Slack switched them off."
    return None


def _method(call: Call, name: str) -> str:
    method = call.provider.operation_named(name)
    if not method:
        raise CannotRun(f"There is no method `{name}`. {suggest(name, call.provider.operations)}")
    return method


def _this_hour(call: Call) -> Doc:
    hour = call["settings"].get("hour") or {"ends": 0, "off": False}
    fresh = {"ends": seconds(call) + 3600, "events": 0, "failures": 0}
    if seconds(call) < hour["ends"]:
        return hour
    return hour | fresh
