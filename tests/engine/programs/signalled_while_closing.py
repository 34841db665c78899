"""The command line, sent SIGTERM just as its event loop closes. It prints what its handler heard."""

import asyncio
import os
import signal

from minutehand.cli import main

heard = []
signal.signal(signal.SIGTERM, lambda number, _: heard.append(number))
close_pipe = asyncio.SelectorEventLoop._close_self_pipe


def signalled_while_closing(loop):
    close_pipe(loop)
    os.kill(os.getpid(), signal.SIGTERM)


asyncio.SelectorEventLoop._close_self_pipe = signalled_while_closing
try:
    main()
finally:
    print("heard", *heard)
