"""Access tokens for Graph and the Bot Framework, and the keys with which a bot checks what Teams sends it."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.fake.jwt import encoded, public_key, signed
from minutehand.generated import microsoft_login as api
from minutehand.model.acts import AGENT
from minutehand.overrides.microsoft.store import BOT_ISSUER, TENANT, app_id, user_id

_HOST = "login.microsoftonline.com"
_NEEDS = {
    "client_credentials": ("client_secret", "client_assertion"),
    "refresh_token": ("refresh_token",),
    "authorization_code": ("code",),
    "password": ("password",),
    "urn:ietf:params:oauth:grant-type:jwt-bearer": ("assertion",),
}


@api.token
def token(call: Call, req: Mapping[str, Any]) -> Doc:
    call.effects.secrets += [req[name] for name in call.manifest.auth.arguments if req.get(name)]
    grant = req["grant_type"]
    scope = req.get("scope") or ""
    if grant.endswith("device_code"):
        raise NotModelled("Signing in with a device code is not modelled.")
    if grant not in _NEEDS:
        raise Refusal(
            "unsupported_grant_type", "AADSTS70003: The app requested an unsupported grant type."
        )
    if not any(map(req.get, _NEEDS[grant])):
        code = "invalid_client" if grant == "client_credentials" else "missing"
        raise Refusal(code, f"AADSTS900144: The request body must contain '{_NEEDS[grant][0]}'.")
    access = call.issue_token("eyJ0eXAi", 60)
    client = req.get("client_id") or app_id(call)
    answer = {
        "token_type": "Bearer",
        "expires_in": 3599,
        "ext_expires_in": 3599,
        "access_token": access,
    }
    if grant != "client_credentials":
        return answer | {"scope": scope} | _signed_in(call, client, scope)
    if not scope.endswith("/.default") and not req.get("resource"):
        raise Refusal(
            "invalid_scope",
            "AADSTS1002012: Client credential flows need a scope that ends in /.default.",
        )
    if scope.startswith(BOT_ISSUER) and client != app_id(call):
        call["settings"].put("app", {"id": client})
    call.lease("app_only", access)
    return answer


@api.get_configuration
def configuration(call: Call, req: api.GetConfigurationRequest) -> Doc:
    base = call.url(f"/{req['tenant']}")
    return {
        "issuer": f"{base}/v2.0",
        "authorization_endpoint": f"{base}/oauth2/v2.0/authorize",
        "token_endpoint": f"{base}/oauth2/v2.0/token",
        "jwks_uri": call.url("/v1/.well-known/keys"),
    }


@api.discover_instance
def instance(call: Call, req: api.DiscoverInstanceRequest) -> Doc:
    return {
        "tenant_discovery_endpoint": call.url("/common/v2.0/.well-known/openid-configuration"),
        "metadata": [{"preferred_network": _HOST, "preferred_cache": _HOST, "aliases": [_HOST]}],
    }


@api.get_realm
def realm(call: Call, req: api.GetRealmRequest) -> Doc:
    return {"ver": "1.0", "account_type": "Managed", "domain_name": req["user"].partition("@")[2]}


@api.get_bot_configuration
def bot_configuration(call: Call, req: api.GetBotConfigurationRequest) -> Doc:
    keys = call.url("/v1/.well-known/keys")
    return {
        "issuer": BOT_ISSUER,
        "jwks_uri": keys,
        "id_token_signing_alg_values_supported": ["RS256"],
    }


@api.get_bot_keys
def keys(call: Call, req: api.GetBotKeysRequest) -> Doc:
    return {"keys": [public_key() | {"endorsements": ["msteams"]}]}


def _signed_in(call: Call, client: str, scope: str) -> Doc:
    """Whoever signs in is the agent."""
    tokens = {}
    me = user_id(call, AGENT)
    if "offline_access" in scope or "refresh_token" in call.arguments:
        tokens["refresh_token"] = call.new_id("1.A", 60)
    if "openid" in scope:
        claims = {
            "iss": call.url(f"/{call.params['tenant']}/v2.0"),
            "aud": client,
            "sub": me,
            "oid": me,
            "tid": TENANT,
        }
        tokens["id_token"] = signed(
            claims | {"preferred_username": AGENT_EMAIL}, call.now.timestamp()
        )
    call.effects.secrets += tokens.values()
    return tokens | {"client_info": encoded({"uid": me, "utid": TENANT})}
