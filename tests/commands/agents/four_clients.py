"""Calls with a good client, one that ignores the proxy, one to a host with no fake, and one that trusts nobody."""

import ssl
from contextlib import suppress
from urllib.request import urlopen

import urllib3

urlopen("https://slack.com/api/api.test")
urllib3.request("GET", "https://slack.com/api/api.test")
with suppress(OSError):
    urlopen("https://weather.test/")
with suppress(OSError):
    urlopen("https://hooks.slack.com/", context=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
