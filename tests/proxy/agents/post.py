"""`post.py CLIENT URL` posts "hi" with one of Python's clients, and prints the answer."""

import asyncio
import sys
import urllib.request


def with_urllib(url):
    return urllib.request.urlopen(url, b"hi").read().decode()


def with_requests(url):
    import requests

    return requests.post(url, data=iter([b"h", b"i"])).text


def with_httpx(url):
    import httpx

    response = httpx.Client(http2=True).post(url, content="hi")
    assert response.http_version == "HTTP/2"
    return response.text


def with_aiohttp(url):
    import aiohttp

    async def post():
        async with aiohttp.ClientSession(trust_env=True) as session:
            response = await session.post(url, data=b"hi", compress="deflate", expect100=True)
            return await response.text()

    return asyncio.run(post())


CLIENTS = {
    "urllib": with_urllib,
    "requests": with_requests,
    "httpx": with_httpx,
    "aiohttp": with_aiohttp,
}
client, url = sys.argv[1:]
print(CLIENTS[client](url))
