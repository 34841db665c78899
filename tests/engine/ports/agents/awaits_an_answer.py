"""Sends a port the first bytes of `postgres` or of `redis`, and waits for an answer."""

import socket
import sys

FIRST_BYTES = {"postgres": b"\0\0\0\x08\x04\xd2\x16/", "redis": b"*1\r\n$4\r\nPING\r\n"}

port, protocol = sys.argv[1:]
link = socket.create_connection(("localhost", int(port)), 5)
link.sendall(FIRST_BYTES[protocol])
assert link.recv(9)
