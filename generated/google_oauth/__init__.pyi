# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class TokenRequest(TypedDict):
    grant_type: str
    assertion: NotRequired[str]
    refresh_token: NotRequired[str]
    code: NotRequired[str]
    client_id: NotRequired[str]
    client_secret: NotRequired[str]
    scope: NotRequired[str]

class RevokeRequest(TypedDict):
    token: NotRequired[str]

class TokenResponse(TypedDict, total=False):
    access_token: str | None
    refresh_token: str | None
    id_token: str | None
    token_type: str | None
    scope: str | None
    expires_in: int | None

type RevokeResponse = Any

token: Op[TokenRequest]
revoke: Op[RevokeRequest]
