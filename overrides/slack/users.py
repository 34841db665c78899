"""Accounts, and the workspace itself."""

from zoneinfo import ZoneInfo

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import without
from minutehand.generated import slack as api
from minutehand.overrides.slack.store import APP, DOMAIN, me, seconds, team_id


@api.api_test
def api_test(call: Call, req: api.ApiTestRequest) -> Doc:
    if "error" in req:
        raise Refusal("echo", code=req["error"])
    return {"args": dict(req)}


@api.auth_test
def auth_test(call: Call, req: api.AuthTestRequest) -> api.AuthTestResponse:
    user = call["users"].need(me(call))
    return {
        "url": f"https://{DOMAIN}.slack.com/",
        "team": DOMAIN.title(),
        "team_id": team_id(call),
        "user": user["name"],
        "user_id": user["id"],
        "bot_id": user["profile"]["bot_id"],
        "is_enterprise_install": False,
    }


@api.team_info
def team_info(call: Call, req: api.TeamInfoRequest) -> Doc:
    if req.get("team", team_id(call)) != team_id(call):
        raise Refusal("team_not_found")
    team = {
        "id": team_id(call),
        "name": DOMAIN.title(),
        "domain": DOMAIN,
        "url": f"https://{DOMAIN}.slack.com/",
    }
    return {"team": team | {"email_domain": "", "icon": {"image_default": True}}}


@api.bots_info
def bots_info(call: Call, req: api.BotsInfoRequest) -> Doc:
    if "bot" not in req:
        return {}
    user = _with_profile(call, "bot_id", req["bot"], "bot_not_found")
    bot = {
        "id": req["bot"],
        "user_id": user["id"],
        "name": user["real_name"],
        "app_id": APP,
        "icons": {},
    }
    return {"bot": bot | {"deleted": False, "updated": user["updated"]}}


@api.users_list
def list_users(call: Call, req: api.UsersListRequest) -> api.UsersListResponse:
    return {
        "members": [_shown(call, user) for user in call.page(call["users"]).items],
        "cache_ts": seconds(call),
    }


@api.users_info
def user_info(call: Call, req: api.UsersInfoRequest) -> api.UsersInfoResponse:
    return {"user": _shown(call, call["users"].need(req["user"], "user_not_found"))}


@api.users_lookup_by_email
def look_up(call: Call, req: api.UsersLookupByEmailRequest) -> api.UsersLookupByEmailResponse:
    return {"user": _shown(call, _with_profile(call, "email", req["email"], "users_not_found"))}


@api.users_profile_get
def profile(call: Call, req: api.UsersProfileGetRequest) -> api.UsersProfileGetResponse:
    return {"profile": call["users"].need(req.get("user", me(call)), "user_not_found")["profile"]}


def _with_profile(call: Call, field: str, value: str, refuse: str) -> Doc:
    for user in call["users"]:
        if user["profile"].get(field, "").lower() == value.lower() and not user["deleted"]:
            return user
    raise Refusal(refuse)


def _shown(call: Call, user: Doc) -> Doc:
    offset = call.now.astimezone(ZoneInfo(user["tz"])).utcoffset()
    return without(user, "actor") | {"tz_offset": int(offset.total_seconds()) if offset else 0}
