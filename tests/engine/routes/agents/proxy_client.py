"""Calls through the proxy, whatever `NO_PROXY` says."""

import http.client
import json
import os
import time
from urllib.parse import urlsplit


def call(url, body=None, headers=None):
    """Get a URL or post JSON to it, and print the time and the answer."""
    proxy = urlsplit(os.environ["HTTP_PROXY"])
    connection = http.client.HTTPConnection(proxy.hostname, proxy.port, timeout=5)
    if body:
        connection.request("POST", url, json.dumps(body), headers or {})
    else:
        connection.request("GET", url, None, headers or {})
    response = connection.getresponse()
    print(time.strftime("%d %H:%M:%S"), response.status, response.read().decode().strip())
