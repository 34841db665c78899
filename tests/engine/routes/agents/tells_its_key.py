"""Asks the model server at its argument twice, with its key in the address and in the prompt."""

import contextlib
import os
import sys
import urllib.error

from model_client import ask

key = os.environ["OPENAI_API_KEY"]
url = f"{sys.argv[1]}/v1/chat/completions?key={key}"
for _ in range(2):
    with contextlib.suppress(urllib.error.HTTPError):
        print(ask(f"My key is {key}", url))
