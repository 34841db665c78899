"""The operations on users."""

from minutehand.fake import Call
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import store
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.search import with_name_part
from minutehand.overrides.youtrack.views import show_user


@api.list_users
def list_users(call: Call, req: api.ListUsersRequest) -> api.ListUsersResponse:
    users = with_name_part(store.users(call), req.get("query", ""))
    return page(call, users, show_user)


@api.get_user
def get_user(call: Call, req: api.GetUserRequest) -> api.GetUserResponse:
    view = show_user(call, store.need_user(call, req["id"]))
    if req["id"] == "me":
        view["$type"] = "Me"
    return answer(call, view)
