"""The one tenant, and the ids by which it knows the agent and each person."""

from hashlib import sha256
from uuid import UUID

from minutehand.fake import Call, Doc, Refusal, accounts, on_move
from minutehand.model.acts import AGENT
from minutehand.model.moves import Enrol

TENANT = "7e4a9c10-5b2d-4f6e-8a31-0c9d2e7b6f45"
BOT_ISSUER = "https://api.botframework.com"
_APP = "3f1b8d52-9c47-4a0e-b6d3-5e2a7c914f80"


def guid(*key: object) -> str:
    return str(UUID(bytes=sha256(repr(key).encode()).digest()[:16], version=4))


def user_id(call: Call, actor: str) -> str:
    return call.real_id("person", actor) or guid(actor)


def app_id(call: Call) -> str:
    """The one in the agent's environment, unless the scenario or the bot's own sign-in has named another."""
    return (call["settings"].get("app") or {"id": _APP})["id"]


def is_app_only(call: Call) -> bool:
    """Whether the caller's token came from its own secret, with no user signed in."""
    return call.leased("app_only", call.credential or "")


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    accounts.enrol(call, move)
    call["addresses"].put(user_id(call, move.key).lower(), {"actor": move.key})


def user(call: Call, account: Doc) -> Doc:
    """In Graph's form."""
    (first, _, last), email = account["name"].partition(" "), account["email"]
    shown = {
        "id": user_id(call, account["actor"]),
        "displayName": account["name"],
        "mailNickname": account["actor"],
    }
    shown |= {"givenName": first, "surname": last or None, "jobTitle": account["title"] or None}
    shown |= {"mail": email, "userPrincipalName": email, "proxyAddresses": [f"SMTP:{email}"]}
    return shown | {
        "userType": "Guest" if account["guest"] else "Member",
        "accountEnabled": account["active"],
    }


def actor_at(call: Call, name: str) -> str | None:
    """By an address, an id, or either as the Bot Framework spells it."""
    if name.startswith("28:") or name == app_id(call):
        return AGENT
    return accounts.actor_with(call, name.removeprefix("29:").removeprefix("8:orgid:"))


def need_actor(call: Call, name: str) -> str:
    actor = actor_at(call, name)
    if not actor:
        raise Refusal("no_user", name[:200])
    return actor
