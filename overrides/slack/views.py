"""Modals and the App Home. A person who is shown a form fills it in and submits it."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from minutehand.fake import Call, Doc, Refusal, on_move, on_timer
from minutehand.generated import slack as api
from minutehand.model.acts import AGENT
from minutehand.model.moves import OpenAgent
from minutehand.overrides.slack.events import announce
from minutehand.overrides.slack.forms import filled
from minutehand.overrides.slack.store import APP, direct, me, seconds, slack_id, team_id, user_id
from minutehand.overrides.slack.triggers import begin, exchange, interact

TO_FILL_IN = timedelta(seconds=30)
DEEPEST = 3
MOST_PAGES = 10
"""Slack's limit on a stack of modals, and a person's on a form that keeps going."""


@on_move(OpenAgent)
def open_home(call: Call, move: OpenAgent) -> None:
    key = f"visit/{call.count('visits')}"
    home = call["views"].get(slack_id("V", me(call)))
    call.changed(key, "visit", "created", title="the agent's home")
    event = {
        "type": "app_home_opened",
        "user": me(call),
        "channel": direct(call, [user_id(call)])["id"],
        "tab": "home",
    }
    announce(call, event | ({"view": home} if home else {}), (key,))


@api.views_publish
def publish(call: Call, req: Any) -> Doc:
    key = slack_id("V", call["users"].need(req["user_id"], "user_not_found")["id"])
    _check_hash(call["views"].get(key), req)
    return {"view": _keep(call, key, req["view"], "home")}


@api.views_open
@api.views_push
def open_modal(call: Call, req: Any) -> Doc:
    interaction = exchange(call, req["trigger_id"])
    if call.operation.id == api.views_push.id:
        under = interaction.get("view")
    else:
        under = None
    if call.operation.id == api.views_push.id and not under:
        raise Refusal("not_found", "the trigger did not come from a modal")
    return {"view": _open(call, interaction, req["view"], under)}


@api.views_update
def update(call: Call, req: Any) -> Doc:
    views = call["views"]
    if req.get("external_id"):
        old = views.find(external_id=req["external_id"])
    else:
        old = views.get(req.get("view_id"))
    if not old:
        raise Refusal("not_found", why="harmless" if req.get("view_id") in call["forms"] else None)
    _check_hash(old, req)
    view = _keep(call, old["id"], req["view"], old["type"], old["previous_view_id"])
    if old["type"] == "modal":
        _await_submission(call, view)
    return {"view": view}


@on_timer("submit_view")
def submit(call: Call, booked: Doc) -> None:
    view = call["views"].need(booked["id"])
    form = call["forms"].need(booked["id"])
    call = call.acting_as(form["actor"])
    interaction = begin(call, form["words"], view=view["id"], pages=form["pages"] + 1)
    key = f"form/{interaction['key']}"
    title = view["title"].get("text")
    call.changed(key, "form", "created", title=title, text=form["words"])
    shown = view | {"state": {"values": filled(call, view["blocks"], form["words"])}}
    interact(
        call, interaction, {"type": "view_submission", "view": shown, "response_urls": []}, (key,)
    )


def answered(call: Call, interaction: Doc, given: Doc) -> str | None:
    view = call["views"].get(interaction["view"])
    if not view:
        return None
    match given.get("response_action"):
        case "errors":
            return f"The agent turned down the form that {interaction['actor']} submitted: {given.get('errors')}."
        case "update":
            call["forms"].update(view["id"], pages=interaction["pages"])
            _await_submission(
                call, _keep(call, view["id"], given.get("view"), "modal", view["previous_view_id"])
            )
        case "push":
            _open(call, interaction, given.get("view"), view["id"])
        case _:
            call["views"].delete(view["id"])
    return None


def _open(call: Call, interaction: Doc, given: Any, under: str | None) -> Doc:
    if under:
        depth = call["forms"].need(under)["depth"] + 1
    else:
        depth = 1
    if depth > DEEPEST:
        raise Refusal("push_limit_reached")
    view = _keep(call, slack_id("V", call.count("modals")), given, "modal", under)
    form = {
        "actor": interaction["actor"],
        "words": interaction["words"],
        "pages": interaction.get("pages", 0),
    }
    call["forms"].put(view["id"], form | {"depth": depth})
    _await_submission(call, view)
    return view


def _await_submission(call: Call, view: Doc) -> None:
    if view["submit"] and call["forms"].need(view["id"])["pages"] < MOST_PAGES:
        call.book(view["id"], call.now + TO_FILL_IN, "submit_view", id=view["id"])
    else:
        call.cancel(view["id"])


def _keep(call: Call, key: str, given: Any, kind: str, under: str | None = None) -> Doc:
    if given.get("type") != kind:
        raise Refusal("invalid_arguments", f"must be `{kind}` [json-pointer:/view/type]")
    asks = kind == "modal" and any(
        block.get("type") == "input" for block in given.get("blocks", ())
    )
    for field, shape, needed in (
        ("blocks", list, True),
        ("title", dict, kind == "modal"),
        ("submit", dict, asks),
    ):
        if needed and not isinstance(given.get(field), shape):
            raise Refusal(
                "invalid_arguments", f"missing required field: {field} [json-pointer:/view]"
            )
    if (
        given.get("external_id")
        and (call["views"].find(external_id=given["external_id"]) or {"id": key})["id"] != key
    ):
        raise Refusal("duplicate_external_id")
    view = dict.fromkeys(("private_metadata", "callback_id", "external_id"), "") | {
        "submit": None,
        "close": None,
    }
    view |= given | {
        "blocks": [
            {"block_id": slack_id("", key, n)} | one for n, one in enumerate(given["blocks"])
        ]
    }
    view |= {"id": key, "team_id": team_id(call), "app_id": APP, "bot_id": slack_id("B", AGENT)}
    view |= {
        "previous_view_id": under,
        "root_view_id": (call["views"].get(under) or {}).get("root_view_id", key),
    }
    return call["views"].put(
        key, view | {"state": {"values": {}}, "hash": f"{seconds(call)}.{call.new_id(length=8)}"}
    )


def _check_hash(view: Doc | None, req: Mapping[str, Any]) -> None:
    if view and req.get("hash", view["hash"]) != view["hash"]:
        raise Refusal("hash_conflict", why="harmless")
