"""Asks the server on the port that it is given for eight embeddings at once."""

import sys
from concurrent.futures import ThreadPoolExecutor

from plain_client import post

url = f"http://127.0.0.1:{sys.argv[1]}/slow/v1/embeddings"
with ThreadPoolExecutor(8) as pool:
    for number in range(8):
        pool.submit(post, url, model="small", input=str(number))
