"""What the pollers of this folder do when they act."""

import os
import socket


def call(text="call"):
    print(text)
    with socket.create_connection(("127.0.0.1", os.environ["PORT"])) as link:
        link.recv(1)
