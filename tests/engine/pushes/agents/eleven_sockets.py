"""Opens eleven sockets, and prints how each is greeted."""

import json
import os

import websocket
from sdk_client import slack

url = slack.apps_connections_open(app_token=os.environ["SLACK_APP_TOKEN"])["url"]
sockets = [websocket.create_connection(url) for _ in range(11)]
greetings = [json.loads(socket.recv()) for socket in sockets]
print(*[greeting.get("reason", greeting["type"]) for greeting in greetings])
