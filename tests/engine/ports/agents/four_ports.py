"""Tries a web server, a server that speaks first, an undeclared port and a dead one."""

import socket
import sys
import urllib.request

from ticking import log, set_a_timer

web_port, greeter_port, undeclared_port, dead_port = map(int, sys.argv[1:])
set_a_timer()
log(urllib.request.urlopen(f"http://localhost:{web_port}/slow", timeout=5).read())

greeter = socket.create_connection(("127.0.0.1", greeter_port))
greeter.recv(99)
greeter.sendall(b"quiet")
log(greeter.recv(99))

log(socket.socket().connect_ex(("127.0.0.1", undeclared_port)))
assert socket.create_connection(("127.0.0.1", dead_port)).recv(9)
