"""Books three alarms, of which the last recurs."""

from acme_client import idle, listen, post

listen()
post("alarm", id="a", minutes=10)
post("alarm", id="b", minutes=20)
post("alarm", id="c", minutes=80, recurs=True)
idle()
