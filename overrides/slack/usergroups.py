"""User groups."""

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.fake.documents import public, without
from minutehand.generated import slack as api
from minutehand.overrides.slack.store import Group, groups, me, seconds, slack_id, team_id, users

type Description = api.UsergroupsCreateRequest | api.UsergroupsUpdateRequest


@api.usergroups_create
def create_group(call: Call, req: api.UsergroupsCreateRequest) -> api.UsergroupsCreateResponse:
    group: Group = {
        "id": slack_id("S", len(groups(call))),
        "team_id": team_id(call),
        "is_usergroup": True,
        "handle": "",
        "date_create": seconds(call),
        "date_delete": 0,
        "created_by": me(call),
        "users": [],
        "user_count": 0,
        "prefs": {"channels": [], "groups": []},
        "name": req["name"],
    }
    changes = _described(call, req, group)
    groups(call).put(group["id"], group)
    return {"usergroup": _change(call, group, changes, "created")}


@api.usergroups_update
def update_group(call: Call, req: api.UsergroupsUpdateRequest) -> api.UsergroupsUpdateResponse:
    group = _need(call, req["usergroup"])
    return {"usergroup": _change(call, group, _described(call, req, group))}


@api.usergroups_users_update
def set_members(
    call: Call, req: api.UsergroupsUsersUpdateRequest
) -> api.UsergroupsUsersUpdateResponse:
    members = [users(call).need(key, "invalid_users")["id"] for key in dict.fromkeys(req["users"])]
    group = _need(call, req["usergroup"])
    return {"usergroup": _change(call, group, {"users": members, "user_count": len(members)})}


@api.usergroups_disable
def disable_group(call: Call, req: api.UsergroupsDisableRequest) -> api.UsergroupsDisableResponse:
    group = _need(call, req["usergroup"])
    if group["date_delete"]:
        raise Refusal("already_disabled")
    return {"usergroup": _change(call, group, {"date_delete": seconds(call)})}


@api.usergroups_enable
def enable_group(call: Call, req: api.UsergroupsEnableRequest) -> api.UsergroupsEnableResponse:
    group = _need(call, req["usergroup"])
    if not group["date_delete"]:
        raise Refusal("already_enabled")
    return {"usergroup": _change(call, group, {"date_delete": 0})}


@api.usergroups_list
def list_groups(call: Call, req: api.UsergroupsListRequest) -> api.UsergroupsListResponse:
    listed = list(groups(call))
    if not req.get("include_disabled"):
        listed = [group for group in listed if not group["date_delete"]]
    if req.get("include_users"):
        return {"usergroups": [public(group) for group in listed]}
    return {"usergroups": [without(group, "users") for group in listed]}


@api.usergroups_users_list
def list_members(
    call: Call, req: api.UsergroupsUsersListRequest
) -> api.UsergroupsUsersListResponse:
    return {"users": _need(call, req["usergroup"])["users"]}


def _need(call: Call, key: str) -> Group:
    return groups(call).need(key, "no_such_subteam")


def _described(call: Call, req: Description, group: Group) -> Doc:
    """The changes that a request asks for. No other group may have the name or the handle."""
    changes: Doc = {}
    if "name" in req:
        _check_free(call, group, "name", req["name"])
        changes["name"] = req["name"]
    if "handle" in req:
        _check_free(call, group, "handle", req["handle"])
        changes["handle"] = req["handle"]
    if "description" in req:
        changes["description"] = req["description"]
    if "channels" in req:
        changes["prefs"] = {"channels": req["channels"], "groups": []}
    return changes


def _check_free(call: Call, group: Group, field: str, value: str) -> None:
    other = groups(call).find(**{field: value})
    if other and other["id"] != group["id"]:
        raise Refusal(f"{field}_already_exists")


def _change(call: Call, group: Group, changes: Doc, how: How = "updated") -> Doc:
    """Store the changes, emit them, and return the group as it is shown."""
    key = group["id"]
    group = groups(call).update(key, **changes, date_update=seconds(call), updated_by=me(call))
    call.changed(key, "usergroup", how, title=group["name"], fields=changes)
    return public(group)
