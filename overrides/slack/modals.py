"""Modals and the App Home, which Slack calls views. A person who is shown a form fills it in and submits it."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any, TypedDict

from minutehand.fake import Call, Collection, Doc, Refusal, on_timer
from minutehand.generated import slack as api
from minutehand.model.acts import AGENT
from minutehand.overrides.slack import forms, push_interactions
from minutehand.overrides.slack.store import APP, Interaction, need_user, seconds, slack_id, team_id

type Layout = Mapping[str, Any]
"""A view as the app sends it."""

TIME_TO_FILL_IN = timedelta(seconds=30)
DEEPEST = 3
"""Slack's limit on a stack of modals."""
MOST_PAGES = 10
"""A person's limit on a form that keeps going."""


class Form(TypedDict):
    """Who has a modal before them, and how far they have come."""

    actor: str
    words: str
    pages: int
    depth: int


class ViewResponse(TypedDict):
    view: Doc


@api.views_publish
def publish_home(call: Call, req: api.ViewsPublishRequest) -> ViewResponse:
    user = need_user(call, req["user_id"])
    key = slack_id("V", user["id"])
    old = call["views"].get(key)
    if old:
        _check_hash(old, req)
    return {"view": _save_view(call, key, req["view"], "home")}


@api.views_open
def open_modal(call: Call, req: api.ViewsOpenRequest) -> ViewResponse:
    interaction = push_interactions.use_trigger(call, req["trigger_id"])
    return {"view": _show_modal(call, interaction, req["view"], under=None)}


@api.views_push
def push_modal(call: Call, req: api.ViewsPushRequest) -> ViewResponse:
    interaction = push_interactions.use_trigger(call, req["trigger_id"])
    under = interaction.get("view")
    if not under:
        raise Refusal("not_found", "the trigger did not come from a modal")
    return {"view": _show_modal(call, interaction, req["view"], under)}


@api.views_update
def update_view(call: Call, req: api.ViewsUpdateRequest) -> ViewResponse:
    external_id = req.get("external_id")
    if external_id:
        old = call["views"].find(external_id=external_id)
    else:
        old = call["views"].get(req.get("view_id"))
    if not old:
        was_closed = req.get("view_id") in _forms(call)
        raise Refusal("not_found", why="harmless" if was_closed else None)
    _check_hash(old, req)
    view = _save_view(call, old["id"], req["view"], old["type"], old["previous_view_id"])
    if old["type"] == "modal":
        _book_submission(call, view)
    return {"view": view}


@on_timer("submit_view")
def submit_form(call: Call, timer: Doc) -> None:
    view = call["views"].need(timer["id"])
    form = _forms(call).need(timer["id"])
    words = form["words"]
    call = call.acting_as(form["actor"])
    interaction = push_interactions.begin(call, words, view=view["id"], pages=form["pages"] + 1)
    item = f"form/{interaction['key']}"
    call.changed(item, "form", "created", title=view["title"].get("text"), text=words)
    values = forms.fill_in(call, view["blocks"], words)
    payload = {
        "type": "view_submission",
        "view": {**view, "state": {"values": values}},
        "response_urls": [],
    }
    push_interactions.send_payload(call, interaction, payload, (item,))


def apply_response_action(call: Call, interaction: Interaction, answer: Doc) -> str | None:
    """Do what the app answers to a submitted form. Return a sentence if it turned the form down."""
    view = call["views"].get(interaction.get("view"))
    if not view:
        return None
    key = view["id"]
    layout: Any = answer.get("view")
    match answer.get("response_action"):
        case "errors":
            actor = interaction["actor"]
            return f"The agent turned down the form that {actor} submitted: {answer.get('errors')}."
        case "update":
            _forms(call).update(key, pages=interaction.get("pages"))
            updated = _save_view(call, key, layout, "modal", view["previous_view_id"])
            _book_submission(call, updated)
        case "push":
            _show_modal(call, interaction, layout, under=key)
        case _:
            call["views"].delete(key)
    return None


def _forms(call: Call) -> Collection[Form]:
    return call.collection("forms", Form)


def _show_modal(call: Call, interaction: Interaction, layout: Layout, under: str | None) -> Doc:
    """Put a new modal before the interaction's person, on top of the view `under` if there is one."""
    depth = 1
    if under:
        depth = _forms(call).need(under)["depth"] + 1
    if depth > DEEPEST:
        raise Refusal("push_limit_reached")
    key = slack_id("V", call.count("modals"))
    view = _save_view(call, key, layout, "modal", under)
    form: Form = {
        "actor": interaction["actor"],
        "words": interaction["words"],
        "pages": interaction.get("pages", 0),
        "depth": depth,
    }
    _forms(call).put(key, form)
    _book_submission(call, view)
    return view


def _book_submission(call: Call, view: Doc) -> None:
    key = view["id"]
    if view["submit"] and _forms(call).need(key)["pages"] < MOST_PAGES:
        call.book(key, call.now + TIME_TO_FILL_IN, "submit_view", id=key)
    else:
        call.cancel(key)


def _save_view(call: Call, key: str, layout: Layout, kind: str, under: str | None = None) -> Doc:
    """Check a view, add what Slack adds, and store it."""
    _check_layout(layout, kind)
    if layout.get("external_id"):
        namesake = call["views"].find(external_id=layout["external_id"])
        if namesake and namesake["id"] != key:
            raise Refusal("duplicate_external_id")
    blocks = []
    for position, block in enumerate(layout["blocks"]):
        blocks.append({"block_id": slack_id("", key, position)} | block)
    below = call["views"].get(under)
    view = {
        "private_metadata": "",
        "callback_id": "",
        "external_id": "",
        "submit": None,
        "close": None,
        **layout,
        "blocks": blocks,
        "id": key,
        "team_id": team_id(call),
        "app_id": APP,
        "bot_id": slack_id("B", AGENT),
        "previous_view_id": under,
        "root_view_id": below["root_view_id"] if below else key,
        "state": {"values": {}},
        "hash": f"{seconds(call)}.{call.new_id(length=8)}",
    }
    return call["views"].put(key, view)


def _check_layout(layout: Layout, kind: str) -> None:
    if layout.get("type") != kind:
        raise Refusal("invalid_arguments", f"must be `{kind}` [json-pointer:/view/type]")
    required: dict[str, type] = {"blocks": list}
    if kind == "modal":
        required["title"] = dict
        if any(block.get("type") == "input" for block in layout.get("blocks", ())):
            required["submit"] = dict
    for field, shape in required.items():
        if not isinstance(layout.get(field), shape):
            detail = f"missing required field: {field} [json-pointer:/view]"
            raise Refusal("invalid_arguments", detail)


def _check_hash(view: Doc, req: api.ViewsPublishRequest | api.ViewsUpdateRequest) -> None:
    if "hash" in req and req["hash"] != view["hash"]:
        raise Refusal("hash_conflict", why="harmless")
