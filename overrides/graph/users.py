"""The directory, and whom a path's user stands for."""

import re

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.accounts import account, everybody
from minutehand.fake.query import Field, Term, Tokens, select
from minutehand.generated import graph as api
from minutehand.model.acts import AGENT
from minutehand.overrides.graph.odata import collection, entity, option, scope_of
from minutehand.overrides.microsoft.store import actor_at, is_app_only, need_actor, user

ADDRESS = re.compile(r"[^\s@<>,;]{1,64}@[\w-]+(?:\.[\w-]+)+")
_USUAL = (
    "displayName",
    "givenName",
    "jobTitle",
    "mail",
    "mobilePhone",
    "officeLocation",
    "preferredLanguage",
)


def owner(call: Call, name: str | None = None) -> str:
    """An address that is nobody's passes for the agent's own, so that its configured mailbox works."""
    name = name or str(call.params.get("user-id", "me"))
    if name.lower() not in ("me", "me-token-to-replace"):
        return actor_at(call, name) or (
            AGENT if ADDRESS.fullmatch(name) else need_actor(call, name)
        )
    if is_app_only(call):
        raise Refusal("BadRequest", "/me request is only valid with delegated authentication flow.")
    return call.actor


@api.users_user_get_user
def get_user(call: Call, req: api.UsersUserGetUserRequest) -> Doc:
    if "@" in req["user-id"]:
        actor = need_actor(call, req["user-id"])
    else:
        actor = owner(call)
    return entity(call, "user", user(call, account(call, actor)), _shown)


@api.users_user_list_user
def list_users(call: Call, req: api.UsersUserListUserRequest) -> Doc:
    users = [user(call, one) for one in everybody(call)]
    text = option(call, "search")
    if text:
        if call.request.headers.get("consistencylevel", "").lower() != "eventual":
            raise Refusal(
                "Request_UnsupportedQuery",
                "$search works only with the header 'ConsistencyLevel:eventual'.",
            )
        tokens = Tokens(text)
        scope = scope_of(call, "user")
        fields = dict[str, Field]()

        def term() -> Term:
            path, colon, words = tokens.take("string", what="a clause in quotes").text.partition(
                ":"
            )
            if not colon:
                raise NotModelled('Only a search such as "displayName:sam" is modelled.')
            fields[path] = Field(scope.follow(path)[0])
            return Term(path, "words", re.sub(r"\w+", r"\g<0>*", words))

        users = select(users, tokens.expression(term), fields)
        tokens.finish()
    return collection(call, "user", users, _shown)


def _shown(row: Doc) -> Doc:
    """The rest, `accountEnabled` among them, come only with `$select`."""
    return {"businessPhones": []} | {
        name: row.get(name) for name in (*_USUAL, "surname", "userPrincipalName", "id")
    }
