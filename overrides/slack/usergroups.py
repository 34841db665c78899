"""User groups."""

from typing import Any

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.fake.documents import without
from minutehand.generated import slack as api
from minutehand.overrides.slack.store import me, seconds, slack_id, team_id


@api.usergroups_create
def create_group(call: Call, req: api.UsergroupsCreateRequest) -> Doc:
    group = {
        "id": slack_id("S", len(call["usergroups"])),
        "team_id": team_id(call),
        "is_usergroup": True,
        "handle": "",
    }
    group |= {
        "date_create": seconds(call),
        "date_delete": 0,
        "created_by": me(call),
        "users": [],
        "user_count": 0,
    }
    return _save(
        call,
        group | {"prefs": {"channels": [], "groups": []}},
        _described(call, req, None),
        "created",
    )


@api.usergroups_update
def update_group(call: Call, req: api.UsergroupsUpdateRequest) -> Doc:
    return _save(call, _group(call, req), _described(call, req, req["usergroup"]))


@api.usergroups_users_update
def set_members(call: Call, req: api.UsergroupsUsersUpdateRequest) -> Doc:
    users = [
        call["users"].need(user, "invalid_users")["id"] for user in dict.fromkeys(req["users"])
    ]
    return _save(call, _group(call, req), {"users": users, "user_count": len(users)})


@api.usergroups_disable
@api.usergroups_enable
def switch_group(call: Call, req: Any) -> Doc:
    group = _group(call, req)
    disable = call.operation.id == api.usergroups_disable.id
    if bool(group["date_delete"]) == disable:
        raise Refusal("already_disabled" if disable else "already_enabled")
    return _save(call, group, {"date_delete": seconds(call) if disable else 0})


@api.usergroups_list
def list_groups(call: Call, req: api.UsergroupsListRequest) -> Doc:
    groups = [
        one for one in call["usergroups"] if req.get("include_disabled") or not one["date_delete"]
    ]
    return {
        "usergroups": groups
        if req.get("include_users")
        else [without(one, "users") for one in groups]
    }


@api.usergroups_users_list
def list_members(
    call: Call, req: api.UsergroupsUsersListRequest
) -> api.UsergroupsUsersListResponse:
    return {"users": _group(call, req)["users"]}


def _group(call: Call, req: Any) -> Doc:
    return call["usergroups"].need(req["usergroup"], "no_such_subteam")


def _described(call: Call, req: Any, own: str | None) -> Doc:
    for field in ("name", "handle"):
        if (
            field in req
            and (other := call["usergroups"].find(**{field: req[field]}))
            and other["id"] != own
        ):
            raise Refusal(f"{field}_already_exists")
    if "channels" in req:
        prefs = {"prefs": {"channels": req["channels"], "groups": []}}
    else:
        prefs = {}
    return {
        field: req[field] for field in ("name", "handle", "description") if field in req
    } | prefs


def _save(call: Call, group: Doc, changes: Doc, how: How = "updated") -> Doc:
    group = call["usergroups"].put(
        group["id"], group | changes | {"date_update": seconds(call), "updated_by": me(call)}
    )
    call.changed(group["id"], "usergroup", how, title=group["name"], fields=changes)
    return {"usergroup": group}
