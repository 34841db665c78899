"""Accounts, and the workspace itself."""

from typing import Literal, NotRequired, TypedDict

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import public
from minutehand.generated import slack as api
from minutehand.overrides.slack import store
from minutehand.overrides.slack.store import APP, DOMAIN, User, me, need_user, team_id
from minutehand.overrides.slack.views import show_user

_WORKSPACE_URL = f"https://{DOMAIN}.slack.com/"


class EchoResponse(api.ApiTestResponse):
    args: Doc


class Team(TypedDict):
    id: str
    name: str
    domain: str
    url: str
    email_domain: str
    icon: Doc


class TeamResponse(api.TeamInfoResponse):
    team: Team


class Bot(TypedDict):
    id: str
    user_id: str
    name: str
    app_id: str
    icons: Doc
    deleted: bool
    updated: int


class BotResponse(api.BotsInfoResponse):
    bot: NotRequired[Bot]


@api.api_test
def echo_arguments(call: Call, req: api.ApiTestRequest) -> EchoResponse:
    if "error" in req:
        raise Refusal("echo", code=req["error"])
    return {"args": dict(req)}


@api.auth_test
def identify_caller(call: Call, req: api.AuthTestRequest) -> api.AuthTestResponse:
    user = store.users(call).need(me(call))
    return {
        "url": _WORKSPACE_URL,
        "team": DOMAIN.title(),
        "team_id": team_id(call),
        "user": user["name"],
        "user_id": user["id"],
        "bot_id": user["profile"].get("bot_id"),
        "is_enterprise_install": False,
    }


@api.team_info
def get_team(call: Call, req: api.TeamInfoRequest) -> TeamResponse:
    if "team" in req and req["team"] != team_id(call):
        raise Refusal("team_not_found")
    team: Team = {
        "id": team_id(call),
        "name": DOMAIN.title(),
        "domain": DOMAIN,
        "url": _WORKSPACE_URL,
        "email_domain": "",
        "icon": {"image_default": True},
    }
    return {"team": team}


@api.bots_info
def get_bot(call: Call, req: api.BotsInfoRequest) -> BotResponse:
    if "bot" not in req:
        return {}
    user = _need_by_profile(call, "bot_id", req["bot"], "bot_not_found")
    bot: Bot = {
        "id": req["bot"],
        "user_id": user["id"],
        "name": user["real_name"],
        "app_id": APP,
        "icons": {},
        "deleted": False,
        "updated": user["updated"],
    }
    return {"bot": bot}


@api.users_list
def list_users(call: Call, req: api.UsersListRequest) -> api.UsersListResponse:
    page = call.page(store.users(call))
    members = [show_user(call, user) for user in page.items]
    return {"members": members, "cache_ts": store.seconds(call)}


@api.users_info
def get_user(call: Call, req: api.UsersInfoRequest) -> api.UsersInfoResponse:
    user = need_user(call, req["user"])
    return {"user": show_user(call, user)}


@api.users_lookup_by_email
def find_user(call: Call, req: api.UsersLookupByEmailRequest) -> api.UsersLookupByEmailResponse:
    user = _need_by_profile(call, "email", req["email"], "users_not_found")
    return {"user": show_user(call, user)}


@api.users_profile_get
def get_profile(call: Call, req: api.UsersProfileGetRequest) -> api.UsersProfileGetResponse:
    user = need_user(call, req.get("user", me(call)))
    return {"profile": public(user["profile"])}


def _need_by_profile(
    call: Call, field: Literal["bot_id", "email"], value: str, refuse: str
) -> User:
    """Find the active user whose profile has this value, in any letter case."""
    for user in store.users(call):
        if user["profile"].get(field, "").lower() == value.lower() and not user["deleted"]:
            return user
    raise Refusal(refuse)
