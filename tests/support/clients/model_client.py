"""A model for a test's agent, asked with the key in `OPENAI_API_KEY`."""

import json
import os
import urllib.request


def ask(text, url="https://api.openai.com/v1/chat/completions", timeout=None):
    body = json.dumps({"model": "m1", "messages": [{"role": "user", "content": text}]}).encode()
    headers = {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
    request = urllib.request.Request(url, body, headers)
    answer = json.load(urllib.request.urlopen(request, timeout=timeout))
    return answer["choices"][0]["message"]["content"]
