"""Signed tokens. The key is the same everywhere, so that runs repeat, and no secret: only a fake vouches for it."""

import json
from base64 import urlsafe_b64encode
from functools import cache
from hashlib import shake_256
from typing import Any

from minutehand.model.state import Doc

_KEY_ID = "minutehand"
_E = 65537
_P, _Q = (
    int.from_bytes(shake_256(b"minutehand %d" % n).digest(128)) | 3 << 1022 | 1 for n in (371, 427)
)
"""The first two such numbers that are prime."""


def encoded(data: bytes | Doc) -> str:
    return (
        urlsafe_b64encode(data if isinstance(data, bytes) else json.dumps(data).encode())
        .decode()
        .rstrip("=")
    )


def public_key() -> Doc:
    numbers = {"n": encoded((_P * _Q).to_bytes(256)), "e": encoded(_E.to_bytes(3))}
    return {"kty": "RSA", "use": "sig", "kid": _KEY_ID, "x5t": _KEY_ID, **numbers}


def signed(claims: Doc, now: float) -> str:
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import padding

    times = {"iat": int(now), "nbf": int(now), "exp": int(now) + 3600}
    text = f"{encoded({'alg': 'RS256', 'kid': _KEY_ID, 'typ': 'JWT'})}.{encoded(claims | times)}"
    return (
        f"{text}.{encoded(_private_key().sign(text.encode(), padding.PKCS1v15(), hashes.SHA256()))}"
    )


@cache
def _private_key() -> Any:
    from cryptography.hazmat.primitives.asymmetric import rsa

    d = pow(_E, -1, (_P - 1) * (_Q - 1))
    public = rsa.RSAPublicNumbers(_E, _P * _Q)
    numbers = rsa.RSAPrivateNumbers(_P, _Q, d, d % (_P - 1), d % (_Q - 1), pow(_Q, -1, _P), public)
    return numbers.private_key(unsafe_skip_rsa_key_validation=True)
