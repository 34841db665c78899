"""Forty short scenarios in one `run-all`, beside forty `run` commands in a row."""

import sys
import tempfile
from pathlib import Path

from benchmarks.run import MINUTEHAND, measure

COUNT = 40
AGENT = """
import os, time
from slack_sdk import WebClient
slack = WebClient(os.environ["SLACK_BOT_TOKEN"])
channel = slack.chat_postMessage(channel="#general", text="Sam, which cost centre is it?")["channel"]
time.sleep(86400)
slack.conversations_history(channel=channel)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = ["--", sys.executable, "-c", AGENT]
        worlds = [folder / f"world{seed}.yaml" for seed in range(COUNT)]
        for seed, world in enumerate(worlds):
            world.write_text(
                f"seed: {seed}\npeople: [{{key: sam, facts: [The cost centre is CC-{seed}.]}}]"
            )
        in_a_row = sum(
            measure([*MINUTEHAND, "run", world.name, *command], folder)[0] for world in worlds
        )
        together, _ = measure([*MINUTEHAND, "run-all", ".", *command], folder)
    print(
        f"run-all of {COUNT} scenarios: {in_a_row / together:.1f}x faster ({together:.1f} s, {in_a_row:.1f} s in a row)"
    )


if __name__ == "__main__":
    main()
