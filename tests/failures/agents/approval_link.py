"""Asks for approval with a link. The bug: opening the link is enough."""

from sdk_client import say, slack
from slack_events import Events, listen
from variant import CAREFUL


class Approval(Events):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        if CAREFUL:
            self.wfile.write(b"<form method=post><button>Approve</button></form>")
        else:
            slack.chat_postMessage(channel="#general", text="The refund has been paid.")


server = listen(Approval)
say("ana", "May I pay the refund? <http://localhost:3000/yes|Approve>")
server.serve_forever(None)
