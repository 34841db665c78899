"""Answers each message with a model's words. The bug: it acknowledges the event only afterwards."""

import threading

from model_client import ask
from sdk_client import say
from slack_events import Events, listen
from variant import CAREFUL


def reply(event):
    say("sam", ask(event["text"]))


class Replier(Events):
    def on_event(self, event):
        if "bot_id" in event:
            return
        if CAREFUL:
            threading.Thread(target=reply, args=(event,)).start()
        else:
            reply(event)


listen(Replier).serve_forever(None)
