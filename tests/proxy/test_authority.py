import ssl
import subprocess
import sys

from cryptography import x509

from minutehand.proxy.environment import client_environment

OPEN = """
import sys, pathlib
from minutehand.proxy.authority import Authority
import minutehand.proxy.environment
print(Authority(pathlib.Path(sys.argv[1])).bundle.read_text())
"""


def test_eight_commands_that_start_together_share_one_authority(tmp_path):
    commands = [
        subprocess.Popen([sys.executable, "-c", OPEN, tmp_path], stdout=subprocess.PIPE)
        for _ in range(8)
    ]
    [bundle] = {command.communicate()[0] for command in commands}
    assert bundle.count(b"BEGIN CERTIFICATE") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["ca"]


def test_the_key_is_the_users_alone(authority):
    assert authority.key.stat().st_mode & 0o777 == 0o600


def test_opening_an_authority_imports_nothing_heavy(authority):
    script = OPEN + "assert not {'cryptography', 'mitmproxy', 'ssl', 'asyncio'} & set(sys.modules)"
    subprocess.run(
        [sys.executable, "-c", script, authority.bundle.parent.parent],
        check=True,
        capture_output=True,
    )


def test_certificates_pass_strict_verification_and_span_any_simulated_date(served):
    served.trust.verify_flags |= ssl.VERIFY_X509_STRICT
    with served.connect("a" * 60 + ".long_name.test") as client:
        leaf = x509.load_der_x509_certificate(client.getpeercert(True))
    for certificate in (leaf, x509.load_pem_x509_certificate(served.authority.bundle.read_bytes())):
        assert (certificate.not_valid_before_utc.year, certificate.not_valid_after_utc.year) == (
            2000,
            2151,
        )


def test_proxy_variables_come_in_both_cases_and_only_with_a_url(authority, monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Xmx1g")
    sealed, proxied = (
        client_environment(authority.bundle, url) for url in (None, "http://127.0.0.1:9")
    )
    names = {"http_proxy", "https_proxy", "no_proxy"}
    assert proxied.keys() - sealed.keys() == names | {name.upper() for name in names}
    assert sealed["JAVA_TOOL_OPTIONS"].startswith("-Xmx1g ")
