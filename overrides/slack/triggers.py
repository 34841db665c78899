"""What a person's press or command hands the app: a trigger id and a response URL, each good for a short while."""

from typing import Any

from minutehand.fake import Call, Doc, Push, Refusal
from minutehand.overrides.slack.store import APP, DOMAIN, VERIFICATION, me, seconds, team_id

TRIGGER_SECONDS = 3


def begin(call: Call, words: str, **about: Any) -> Doc:
    """`words` are what the person will write if a form opens. The time runs from when the push is `sent`."""
    key = call.new_id("", 32, "0123456789abcdef")
    interaction = {
        "key": key,
        "trigger_id": f"{seconds(call)}.{call.count('triggers')}.{key}",
        "actor": call.actor,
    }
    return call["interactions"].put(
        key, interaction | {"words": words, "sent": 0, "responses": 0} | about
    )


def exchange(call: Call, trigger_id: str) -> Doc:
    interaction = call["interactions"].need(trigger_id.rpartition(".")[2], "invalid_trigger_id")
    if interaction.get("exchanged"):
        raise Refusal("exchanged_trigger_id")
    if call.now.timestamp() - interaction["sent"] > TRIGGER_SECONDS:
        raise Refusal("expired_trigger_id")
    return call["interactions"].update(interaction["key"], exchanged=True)


def response_url(call: Call, kind: str, interaction: Doc) -> str:
    return f"https://hooks.slack.com/{kind}/{team_id(call)}/1/{interaction['key']}"


def interact(call: Call, interaction: Doc, payload: Doc, items: tuple[str, ...]) -> None:
    user = call["users"].need(me(call))
    who = {
        "user": {
            "id": user["id"],
            "username": user["name"],
            "name": user["name"],
            "team_id": team_id(call),
        }
    }
    who |= {
        "team": {"id": team_id(call), "domain": DOMAIN},
        "enterprise": None,
        "is_enterprise_install": False,
    }
    hand_over(call, interaction, payload["type"], "interactive", payload | who, items)


def hand_over(
    call: Call, interaction: Doc, name: str, envelope: str, body: Doc, items: tuple[str, ...]
) -> None:
    inbound = call.inbound
    if inbound:
        body = body | {
            "token": VERIFICATION,
            "api_app_id": APP,
            "trigger_id": interaction["trigger_id"],
        }
        if inbound["delivery"] == "request_url":
            url = inbound["interactivity_url"]
        else:
            url = None
        data = {"envelope": envelope, "interaction": interaction["key"]}
        call.push(
            Push(
                name=name, id=interaction["trigger_id"], body=body, items=items, url=url, data=data
            )
        )
