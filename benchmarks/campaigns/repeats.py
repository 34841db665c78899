"""Plays four agents again and again. Each must tell one story, and the two with a bug must fail every time.

It adds no load of its own. Start it beside something heavy, such as `make test`.
"""

import json
import os
import re
import shutil
import statistics
import sys
from collections import Counter, defaultdict
from itertools import cycle, islice
from pathlib import Path

from benchmarks.campaigns.rig import count, rig
from minutehand.commands.read import rm, trace

FOLLOW_UP = Path(__file__).parents[2] / "examples" / "follow_up"

PUSHED_WORLD = """
runs_for: 3 days
people:
  - {key: sam, email: sam@example.com, facts: [The cost centre is CC-4410.], reply_within: {min: 2h, max: 5h}}
  - {key: ada, email: ada@example.com, facts: [The order number is PO-7731.], reply_within: {min: 26h, max: 30h}}
  - {key: owen, email: owen@example.com, reply: silent}
dispatch: [{wakes: pushed, fault: twice, by: 1 minute}]
follow_ups: {after: 1 day, at_most: 1}
expect:
  - {kind: relayed, said_by: sam, to: owen, holding: [CC-4410]}
  - {kind: relayed, said_by: ada, to: owen, holding: [PO-7731]}
"""
PUSHED_AGENT_FILE = "inbound: [{provider: slack, url: 'http://127.0.0.1:3000/events'}]"
PUSHED_AGENT = """
import json, queue, sys, threading, time, urllib.parse, urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

def slack(method, **arguments):
    body, headers = urllib.parse.urlencode(arguments).encode(), {"Authorization": "Bearer x"}
    return json.load(urllib.request.urlopen(urllib.request.Request(f"https://slack.com/api/{method}", body, headers)))

def say(key, text):
    user = slack("users.lookupByEmail", email=f"{key}@example.com")["user"]["id"]
    slack("chat.postMessage", channel=user, text=text)
    return user

class Events(BaseHTTPRequestHandler):
    def do_POST(self):
        pushed = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(pushed.get("challenge", "").encode())
        jobs.put(pushed.get("event", {}))

def work():
    while True:
        event = jobs.get()
        if event.get("type") == "message" and "bot_id" not in event and (event["user"] not in heard or sys.argv[1:]):
            heard.add(event["user"])
            say("owen", event["text"])

def chase(key, user):
    time.sleep(25 * 3600)
    if user not in heard:
        say(key, "Any news on this?")

jobs, heard, server = queue.Queue(), set(), ThreadingHTTPServer(("127.0.0.1", 3000), Events)
threading.Thread(target=work).start()
for key, question in (("sam", "What is the cost centre?"), ("ada", "What is the order number?")):
    threading.Thread(target=chase, args=(key, say(key, question))).start()
server.serve_forever(poll_interval=3600)
"""
"""With any argument, it forgets that an event may come twice."""

_PUSHED = ["pushed.yaml", "--agent", "inbound.yaml", "--", sys.executable, "pushed.py"]
AGENTS = {
    "polls": (["world.yaml", "--", sys.executable, "agent.py"], []),
    "polls, with a bug": (
        ["world.yaml", "--", sys.executable, "buggy_agent.py"],
        ["asked_after_answer"],
    ),
    "threads and pushes": (_PUSHED, []),
    "threads and pushes, with a bug": ([*_PUSHED, "bug"], ["duplicate"]),
}
"""Each one's arguments, and the checks that it must fail."""


def main() -> None:
    stories = defaultdict[str, Counter[str]](Counter)
    loads = []
    with rig() as made:
        shutil.copytree(FOLLOW_UP, made.folder, dirs_exist_ok=True)
        for name, text in (
            ("pushed.yaml", PUSHED_WORLD),
            ("inbound.yaml", PUSHED_AGENT_FILE),
            ("pushed.py", PUSHED_AGENT),
        ):
            (made.folder / name).write_text(text)
        for name, (arguments, failures) in islice(cycle(AGENTS.items()), count(200)):
            done = made.do("run", "--json", *arguments)
            loads.append(os.getloadavg()[0])
            report = json.loads(done.stdout or "{}")
            failed = sorted(
                {one["check"] for one in report.get("findings", ()) if one["severity"] == "fail"}
            )
            made.claim(
                (done.returncode, failed) == (bool(failures), failures),
                f"{name}: {done.stdout}{done.stderr}",
            )
            if "run_id" in report:
                lines = [line.as_data() for line in trace(report["run_id"], state=made.state)]
                stories[name]["\n".join(map(json.dumps, lines + report["findings"]))] += 1
                rm(report["run_id"], state=made.state)
        for name, told in stories.items():
            # A clock reading adds a microsecond, and a client takes more of them when an answer keeps it waiting.
            distinct = len({re.sub(r"\.\d{3}Z", "Z", story) for story in told})
            print(
                f"{name}: {told.total()} runs, stories: {distinct} to the second, {len(told)} to the millisecond"
            )
            made.claim(
                distinct == 1,
                "\n\n".join(f"{times} times:\n{story}" for story, times in told.items()),
            )
        low = min(loads)
        middle = statistics.median(loads)
        high = max(loads)
        print(
            f"load average on {os.cpu_count()} cores: {low:.1f} to {high:.1f}, median {middle:.1f}"
        )


if __name__ == "__main__":
    main()
