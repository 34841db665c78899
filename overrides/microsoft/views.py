"""People, the bot and the team, as Graph and the Bot Framework show them."""

from typing import NotRequired, TypedDict

from minutehand.fake import Call, Doc
from minutehand.fake.accounts import account
from minutehand.model.acts import AGENT
from minutehand.overrides.microsoft import store
from minutehand.overrides.microsoft.store import TENANT, app_id, user_id


class DirectoryUser(TypedDict):
    """All that Graph knows of a user."""

    id: str
    displayName: str
    mailNickname: str
    givenName: str
    surname: str | None
    jobTitle: str | None
    mail: str
    userPrincipalName: str
    proxyAddresses: list[str]
    userType: str
    accountEnabled: bool


class BotAccount(TypedDict):
    """A person or the bot itself, as a bot knows them."""

    id: str
    name: str
    aadObjectId: NotRequired[str]


class BotTeam(TypedDict):
    """The team, as a bot knows it: by its General channel's id."""

    id: str
    name: str
    aadGroupId: str


def directory_user(call: Call, person: Doc) -> DirectoryUser:
    """Show one of `fake.accounts` in Graph's form."""
    first_name, _, last_name = person["name"].partition(" ")
    email = person["email"]
    return {
        "id": user_id(call, person["actor"]),
        "displayName": person["name"],
        "mailNickname": person["actor"],
        "givenName": first_name,
        "surname": last_name or None,
        "jobTitle": person["title"] or None,
        "mail": email,
        "userPrincipalName": email,
        "proxyAddresses": [f"SMTP:{email}"],
        "userType": "Guest" if person["guest"] else "Member",
        "accountEnabled": person["active"],
    }


def identity_set(call: Call, actor: str, as_bot: bool = False) -> Doc:
    """Who wrote a message or is mentioned in it."""
    name = account(call, actor)["name"]
    if as_bot:
        bot = {"id": app_id(call), "displayName": name, "applicationIdentityType": "bot"}
        return {"application": bot, "device": None, "user": None}
    user = {
        "id": user_id(call, actor),
        "displayName": name,
        "userIdentityType": "aadUser",
        "tenantId": TENANT,
    }
    return {"application": None, "device": None, "user": user}


def mention_of(call: Call, number: int, actor: str) -> Doc:
    """An entry of a message's `mentions`."""
    return {
        "id": number,
        "mentionText": account(call, actor)["name"],
        "mentioned": identity_set(call, actor),
    }


def bot_account(call: Call, actor: str) -> BotAccount:
    name = account(call, actor)["name"]
    if actor == AGENT:
        return {"id": f"28:{app_id(call)}", "name": name}
    key = user_id(call, actor)
    return {"id": f"29:{key}", "name": name, "aadObjectId": key}


def bot_team(call: Call) -> BotTeam:
    team = store.team(call)
    return {"id": store.channel_id(call), "name": team["name"], "aadGroupId": team["id"]}
