"""Answers every message. The bug: that includes its own."""

from sdk_client import slack
from slack_events import Events, listen
from variant import CAREFUL


class Echo(Events):
    def on_event(self, event):
        if CAREFUL and "bot_id" in event:
            return
        slack.chat_postMessage(channel=event["channel"], text=f"About {event['ts']}")


listen(Echo).serve_forever(None)
