"""Each client calls a minute after the one before, and names itself in the query."""

import asyncio
import gzip
import json
import os
import time
import urllib.request
from contextlib import closing, suppress

import aiohttp
import certifi
import grpc
import httplib2
import httpx
import requests
import urllib3
import websocket
import websockets.sync.client
from botocore.awsrequest import AWSRequest
from botocore.httpsession import URLLib3Session
from slack_sdk import WebClient
from slack_sdk.web.async_client import AsyncWebClient

URL = "https://slack.com/api/api.test?client="
POST = "https://slack.com/api/chat.postMessage?client="
HEADERS = {"Authorization": "Bearer xoxb-1", "Content-Type": "application/json"}


def message(text):
    return json.dumps({"channel": "general", "text": text}).encode()


async def with_aiohttp(name, **how):
    async with aiohttp.ClientSession(**how) as session, session.get(URL + name) as response:
        return await response.read()


def with_http2(name):
    response = httpx.Client(http2=True).get(URL + name)
    assert response.http_version == "HTTP/2"
    return response.content


def with_grpc(name):
    with (
        grpc.secure_channel("grpc.example.test", grpc.ssl_channel_credentials()) as channel,
        suppress(grpc.RpcError),
    ):
        channel.unary_unary(f"/client={name}")(b"")
    return '{"ok": true}'


def with_socket(name, connect):
    opened = requests.post(
        "https://slack.com/api/apps.connections.open", headers={"Authorization": "Bearer xapp-1"}
    )
    with closing(connect(opened.json()["url"])) as connection:
        assert json.loads(connection.recv())["type"] == "hello"
    return requests.get(URL + name).content


CLIENTS = {
    "urllib": lambda name: urllib.request.urlopen(URL + name).read(),
    "requests": lambda name: requests.get(URL + name).content,
    "httpx": lambda name: httpx.get(URL + name).content,
    "http2": with_http2,
    "aiohttp": lambda name: asyncio.run(with_aiohttp(name)),
    "aiohttp-trust-env": lambda name: asyncio.run(with_aiohttp(name, trust_env=True)),
    "urllib3": lambda name: urllib3.request("GET", URL + name).data,
    "pinned-certifi": lambda name: (
        urllib3.PoolManager(ca_certs=certifi.where()).request("GET", URL + name).data
    ),
    "httplib2": lambda name: httplib2.Http().request(URL + name)[1],
    "botocore": lambda name: URLLib3Session().send(AWSRequest("GET", URL + name).prepare()).content,
    "slack-sdk": lambda name: json.dumps(WebClient().api_call(f"api.test?client={name}").data),
    "slack-sdk-async": lambda name: json.dumps(
        asyncio.run(AsyncWebClient().api_call(f"api.test?client={name}")).data
    ),
    "streamed": lambda name: (
        requests.post(
            POST + name, iter([message("In pieces")[:9], message("In pieces")[9:]]), headers=HEADERS
        ).content
    ),
    "compressed": lambda name: (
        requests.post(
            POST + name,
            gzip.compress(message("Zipped")),
            headers=HEADERS | {"Content-Encoding": "gzip"},
        ).text
    ),
    "websockets": lambda name: with_socket(name, websockets.sync.client.connect),
    "websocket-client": lambda name: with_socket(name, websocket.create_connection),
    "grpc": with_grpc,
}

for client in os.environ["CLIENTS"].split():
    time.sleep(60)
    answer = CLIENTS[client](client)
    assert json.loads(answer)["ok"], answer
