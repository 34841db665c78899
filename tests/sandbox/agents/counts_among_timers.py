"""Counts fifths of a second in an event loop that has another timer."""

import asyncio

from calling import call


async def beside():
    while True:
        await asyncio.sleep(0.7)


async def main():
    task = asyncio.create_task(beside())
    for _ in range(12_000):
        await asyncio.sleep(0.2)
    call()
    task.cancel()


asyncio.run(main())
