"""What clients read before they sign in, and the keys with which a bot checks an activity."""

from typing import TypedDict

from minutehand.fake import Call, Doc
from minutehand.fake.jwt import public_key
from minutehand.generated import microsoft_login as api
from minutehand.overrides.microsoft.store import BOT_ISSUER

_HOST = "login.microsoftonline.com"
_KEYS_PATH = "/v1/.well-known/keys"


class Configuration(TypedDict):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str


class Instance(TypedDict):
    tenant_discovery_endpoint: str
    metadata: list[Doc]


class Realm(TypedDict):
    ver: str
    account_type: str
    domain_name: str


class BotConfiguration(TypedDict):
    issuer: str
    jwks_uri: str
    id_token_signing_alg_values_supported: list[str]


class KeySet(TypedDict):
    keys: list[Doc]


@api.get_configuration
def get_configuration(call: Call, req: api.GetConfigurationRequest) -> Configuration:
    base = call.url(f"/{req['tenant']}")
    return {
        "issuer": f"{base}/v2.0",
        "authorization_endpoint": f"{base}/oauth2/v2.0/authorize",
        "token_endpoint": f"{base}/oauth2/v2.0/token",
        "jwks_uri": call.url(_KEYS_PATH),
    }


@api.discover_instance
def discover_instance(call: Call, req: api.DiscoverInstanceRequest) -> Instance:
    return {
        "tenant_discovery_endpoint": call.url("/common/v2.0/.well-known/openid-configuration"),
        "metadata": [{"preferred_network": _HOST, "preferred_cache": _HOST, "aliases": [_HOST]}],
    }


@api.get_realm
def get_realm(call: Call, req: api.GetRealmRequest) -> Realm:
    _, _, domain = req["user"].partition("@")
    return {"ver": "1.0", "account_type": "Managed", "domain_name": domain}


@api.get_bot_configuration
def get_bot_configuration(call: Call, req: api.GetBotConfigurationRequest) -> BotConfiguration:
    return {
        "issuer": BOT_ISSUER,
        "jwks_uri": call.url(_KEYS_PATH),
        "id_token_signing_alg_values_supported": ["RS256"],
    }


@api.get_bot_keys
def get_bot_keys(call: Call, req: api.GetBotKeysRequest) -> KeySet:
    return {"keys": [{**public_key(), "endorsements": ["msteams"]}]}
