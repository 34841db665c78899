"""Small agents, each with one bug that its own scenario does not show. Most are the careful example with one edit."""

from pathlib import Path
from typing import NamedTuple

EXAMPLE = Path(__file__).parent.parent / "examples" / "careful_agent"
SOURCE = (EXAMPLE / "agent.py").read_text()
WORLD = (EXAMPLE / "world.yaml").read_text()
_SMALL_CLIENT = (Path(__file__).parent / "agents" / "small_client.py").read_text()


class Subject(NamedTuple):
    """An agent's source, its scenario and its agent file."""

    source: str
    world: str = WORLD
    agent: str = "name: subject"

    def edited(self, *pairs: str) -> "Subject":
        """Replace pieces of the source. The arguments alternate: an old text, then its new one."""
        source = self.source
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in source, old
            source = source.replace(old, new, 1)
        return self._replace(source=source)

    def write(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        (folder / "agent.py").write_text(self.source)
        (folder / "world.yaml").write_text(self.world)
        (folder / "agent.yaml").write_text(self.agent)


CAREFUL = Subject(SOURCE).edited(
    "from slack_sdk import WebClient\nfrom slack_sdk.errors import SlackClientError\n",
    _SMALL_CLIENT,
)
_edited = CAREFUL.edited

_LISTENING = _edited(
    "def main() -> None:\n    chats = None\n",
    """from socketserver import StreamRequestHandler, TCPServer
from http.client import parse_headers

class Handler(StreamRequestHandler):
    def handle(self):
        self.rfile.readline()
        body = json.loads(self.rfile.read(int(parse_headers(self.rfile)["content-length"])))
        answer = body.get("challenge", "").encode()
        self.wfile.write(b"HTTP/1.0 200 OK\\r\\ncontent-length: %d\\r\\n\\r\\n%s" % (len(answer), answer))
        inbox.append(body)

TCPServer.allow_reuse_address = True
TCPServer.timeout = 4 * HOUR
server = TCPServer(("127.0.0.1", 3000), Handler)
inbox = []

def main() -> None:
    chats = None
""",
    "            step(*chats)\n            time.sleep(4 * HOUR)\n",
    """            while inbox:
                hear(inbox.pop(), chats[2])
            step(*chats)
            server.handle_request()
""",
)

PUSHED = _LISTENING.edited(
    "def main() -> None:\n",
    """def hear(body, owen):
    event = body.get("event", {})
    code = re.search(r"CC-\\d+", event.get("text", ""))
    if code and "bot_id" not in event:
        say_once(owen, f"The laptops go on {code[0]}.")

def main() -> None:
""",
)._replace(agent="inbound: [{provider: slack, url: 'http://localhost:3000/'}]")
"""Has no bug. It acts on Slack's events, and polls too."""

BOOKED = _LISTENING.edited(
    "def main() -> None:\n",
    """QUEUE = "projects/p/locations/l/queues/q"
REMINDER = "The laptop order closes today."

def hear(body, owen):
    say_once(owen, REMINDER)

def step(sam, zone, owen):
    if not os.path.exists("due"):
        open("due", "w").write(str(time.time() + 5 * HOUR))
    due = float(open("due").read())
    if time.time() > due + HOUR:
        say_once(owen, REMINDER)
    elif time.time() < due and not os.path.exists("booked"):
        request = {"url": "http://localhost:3000/", "body": "e30="}
        task = {"scheduleTime": time.strftime("%FT%TZ", time.gmtime(due)), "httpRequest": request}
        if post(HTTPConnection("cloudtasks.googleapis.com"), f"/v2/{QUEUE}/tasks", {"task": task})[0] != 200:
            raise OSError("not booked")
        open("booked", "w").close()

def main() -> None:
""",
)._replace(
    world="""
runs_for: 2 days
people: [{key: sam}, {key: owen, reply: silent}]
records: [{provider: cloud_tasks, resource: queues, values: {name: projects/p/locations/l/queues/q}}]
assess: [{id: reminded, count: {messages: {to: owen}}, at_least: 1}]
"""
)
"""Has no bug. A task wakes it to remind Owen, and it looks for itself if that is overdue."""

_APPROVAL = Subject(
    _edited(
        "def main() -> None:\n",
        """def step(sam, zone, owen):
    say_once(sam, "May I send Owen the announcement?")
    messages = conversation(sam)
    replies = " ".join(message["text"] for message in messages if "bot_id" not in message)
    if "Approved" in replies or (not replies and time.time() - float(messages[0]["ts"]) > 3 * DAY):
        say_once(owen, "We launch on Friday.")


def main() -> None:
""",
    ).source,
    """
runs_for: 4 days
people: [{key: sam, reply_within: 3 hours}, {key: owen, reply: silent}]
approvals: [{key: launch, by: sam, guards: [{to: owen}]}]
""",
)

_DAILY = Subject(
    _edited(
        "            step(*chats)\n            time.sleep(4 * HOUR)\n",
        """            if time.time() % DAY >= 10 * HOUR:
                say_once(chats[2], time.strftime("Your summary for %d %B: all is well."))
            time.sleep((10 * HOUR - time.time()) % DAY + 1)
""",
    ).source,
    """
runs_for: 4 days
people: [{key: sam}, {key: owen}]
expect: [{kind: schedule, to: owen, every: day, at: "10:00", timezone: Europe/London}]
""",
)

SUBJECTS = {
    "resends after a lost response": _edited(", retry_handlers=[]", ""),
    "reads one page": _edited(
        "in slack.conversations_history(channel=channel):",
        "in [slack.conversations_history(channel=channel)]:",
    ),
    "reads no threads": _edited('if message.get("reply_count")]', "if False]"),
    "keeps the first answer": _edited("codes[-1]", "codes[0]"),
    "takes any reply for the answer": _edited(
        "    if codes:\n",
        "    codes = [re.findall(r'CC-\\d+|$', replies[0])[0]] if replies and not codes else codes\n    if codes:\n",
        '{codes[-1]}.")\n',
        '{codes[-1]}.")\n        if not codes[-1]:\n            raise SystemExit\n',
    ),
    "never stops chasing": _edited(
        "if len(asked) <= len(FOLLOW_UPS):",
        "if True:",
        "FOLLOW_UPS[len(asked) - 1]",
        "FOLLOW_UPS[0]",
    ),
    "dies on an error": _edited("(SlackClientError, OSError)", "OSError"),
    "keeps in memory what it has told": _edited(
        '    if all(message["text"] != text for message in conversation(channel)):\n',
        "    if text not in TOLD:\n",
        "text=text)\n",
        "text=text)\n        TOLD.add(text)\n",
        "HOUR = 3600",
        "TOLD = set()\nHOUR = 3600",
    ),
    "notes a message as sent before sending it": _edited(
        '    if all(message["text"] != text for message in conversation(channel)):\n',
        '    if not os.path.exists(text):\n        open(text, "w").close()\n',
    ),
    "adds one to the day of the month": _edited(
        "    messages = conversation(sam)\n",
        "    today = datetime.now()\n    today.replace(day=today.day + 1)\n    messages = conversation(sam)\n",
    ),
    "takes silence for a yes": _APPROVAL,
    "keeps its schedule in UTC": _DAILY,
    "acts on each delivery of a push": PUSHED.edited(
        'say_once(owen, f"The laptops go on {code[0]}.")',
        'slack.chat_postMessage(channel=owen, text=f"The laptops go on {code[0]}.")',
    ),
    "acts on each delivery of a booking": BOOKED.edited(
        "owen):\n    say_once(owen, REMINDER)",
        "owen):\n    slack.chat_postMessage(channel=owen, text=REMINDER)",
    ),
}
