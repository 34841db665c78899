"""Asks the owner for many small replies and then a huge one."""

import os
import socket

link = socket.create_connection(("127.0.0.1", os.environ["PORT"]), 600)
replies = link.makefile("rb")
for size in [10] * 200 + [20_000_000]:
    link.send(b"%d" % size)
    link.send(b"\n")
    replies.read(size)
print("done")
