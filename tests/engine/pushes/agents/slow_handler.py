"""Takes 20 seconds over each message before it acknowledges the event."""

import time

from sdk_client import say
from slack_events import Events, listen


class Slow(Events):
    def on_event(self, event):
        if "bot_id" not in event:
            print(self.headers["x-slack-retry-num"], self.headers["x-slack-retry-reason"])
            time.sleep(20)
            say("sam", "Good day.")


listen(Slow).serve_forever(None)
