"""The variables that make an agent's HTTP clients trust our authority and, where asked, use our proxy."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from minutehand.proxy.authority_files import GOOGLE_ACCOUNT, JAVA_STORE

CA_VARIABLES = (
    "SSL_CERT_FILE",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "AWS_CA_BUNDLE",
    "HTTPLIB2_CA_CERTS",
    "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH",
    "NODE_EXTRA_CA_CERTS",
    "GIT_SSL_CAINFO",
)


def client_environment(bundle: Path, proxy_url: str | None) -> dict[str, str]:
    """Variables to lay over the agent's own. Java options already in our environment are kept."""
    variables: dict[str, str] = dict.fromkeys(CA_VARIABLES, str(bundle))
    variables["GOOGLE_APPLICATION_CREDENTIALS"] = str(bundle.with_name(GOOGLE_ACCOUNT))
    if proxy_url:
        variables.update(_proxy_variables(proxy_url))
    variables["JAVA_TOOL_OPTIONS"] = _java_options(bundle, proxy_url)
    return variables


def _proxy_variables(proxy_url: str) -> dict[str, str]:
    lower_case = {
        "http_proxy": proxy_url,
        "https_proxy": proxy_url,
        "no_proxy": "localhost,127.0.0.1,::1",
    }
    upper_case = {name.upper(): value for name, value in lower_case.items()}
    return lower_case | upper_case


def _java_options(bundle: Path, proxy_url: str | None) -> str:
    options = [
        os.environ.get("JAVA_TOOL_OPTIONS", ""),
        f'-Djavax.net.ssl.trustStore="{bundle.with_name(JAVA_STORE)}"',
    ]
    if proxy_url:
        proxy = urlsplit(proxy_url)
        for scheme in ("http", "https"):
            options.append(f"-D{scheme}.proxyHost={proxy.hostname}")
            options.append(f"-D{scheme}.proxyPort={proxy.port or 80}")
    return " ".join(options).strip()
