"""Books an alarm to each address that it is given."""

import sys

from acme_client import idle, listen, post

listen()
for url in sys.argv[1:]:
    post("alarm", id=url, minutes=5, url=url)
idle()
