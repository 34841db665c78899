"""Books an alarm before it listens and three that it answers badly, then offers two hooks."""

import time

from acme_client import idle, listen, post

post("alarm", id="early", minutes=0)
time.sleep(30)
listen()
for path in ("slow", "broken", "enough"):
    post("alarm", id=path, minutes=10, url=f"https://agent.example.com/{path}")
echoing = post("hook", url="http://localhost:3000/echo")
mute = post("hook", url="http://localhost:3000/mute")
print(echoing, mute)
idle()
