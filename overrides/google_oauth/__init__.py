"""Access tokens for every provider in the space `google`. No signature is checked, so any key will do."""

import json
from base64 import urlsafe_b64decode

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.accounts import enrol
from minutehand.fake.jwt import signed
from minutehand.generated import google_oauth as api
from minutehand.model.acts import AGENT
from minutehand.overrides.google.accounts import actor_at

__all__ = ["enrol"]

_JWT_BEARER = "urn:ietf:params:oauth:grant-type:jwt-bearer"
_NEEDS = {_JWT_BEARER: "assertion", "refresh_token": "refresh_token", "authorization_code": "code"}


@api.token
def token(call: Call, req: api.TokenRequest) -> Doc:
    grant = req["grant_type"]
    secret = req.get("client_secret")
    if secret:
        call.effects.secrets.append(secret)
    if grant not in _NEEDS:
        raise Refusal("unsupported_grant_type", f"Invalid grant_type: {grant[:100]}")
    proof = req.get(_NEEDS[grant])
    if not proof:
        raise Refusal("missing", f"Missing required parameter: {_NEEDS[grant]}")
    answer: Doc = {
        "token_type": "Bearer",
        "expires_in": int(call.manifest.leases["token"].lasts.nominal.seconds) - 1,
    }
    if grant == _JWT_BEARER:
        claims = _claims(proof)
    else:
        claims = {}
    if "target_audience" in claims:
        return {"id_token": _identity(call, claims)}
    if actor_at(call, subject := str(claims.get("sub"))) not in (None, AGENT):
        call.gap(f"Delegation is not modelled: a token for {subject} is the agent's own.")
    if grant == "refresh_token":
        _check_refresh(call, proof)
    if grant == "authorization_code":
        answer["refresh_token"] = call.new_id("1//", 40)
        call.effects.secrets.append(answer["refresh_token"])
    return answer | {"access_token": call.issue_token("ya29.")}


@api.revoke
def revoke(call: Call, req: api.RevokeRequest) -> Doc:
    if not call.credential:
        raise Refusal("missing", "Missing required parameter: token")
    call.lease("token", call.credential, call.now)
    return {}


def _check_refresh(call: Call, proof: str) -> None:
    """The refresh token of an app in testing status ends, however often it is used."""
    call.check_lease("token", proof)
    call.check_lease("testing", proof)
    if proof.startswith("testing") and not call.leased("testing", proof):
        call.lease("testing", proof)


def _claims(assertion: str) -> Doc:
    try:
        return dict(json.loads(urlsafe_b64decode(assertion.split(".")[1] + "==")))
    except (ValueError, IndexError, TypeError, RecursionError):
        raise Refusal("invalid_grant", "Invalid JWT.") from None


def _identity(call: Call, asked: Doc) -> str:
    claims = {
        "iss": "https://accounts.google.com",
        "aud": asked["target_audience"],
        "email": asked.get("iss"),
    }
    identity = signed(claims, call.now.timestamp())
    call.effects.secrets.append(identity)
    return identity
