"""After an hour, adds one to a number in the Redis whose port it is given."""

import socket
import sys
import time

from plain_client import HOUR, say

say("owen", "Starting.")
time.sleep(HOUR)
link = socket.create_connection(("localhost", int(sys.argv[1])))
link.sendall(b"*2\r\n$4\r\nINCR\r\n$1\r\nn\r\n")
link.recv(99)
say("sam", "The count is done.")
