"""The operations on users."""

from typing import Any

from minutehand.fake import Call, Doc
from minutehand.generated import notion as api
from minutehand.model.acts import AGENT
from minutehand.overrides.notion import store
from minutehand.overrides.notion.store import listed


@api.get_users
def list_users(call: Call, req: Any) -> Doc:
    """Guests are left out."""
    return listed(
        call, "user", (one for one in call["users"] if one["_account"] in ("member", "bot"))
    )


@api.get_user
@api.get_self
def get_user(call: Call, req: Any) -> Doc:
    return store.user(call, req.get("user_id") or store.user_id(call, AGENT))
