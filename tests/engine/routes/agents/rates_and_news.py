"""Asks for a rate once more than rates.py and with another key, reads the news, and fails."""

from proxy_client import call

for _ in range(3):
    call("http://rates.test/eur?api_key=other-secret&b=2", {"a": 1, "at": 2})
call("http://news.test/top?a=1&b=2")
call("http://news.test/top?a=9")
raise SystemExit(1)
