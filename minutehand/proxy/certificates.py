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

from minutehand.proxy.authority_files import BUNDLE, JAVA_STORE, KEY

# The agent checks these against the simulated clock.
VALID_FROM = datetime(2000, 1, 1)
VALID_UNTIL = datetime(2151, 12, 31)

_ISSUER = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Minutehand CA")])
_SUBJECT = x509.Name([x509.NameAttribute(x509.NameOID.ORGANIZATION_NAME, "Minutehand")])


def create_authority(home: Path) -> None:
    """Make the folder of a new authority.

    It appears in one rename, so commands that start together all end up with the first one's.
    """
    from cryptography.hazmat.primitives.serialization import pkcs12

    key = ec.generate_private_key(ec.SECP256R1())
    certificate = _authority_certificate(key)
    trusted = pkcs12.PKCS12Certificate(certificate, b"minutehand")
    java_store = pkcs12.serialize_java_truststore([trusted], NoEncryption())

    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        draft = Path(scratch, home.name)
        draft.mkdir()
        (draft / ".gitignore").write_text("*\n")
        (draft / KEY).touch(0o600)
        (draft / KEY).write_bytes(_pem(key))
        (draft / BUNDLE).write_bytes(certificate.public_bytes(Encoding.PEM))
        (draft / JAVA_STORE).write_bytes(java_store)
        try:
            draft.rename(home)
        except OSError:
            if not home.exists():
                raise


def server_context(home: Path, host: str) -> ssl.SSLContext:
    """A context with Python's defaults that presents a new certificate for `host`.

    The authority in the folder `home` signs it.
    """
    signer = serialization.load_pem_private_key((home / KEY).read_bytes(), None)
    assert isinstance(signer, ec.EllipticCurvePrivateKey)
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = _host_certificate(host, key, signer)

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    # ssl reads certificates from files alone.
    with open(os.memfd_create("certificate"), "wb", buffering=0) as file:
        file.write(_pem(key) + certificate.public_bytes(Encoding.PEM))
        context.load_cert_chain(f"/proc/self/fd/{file.fileno()}")
    return context


def _authority_certificate(key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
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
    return (
        _builder(_ISSUER, key)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(signs_certificates, critical=True)
        .sign(key, hashes.SHA256())
    )


def _host_certificate(
    host: str, key: ec.EllipticCurvePrivateKey, signer: ec.EllipticCurvePrivateKey
) -> x509.Certificate:
    try:
        name = x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        name = x509.DNSName(host)
    signer_id = x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key())
    return (
        _builder(_SUBJECT, key)
        .add_extension(x509.SubjectAlternativeName([name]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(signer_id, critical=False)
        .sign(signer, hashes.SHA256())
    )


def _builder(subject: x509.Name, key: ec.EllipticCurvePrivateKey) -> x509.CertificateBuilder:
    """A builder with what all our certificates share."""
    builder = x509.CertificateBuilder(
        issuer_name=_ISSUER,
        subject_name=subject,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=VALID_FROM,
        not_valid_after=VALID_UNTIL,
    )
    key_id = x509.SubjectKeyIdentifier.from_public_key(key.public_key())
    return builder.add_extension(key_id, critical=False)


def _pem(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
