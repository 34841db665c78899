"""A Bolt app that asks for an approval, and answers all that Slack can send. Its argument is `http` or `socket`."""

import sys

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler

app = App()


def words(text):
    return {"type": "plain_text", "text": text}


@app.event("app_mention")
def mentioned(event, say):
    say("Here I am.", thread_ts=event["ts"])


@app.event("message")
def messaged(event, say):
    if event["channel_type"] == "im" and "subtype" not in event:
        say(f"Heard: {event['text']}")


@app.event("app_home_opened")
def opened(event, client):
    client.views_publish(
        user_id=event["user"], view={"type": "home", "blocks": [{"type": "divider"}]}
    )


@app.command("/order")
def ordered(ack, command, client):
    ack(f"Noted: {command['text']}")
    button = {"type": "button", "action_id": "approve", "text": words("Approve"), "value": "17"}
    blocks = [{"type": "actions", "elements": [button]}]
    client.chat_postMessage(
        channel=command["user_id"], text="Can you approve the laptop order?", blocks=blocks
    )


@app.action("approve")
def approved(ack, action, body, client, respond):
    ack()
    reason = {"type": "input", "block_id": "b", "label": words("Why?")}
    reason["element"] = {"type": "plain_text_input", "action_id": "a"}
    view = {
        "type": "modal",
        "callback_id": "why",
        "title": words("Why"),
        "submit": words("Send"),
        "blocks": [reason],
    }
    client.views_open(trigger_id=body["trigger_id"], view=view)
    respond(f"Order {action['value']} is approved.")


@app.view("why")
def explained(ack, view, body, client):
    ack()
    client.chat_postMessage(
        channel=body["user"]["id"], text=f"Filed: {view['state']['values']['b']['a']['value']}"
    )


if sys.argv[1] == "socket":
    handler = SocketModeHandler(app)
    handler.client.on_message_listeners.append(
        lambda text: '"hello"' in text and print("connected")
    )
    handler.start()
else:
    app.start(3000)
