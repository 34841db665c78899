"""An event loop that checks the time, beside a thread that polls more often."""

import asyncio
import datetime
import time

from calling import call


def watch():
    began = time.monotonic()
    while time.monotonic() < began + 50:
        time.sleep(0.05)


async def helper():
    while True:
        await asyncio.to_thread(watch)


async def main():
    task = asyncio.create_task(helper())
    await asyncio.sleep(0.3)
    while datetime.datetime.now().minute < 20:
        await asyncio.sleep(5)
    call(f"{time.time() % 60:.1f}")
    await task


asyncio.run(main())
