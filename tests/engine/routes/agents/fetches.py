"""Gets each URL that it is given, and with `--fail` then exits with an error."""

import argparse

from proxy_client import call

parser = argparse.ArgumentParser()
parser.add_argument("urls", nargs="+")
parser.add_argument("--fail", action="store_true")
arguments = parser.parse_args()

for url in arguments.urls:
    call(url)
if arguments.fail:
    raise SystemExit(1)
