"""Looking people up."""

from minutehand.fake import Call, Refusal
from minutehand.generated import jira as api
from minutehand.overrides.jira import store, views
from minutehand.overrides.jira.store import StoredUser


@api.get_current_user
def get_current_user(call: Call, req: api.GetCurrentUserRequest) -> api.User | None:
    return views.show_account(call, store.me(call))


@api.get_user
def get_user(call: Call, req: api.GetUserRequest) -> api.User:
    user = views.show_account(call, req.get("accountId"))
    if not user:
        complaint = "Specified user does not exist or you do not have required permissions"
        raise Refusal("not_found", complaint)
    return user


@api.get_all_users
@api.get_all_users_default
def list_users(call: Call, req: api.GetAllUsersRequest) -> api.GetAllUsersResponse:
    return _show_page(call, list(store.users(call)))


@api.find_users
def find_users(call: Call, req: api.FindUsersRequest) -> api.FindUsersResponse:
    if not req.keys() & {"query", "accountId", "username"}:
        raise Refusal("invalid", "One of 'query' or 'accountId' query parameters must be provided.")
    return _show_page(call, _matching(call, req))


@api.find_assignable_users
def find_assignable_users(
    call: Call, req: api.FindAssignableUsersRequest
) -> api.FindAssignableUsersResponse:
    return _show_page(call, _matching(call, req))


def _matching(
    call: Call, req: api.FindUsersRequest | api.FindAssignableUsersRequest
) -> list[StoredUser]:
    """Find active users by the start of an address, an id, a name or any word in it."""
    if "username" in req:
        complaint = "The query parameter 'username' is not supported in GDPR strict mode."
        raise Refusal("invalid", complaint)
    word_start = " " + req.get("query", "").strip().casefold()
    found = []
    for user in store.users(call):
        if not user["active"] or req.get("accountId") not in (None, user["accountId"]):
            continue
        words = f" {user['displayName']} {user['emailAddress']} {user['accountId']}"
        if word_start in words.casefold():
            found.append(user)
    return found


def _show_page(call: Call, users: list[StoredUser]) -> list[api.User]:
    return [views.show_user(call, user) for user in call.page(users).items]
