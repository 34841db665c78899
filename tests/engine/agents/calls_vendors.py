"""Sends models' vendors a question, a read and a write. `WORD` goes in the first and the last."""

import os
import urllib.request

from plain_client import post

word = os.environ.get("WORD", "first")
post("http://api.openai.com/v1/embeddings", model="small", input=word)
urllib.request.urlopen("http://api.mistral.ai/v1/models")
post("http://api.openai.com/v1/vector_stores", name=word)
