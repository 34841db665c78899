"""A conversation's members, as a bot is shown them."""

from minutehand.fake import Call
from minutehand.fake.accounts import account
from minutehand.overrides.microsoft.store import TENANT
from minutehand.overrides.microsoft.views import BotAccount, bot_account, directory_user


class Member(BotAccount):
    """An account, with what the directory knows of it."""

    givenName: str
    surname: str | None
    userPrincipalName: str
    objectId: str
    email: str
    tenantId: str
    userRole: str


def show_member(call: Call, actor: str) -> Member:
    user = directory_user(call, account(call, actor))
    return {
        **bot_account(call, actor),
        "givenName": user["givenName"],
        "surname": user["surname"],
        "userPrincipalName": user["userPrincipalName"],
        "objectId": user["id"],
        "email": user["mail"],
        "tenantId": TENANT,
        "userRole": "guest" if user["userType"] == "Guest" else "user",
    }
