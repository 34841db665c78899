"""The token endpoint. Whoever signs in is the agent."""

from typing import NotRequired, TypedDict

from minutehand.fake import Call, NotModelled, Refusal
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.fake.jwt import encoded, signed
from minutehand.generated import microsoft_login as api
from minutehand.model.acts import AGENT
from minutehand.overrides.microsoft.store import BOT_ISSUER, TENANT, app_id, set_app_id, user_id

_LIFETIME_SECONDS = 3599
_CREDENTIALS = {
    "client_credentials": ("client_secret", "client_assertion"),
    "refresh_token": ("refresh_token",),
    "authorization_code": ("code",),
    "password": ("password",),
    "urn:ietf:params:oauth:grant-type:jwt-bearer": ("assertion",),
}
"""For each grant type, the arguments of which it needs one."""


class Tokens(TypedDict):
    """The endpoint's answer. The optional fields come when a user signs in."""

    token_type: str
    expires_in: int
    ext_expires_in: int
    access_token: str
    scope: NotRequired[str]
    refresh_token: NotRequired[str]
    id_token: NotRequired[str]
    client_info: NotRequired[str]


@api.token
def issue_tokens(call: Call, req: api.TokenRequest) -> Tokens:
    for name in call.manifest.auth.arguments:
        if req.get(name):
            call.effects.secrets.append(req[name])
    _check_grant(req)
    tokens: Tokens = {
        "token_type": "Bearer",
        "expires_in": _LIFETIME_SECONDS,
        "ext_expires_in": _LIFETIME_SECONDS,
        "access_token": call.issue_token("eyJ0eXAi", 60),
    }
    client = req.get("client_id") or app_id(call)
    scope = req.get("scope") or ""
    if req["grant_type"] != "client_credentials":
        return _with_user(call, req, tokens, client, scope)

    if not scope.endswith("/.default") and not req.get("resource"):
        detail = "AADSTS1002012: Client credential flows need a scope that ends in /.default."
        raise Refusal("invalid_scope", detail)
    if scope.startswith(BOT_ISSUER) and client != app_id(call):
        set_app_id(call, client)
    call.lease("app_only", tokens["access_token"])
    return tokens


def _check_grant(req: api.TokenRequest) -> None:
    grant = req["grant_type"]
    if grant.endswith("device_code"):
        raise NotModelled("Signing in with a device code is not modelled.")
    if grant not in _CREDENTIALS:
        detail = "AADSTS70003: The app requested an unsupported grant type."
        raise Refusal("unsupported_grant_type", detail)
    names = _CREDENTIALS[grant]
    if not any(req.get(name) for name in names):
        code = "invalid_client" if grant == "client_credentials" else "missing"
        raise Refusal(code, f"AADSTS900144: The request body must contain '{names[0]}'.")


def _with_user(
    call: Call, req: api.TokenRequest, access: Tokens, client: str, scope: str
) -> Tokens:
    """Add what a signed-in user gets besides the access token."""
    user = user_id(call, AGENT)
    tokens: Tokens = {**access, "scope": scope}
    if "offline_access" in scope or "refresh_token" in req:
        tokens["refresh_token"] = call.new_id("1.A", 60)
        call.effects.secrets.append(tokens["refresh_token"])
    if "openid" in scope:
        claims = {
            "iss": call.url(f"/{req['tenant']}/v2.0"),
            "aud": client,
            "sub": user,
            "oid": user,
            "tid": TENANT,
            "preferred_username": AGENT_EMAIL,
        }
        tokens["id_token"] = signed(claims, call.now.timestamp())
        call.effects.secrets.append(tokens["id_token"])
    tokens["client_info"] = encoded({"uid": user, "utid": TENANT})
    return tokens
