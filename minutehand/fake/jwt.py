"""Signed tokens.

The key is the same everywhere, so that runs repeat. It is no secret: only a fake vouches for it.
"""

import json
from base64 import urlsafe_b64encode
from functools import cache
from hashlib import shake_256
from typing import TYPE_CHECKING, Any

from minutehand.model.state import Doc

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey

_KEY_ID = "minutehand"
_LIFETIME_SECONDS = 3600
_EXPONENT = 65537


def _candidate_prime(number: int) -> int:
    """An odd number of 1,024 bits. Its top two are set, so that a product of two has 2,048."""
    digest = shake_256(b"minutehand %d" % number).digest(128)
    return int.from_bytes(digest) | (0b11 << 1022) | 1


# These are the first two candidates that are prime.
_P = _candidate_prime(371)
_Q = _candidate_prime(427)


class _SpacedEncoder(json.JSONEncoder):
    """Writes a space after each `,` and `:`, as the tokens in stored runs have it."""

    def __init__(self, **options: Any) -> None:
        options["separators"] = (", ", ": ")
        super().__init__(**options)


def encoded(data: bytes | Doc) -> str:
    """Return bytes, or a document's JSON, in URL-safe Base64 with no padding."""
    if not isinstance(data, bytes):
        data = json.dumps(data).encode()
    return urlsafe_b64encode(data).decode().rstrip("=")


def public_key() -> Doc:
    """The JSON Web Key that verifies the tokens."""
    return {
        "kty": "RSA",
        "use": "sig",
        "kid": _KEY_ID,
        "x5t": _KEY_ID,
        "n": encoded((_P * _Q).to_bytes(256)),
        "e": encoded(_EXPONENT.to_bytes(3)),
    }


def signed(claims: Doc, now: float) -> str:
    """Make a token that holds for an hour from `now`, which is in seconds since 1970."""
    import jwt

    issued = int(now)
    times = {"iat": issued, "nbf": issued, "exp": issued + _LIFETIME_SECONDS}
    return jwt.encode(
        claims | times,
        _private_key(),
        algorithm="RS256",
        headers={"kid": _KEY_ID},
        json_encoder=_SpacedEncoder,
    )


@cache
def _private_key() -> "RSAPrivateKey":
    from cryptography.hazmat.primitives.asymmetric import rsa

    private_exponent = pow(_EXPONENT, -1, (_P - 1) * (_Q - 1))
    numbers = rsa.RSAPrivateNumbers(
        p=_P,
        q=_Q,
        d=private_exponent,
        dmp1=rsa.rsa_crt_dmp1(private_exponent, _P),
        dmq1=rsa.rsa_crt_dmq1(private_exponent, _Q),
        iqmp=rsa.rsa_crt_iqmp(_P, _Q),
        public_numbers=rsa.RSAPublicNumbers(_EXPONENT, _P * _Q),
    )
    return numbers.private_key(unsafe_skip_rsa_key_validation=True)
