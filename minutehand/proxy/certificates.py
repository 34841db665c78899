"""Makes the authority's files, and a TLS context for each host that we stand in for."""

import ipaddress
import os
import ssl
import tempfile
from datetime import datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from minutehand.proxy.authority import BUNDLE, JAVA_STORE, KEY, Authority

# The agent checks these against the simulated clock.
VALID_FROM = datetime(2000, 1, 1)
VALID_UNTIL = datetime(2151, 12, 31)

_ISSUER = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Minutehand CA")])
_SUBJECT = x509.Name([x509.NameAttribute(x509.NameOID.ORGANIZATION_NAME, "Minutehand")])


def create_authority(home: Path) -> None:
    """Make `home` in one rename, so that commands which start together all end up with the first one's."""
    from cryptography.hazmat.primitives.serialization import pkcs12

    key = ec.generate_private_key(ec.SECP256R1())
    signs_certificates = x509.KeyUsage(
        digital_signature=False,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=True,
        crl_sign=True,
        encipher_only=False,
        decipher_only=False,
    )
    certificate = (
        _certificate(_ISSUER, key)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(signs_certificates, critical=True)
        .sign(key, hashes.SHA256())
    )
    trusted = pkcs12.PKCS12Certificate(certificate, b"minutehand")
    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        draft = Path(scratch, home.name)
        draft.mkdir()
        (draft / ".gitignore").write_text("*\n")
        (draft / KEY).touch(0o600)
        (draft / KEY).write_bytes(_pem(key))
        (draft / BUNDLE).write_bytes(certificate.public_bytes(Encoding.PEM))
        (draft / JAVA_STORE).write_bytes(
            pkcs12.serialize_java_truststore([trusted], NoEncryption())
        )
        try:
            draft.rename(home)
        except OSError:
            if not home.exists():
                raise


def server_context(authority: Authority, host: str) -> ssl.SSLContext:
    """A context with Python's defaults that presents a new certificate for `host`."""
    signer = serialization.load_pem_private_key(authority.key.read_bytes(), None)
    assert isinstance(signer, ec.EllipticCurvePrivateKey)
    try:
        name = x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        name = x509.DNSName(host)
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = (
        _certificate(_SUBJECT, key)
        .add_extension(x509.SubjectAlternativeName([name]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), critical=False
        )
        .sign(signer, hashes.SHA256())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with open(
        os.memfd_create("certificate"), "wb", 0
    ) as file:  # ssl reads certificates from files alone
        file.write(_pem(key) + certificate.public_bytes(Encoding.PEM))
        context.load_cert_chain(f"/proc/self/fd/{file.fileno()}")
    return context


def _certificate(subject: x509.Name, key: ec.EllipticCurvePrivateKey) -> x509.CertificateBuilder:
    return x509.CertificateBuilder(
        issuer_name=_ISSUER,
        subject_name=subject,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=VALID_FROM,
        not_valid_after=VALID_UNTIL,
    ).add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)


def _pem(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
