"""Posts a link to itself, a link elsewhere and one with previews off, and prints what is opened."""

from sdk_client import say
from slack_events import Events, listen

server = listen(Events)
say("sam", "<https://agent.example.com/yes?id=1&amp;n=2|Approve> or see https://example.org/policy")
say("sam", "http://localhost:3000/quiet", unfurl_links=False, unfurl_media=False)
server.serve_forever(None)
