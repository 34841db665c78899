"""Tries each way to reach the test's servers. Its argument is the folder that holds their sockets."""

import socket
import sys


def attempt(act):
    try:
        act()
        print("sent")
    except OSError as error:
        print(error.strerror)


attempt(lambda: socket.create_connection(("localhost", 45432)))
attempt(lambda: socket.create_connection(("::1", 45433)))
attempt(lambda: socket.create_connection(("db.example.test", 45432)))
attempt(lambda: socket.create_connection(("192.0.2.1", 45432)))
attempt(lambda: socket.socket().sendto(b"x", socket.MSG_FASTOPEN, ("127.0.0.9", 45432)))
attempt(lambda: socket.socket(socket.AF_UNIX).connect("link.sock"))
attempt(
    lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendmsg(
        [b"x"], [], 0, f"{sys.argv[1]}/log.sock"
    )
)
attempt(lambda: socket.socket(socket.AF_UNIX).connect("\0bus"))
attempt(lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", 45434)))
attempt(lambda: socket.socket(type=socket.SOCK_DGRAM).sendmsg([b"x"], [], 0, ("127.0.0.1", 45434)))
