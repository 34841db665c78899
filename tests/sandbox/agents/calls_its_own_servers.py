"""Starts a server of each kind, calls it, and prints what it hears."""

import asyncio
import multiprocessing
import socket


async def echo(reader, writer):
    writer.write(await reader.read(9))


async def ask(opening):
    reader, writer = await opening
    writer.write(b"echo")
    print((await reader.read(9)).decode(), writer.get_extra_info("peername"))


async def main():
    print(socket.socket().connect_ex(("127.0.0.1", 8000)) > 0)
    await asyncio.start_server(echo, port=8000)
    await asyncio.start_unix_server(echo, "own.sock")
    await ask(asyncio.open_connection("localhost", 8000))
    await ask(asyncio.open_connection("::1", 8000))
    await ask(asyncio.open_unix_connection("own.sock"))
    any_port = socket.create_server(("127.0.0.1", 0))
    print(any_port.getsockname()[0])
    free = any_port.getsockname()
    any_port.close()
    with socket.create_server(("", free[1]), family=socket.AF_INET6, dualstack_ipv6=True):
        socket.create_connection(free)
    server = socket.socket(type=socket.SOCK_DGRAM)
    client = socket.socket(type=socket.SOCK_DGRAM)
    server.bind(("127.0.0.1", 8000))
    client.sendto(b"ping", ("127.0.0.1", 8000))
    server.sendto(b"pong", server.recvfrom(9)[1])
    print(client.recvfrom(9))


if __name__ == "__main__":  # the manager's process may import this file
    asyncio.run(main())
    print(multiprocessing.Manager().list([1]))
