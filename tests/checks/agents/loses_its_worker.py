"""Its only worker dies. The task is kept, so Python prints nothing."""

import asyncio
import urllib.request


async def work():
    await asyncio.sleep(60)
    raise ValueError("no such setting")


async def main():
    urllib.request.urlopen("https://slack.com/api/api.test")
    worker = asyncio.create_task(work())
    await asyncio.Event().wait()
    await worker


asyncio.run(main())
