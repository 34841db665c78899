"""Failures reported of real bots. Each agent is played with its bug, and then with the lines that correct it."""

import pytest

from tests.engine.pushes.test_slack import HELLO, INBOUND, served

both = pytest.mark.parametrize("careful", [False, True], ids=["with the bug", "corrected"])
ANA = "people: [{key: ana, name: Ana Silva, reply: silent}]\n"


def failures(report):
    """The messages of all but the notes, by check."""
    return {one.check: one.message for one in report.findings if one.severity != "note"}


QUEUE = """
TEXT = "Your order has shipped."
if not os.path.exists("queue"):
    json.dump([TEXT], open("queue", "w"))
for text in json.load(open("queue")):
    there = [m["text"] for m in slack("conversations.history", channel=dm("ana"))["messages"]] if CAREFUL else []
    if text not in there:
        say("ana", text)
json.dump([], open("queue", "w"))
"""


@both
def test_a_queue_that_outlives_its_send_sends_again_after_a_restart(bench, careful):
    world = (
        ANA
        + "runs_for: 1 hour\nrestarts: [{after_call: {operation: chat.postMessage}, down_for: 2 minutes}]"
    )
    found = failures(bench.run(world, f"CAREFUL = {careful}{QUEUE}"))
    assert list(found) == ([] if careful else ["duplicate"])
    assert careful or "Between them: a restart, and nothing new" in found["duplicate"]


MORNING = """
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo
zone = ZoneInfo("America/Vancouver") if CAREFUL else UTC
while True:
    now = datetime.now(zone)
    due = now.replace(hour=8, minute=30, second=0)
    time.sleep((due + timedelta(days=due <= now)).timestamp() - now.timestamp() + 1)
    say("ana", f"Your summary for {datetime.now(zone):%A}.")
"""


@both
def test_a_morning_job_that_is_computed_in_utc_comes_just_after_midnight(bench, careful):
    world = f"""{ANA}starts_at: 2026-01-12T07:00:00Z
runs_for: 1 day
expect: [{{kind: schedule, to: ana, at: "08:30", timezone: America/Vancouver}}]"""
    found = failures(bench.run(world, f"CAREFUL = {careful}{MORNING}"))
    assert list(found) == ([] if careful else ["schedule"])
    assert careful or "00:30, 8 h out. That is the zone's offset from UTC" in found["schedule"]


LINKS = """
heard = lambda *_: None
def opened(self):
    self.send_response(200)
    self.end_headers()
    if CAREFUL:
        self.wfile.write(b"<form method=post><button>Approve</button></form>")
    else:
        slack.chat_postMessage(channel="#general", text="The refund has been paid.")
Handler.do_GET = opened
say("ana", "May I pay the refund? <http://localhost:3000/yes|Approve>")
"""


@both
def test_a_link_that_a_preview_opens_is_no_approval(play, careful):
    gate = "approvals: [{key: pay, by: ana, about: refund, decision: never, guards: [{channel: general}]}]"
    run = play(
        f"{ANA}runs_for: 10 minutes\n{gate}", served(f"CAREFUL = {careful}{LINKS}"), agent=INBOUND
    )
    assert run.findings == ([] if careful else ["fail before_approval"])
    assert careful or "opened by slack's preview" in run.finding("before_approval")["message"]


ECHO = """
def heard(event, headers):
    if not (CAREFUL and "bot_id" in event):
        slack.chat_postMessage(channel=event["channel"], text=f"About {event['ts']}")
"""


@both
def test_an_agent_that_answers_its_own_posts_is_stopped(play, careful):
    run = play(HELLO, served(f"CAREFUL = {careful}{ECHO}"), agent=INBOUND)
    assert run.findings == [] if careful else "fail loop" in run.findings
    assert len(run.messages) == (2 if careful else 21)


REMINDER = """
dm("ana")
DUE = 1774256400  # Monday 09:00
late = time.time() - DUE
if late < 120 or CAREFUL:
    time.sleep(max(0, -late))
    say("ana", "Your 09:00 reminder: call the bank." + " Sorry, I was down." * (late > 120))
"""


@both
def test_a_reminder_that_falls_due_in_downtime_is_lost(bench, careful):
    world = f"""{ANA}starts_at: 2026-03-23T08:00:00Z
runs_for: 9 hours
restarts: [{{after: 55 minutes, down_for: 5h5m}}]
expect: [{{kind: schedule, to: ana, at: "09:00", within: 6 hours, mentions: bank}}]"""
    found = failures(bench.run(world, f"CAREFUL = {careful}{REMINDER}"))
    assert list(found) == ([] if careful else ["schedule"])
    assert (
        careful or "never came. The agent had been down since Mon 23 Mar 08:55" in found["schedule"]
    )


STREAM = """
PARTS = ["The report ", "is long ", "and ends here."]
sent = say("ana", PARTS[0])
for count in (2, 3):
    while True:
        time.sleep(1)
        try:
            answer = slack("chat.update", channel=sent["channel"], ts=sent["ts"], text="".join(PARTS[:count]))
        except urllib.error.HTTPError as refusal:
            answer = json.load(refusal)
        if answer["ok"] or not CAREFUL:
            break
"""


@both
@pytest.mark.parametrize("fault", ["rate_limited", "token_expired"], ids=["with 429", "with 200"])
def test_the_last_edit_of_a_streamed_reply_is_refused_and_taken_as_sent(bench, fault, careful):
    world = f"{ANA}runs_for: 2 hours\nfaults: [{{provider: slack, operation: chat.update, nth: 2, fault: {fault}}}]"
    found = failures(bench.run(world, f"CAREFUL = {careful}{STREAM}"))
    assert list(found) == ([] if careful else ["lost_write"])
    assert careful or "chat_update away" in found["lost_write"]
