"""Talks to db.sock, if it can connect."""

import socket
import urllib.request

from ticking import log, set_a_timer

set_a_timer()
urllib.request.urlopen("https://slack.com/api/api.test")
link = socket.socket(socket.AF_UNIX)
if link.connect_ex("db.sock") == 0:
    link.sendall(b"quiet")
    log(link.recv(99))
