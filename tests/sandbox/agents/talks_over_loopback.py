"""Two processes that exchange lines in small writes, each with a timeout."""

import os
import socket

server = socket.create_server(("127.0.0.1", 0))
if os.fork():
    peer = server.accept()[0]
    peer.settimeout(600)
    for line in peer.makefile("rb"):
        peer.sendall(line)
else:
    peer = socket.create_connection(server.getsockname(), 600)
    for _ in range(50):
        peer.send(b"a")
        peer.send(b"\n")
        peer.recv(2)
    print("done")
