"""Two processes that send each other every line in two pieces."""

import os
import socket

server = socket.create_server(("127.0.0.1", 7000))
if not os.fork():
    link = server.accept()[0]
    for _line in link.makefile("rb"):
        link.send(b"o")
        link.send(b"k\n")
    os._exit(0)
link = socket.create_connection(("127.0.0.1", 7000), 600)
replies = link.makefile("rb")
for _ in range(100):
    link.send(b"a")
    link.send(b"\n")
    replies.readline()
print("done")
