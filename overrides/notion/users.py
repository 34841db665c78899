"""The operations on users."""

from minutehand.fake import Call
from minutehand.generated import notion as api
from minutehand.model.acts import AGENT
from minutehand.overrides.notion import store
from minutehand.overrides.notion.store import PublicUser
from minutehand.overrides.notion.views import Listing, show_list, show_user


@api.get_users
def list_users(call: Call, req: api.GetUsersRequest) -> Listing[PublicUser]:
    """List the members and bots. Guests are left out."""
    users = [user for user in store.users(call) if user["_account"] in ("member", "bot")]
    return show_list(call, "user", users, show_user)


@api.get_user
def get_user(call: Call, req: api.GetUserRequest) -> PublicUser:
    return show_user(call, store.need_user(call, req["user_id"]))


@api.get_self
def get_self(call: Call, req: api.GetSelfRequest) -> PublicUser:
    bot = store.need_user(call, store.user_id(call, AGENT))
    return show_user(call, bot)
