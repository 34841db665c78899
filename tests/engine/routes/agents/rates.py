"""Asks for a rate twice."""

from proxy_client import call

for _ in range(2):
    call("http://rates.test/eur?api_key=first-secret&b=2", {"a": 1, "at": 1})
