# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class TokenRequest(TypedDict):
    grant_type: str
    client_id: NotRequired[str]
    client_secret: NotRequired[str]
    client_assertion: NotRequired[str]
    scope: NotRequired[str]
    resource: NotRequired[str]
    refresh_token: NotRequired[str]
    username: NotRequired[str]
    password: NotRequired[str]
    assertion: NotRequired[str]
    code: NotRequired[str]
    tenant: str

class GetConfigurationRequest(TypedDict):
    tenant: str

class DiscoverInstanceRequest(TypedDict):
    pass

class GetRealmRequest(TypedDict):
    user: str

class GetBotConfigurationRequest(TypedDict):
    pass

class GetBotKeysRequest(TypedDict):
    pass

type TokenResponse = Any
type GetConfigurationResponse = Any
type DiscoverInstanceResponse = Any
type GetRealmResponse = Any
type GetBotConfigurationResponse = Any
type GetBotKeysResponse = Any

token: Op[TokenRequest]
get_configuration: Op[GetConfigurationRequest]
discover_instance: Op[DiscoverInstanceRequest]
get_realm: Op[GetRealmRequest]
get_bot_configuration: Op[GetBotConfigurationRequest]
get_bot_keys: Op[GetBotKeysRequest]
