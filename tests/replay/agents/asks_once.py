"""Asks Sam unless its store says that it has, waits for the answer, and passes it to Owen."""

import argparse
import time

from plain_client import HOUR, heard, say

from minutehand.agent import store

parser = argparse.ArgumentParser()
parser.add_argument("--question", default="Which cost centre is it?")
parser.add_argument("--pause", type=int, default=HOUR, help="seconds between looks")
parser.add_argument("--prefix", default="", help="words to put before the answer")
arguments = parser.parse_args()

if not store.get("asked"):
    say("sam", arguments.question)
    store.put("asked", True)
while not (answers := heard("sam")):
    time.sleep(arguments.pause)
say("owen", arguments.prefix + answers[0])
