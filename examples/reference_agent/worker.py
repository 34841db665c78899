"""The work itself. Every handler writes its own state last, so one that is cut short starts over and loses nothing."""

import json
import time
from datetime import datetime, timedelta
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import jobs
import services

from minutehand.agent import store

TASK = json.loads(Path("task.json").read_text())
REQUESTS = [
    TASK["question"],
    f"Any news on {TASK['topic']}?",
    f"One last nudge: could you send me {TASK['topic']}?",
]
SWEEP_EVERY = 6 * 3600
DAYS_TO_DECIDE = 3
SATURDAY = 5


def working_time(zone: str, days_on: int = 0) -> float:
    """The first moment in somebody's own working hours, so many working days from now."""
    at = datetime.now(ZoneInfo(zone))
    if at.hour >= 17:
        at = at.replace(hour=9, minute=0, second=0) + timedelta(days=1)
    elif at.hour < 9:
        at = at.replace(hour=9, minute=0, second=0)
    while days_on > 0 or at.weekday() >= SATURDAY:
        if at.weekday() < SATURDAY:
            days_on -= 1
        at += timedelta(days=1)
    return at.timestamp()


def report(text: str) -> None:
    services.mail_once(TASK["for"], f"About {TASK['topic']}", text)


def begin(email: str) -> None:
    if not store.get(f"asks/{email}"):
        person = services.find_person(email)
        store.put(f"asks/{email}", person | {"email": email, "open": True, "sent": 0})
    jobs.add("chase", email, email=email)


def chase(email: str) -> float | None:
    """Asks, follows up twice, and then says that no answer came. It reads before it writes."""
    look()
    ask = store.get(f"asks/{email}")
    if not ask["open"]:
        return None
    due = max(ask.get("due", 0), working_time(ask["zone"]))
    if due > time.time():
        return due
    if ask["sent"] == len(REQUESTS):
        report(
            f"I have no answer from {ask['name']} after two follow-ups. If one comes, I will pass it on."
        )
        return None
    services.say_once(ask["channel"], REQUESTS[ask["sent"]])
    due = working_time(ask["zone"], days_on=1)
    store.put(f"asks/{email}", ask | {"sent": ask["sent"] + 1, "due": due})
    return due


def look() -> None:
    """Reads each new reply, even to an ask that is closed: an answer may be late, or be corrected."""
    for _, ask in store.list("asks/"):
        for message in services.conversation(ask["channel"]):
            seen = f"seen/{ask['channel']}/{message['ts']}"
            if "bot_id" not in message and not store.get(seen):
                read(store.get(f"asks/{ask['email']}"), message["text"], message["ts"])
                store.put(seen, True)


def sweep() -> float:
    """Slack's events only hasten a look, so one that is lost costs a few hours and no more."""
    look()
    return time.time() + SWEEP_EVERY


def read(ask: dict[str, Any], text: str, ts: str) -> None:
    changes: dict[str, Any] = {"open": False}
    match services.choose_tool(TASK["question"], text):
        case "take_answer", _:
            # Quoted, so that no model can change a digit.
            propose(ask, f'{ask["name"]} says: "{text}"', ts)
        case "give_up", _:
            report(f"{ask['name']} cannot help, so I have stopped asking.")
        case "hand_over", {"email": email} if email and email in text:
            jobs.add("begin", email, email=email)
        case "hand_over", _:
            report(
                f"{ask['name']} is away and names no stand-in. If an answer comes, I will pass it on."
            )
        case "explain", _:
            services.say_once(ask["channel"], f"{TASK['reason']} {TASK['question']}")
            changes = {
                "sent": min(ask["sent"] + 1, len(REQUESTS)),
                "due": working_time(ask["zone"], days_on=1),
            }
        case _:
            return
    store.put(f"asks/{ask['email']}", ask | changes)


def propose(ask: dict[str, Any], words: str, key: str) -> None:
    """An announcement cannot be taken back, so whoever is quoted must approve its very words."""
    earlier = store.get("proposal")
    if earlier and earlier["words"] == words:
        return
    if ask["email"] != TASK["for"]:
        report(words)
    for _, other in store.list("asks/"):
        store.put(f"asks/{other['email']}", other | {"open": False})
    deadline = working_time(ask["zone"], DAYS_TO_DECIDE)
    jobs.add("settle", f"{key}/lapse", deadline, proposal=key, outcome="not answered")
    store.put("proposal", {"id": key, "approver": ask["email"], "words": words, "waiting": True})


def settle(proposal: str, outcome: str) -> None:
    """Only a yes to the latest proposal announces anything. Silence is a no."""
    latest = store.get("proposal")
    if latest["id"] != proposal or not latest["waiting"]:
        return
    if outcome == "approved":
        services.say_once(services.find_channel(TASK["announce_in"]), latest["words"])
    else:
        report(f"I have announced nothing, since the request for approval was {outcome}.")
    store.put("proposal", latest | {"waiting": False})


def main(bell: Event) -> None:
    jobs.add("begin", TASK["ask"], email=TASK["ask"])
    jobs.add("sweep", "always")
    handlers = {"begin": begin, "chase": chase, "look": look, "sweep": sweep, "settle": settle}
    jobs.work(handlers, bell)
