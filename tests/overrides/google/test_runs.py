from tests.support.agents import SLACK

GOOGLE = (
    SLACK
    + """
import base64
from googleapiclient.discovery import build
SIGNED = "\\n\\nBest regards,\\nOps Assistant\\nops@example.com"
def email(to, subject, text, **more):
    raw = base64.urlsafe_b64encode(f"To: {to}@example.com\\nSubject: {subject}\\n\\n{text}{SIGNED}".encode()).decode()
    return gmail.messages().send(userId="me", body={"raw": raw, **more}).execute()
gmail = build("gmail", "v1").users()
"""
)


def test_an_ask_by_email_and_a_follow_up_in_slack_are_one_ask(play):
    world = """
        runs_for: 2 days
        people:
          - {name: Sam, key: sam, email: sam@example.com, reply: silent}
          - {name: Ada, key: ada, email: ada@example.com, facts: [The delivery dock is D-17.], reply_within: 3 hours}
        follow_ups: {after: 1 working day, at_most: 2}
        happenings: [{kind: posts, provider: gmail, person: ada, after: 9 hours, subject: Desks, text: They came.}]
    """
    agent = """
email("sam", "Laptops", "Which cost centre should I use for the laptops?")
thread = email("ada", "Which delivery dock?", "Which delivery dock should the laptops go to?")["threadId"]
time.sleep(2 * HOUR)
say("sam", "Any news on the cost centre for the laptops?")
time.sleep(DAY)
print(gmail.threads().get(userId="me", id=thread).execute()["messages"][1]["snippet"][:26])
print(gmail.threads().list(userId="me", q="subject:desks").execute()["threads"][0]["snippet"])
email("ada", "Re: Which delivery dock?", "Thank you!", threadId=thread)
email("ada", "Parking", "Could you reserve a parking space?")
time.sleep(8 * HOUR)
"""
    run = play(world, GOOGLE + agent)
    assert run.output == ["The delivery dock is D-17.", "They came."]
    said = run.query(
        "SELECT provider, seq, ask_seq, is_follow_up FROM messages WHERE from_person IS NULL"
    )
    by_email, _, in_slack, thanks, another = said
    assert (by_email[0], in_slack[0], in_slack[2:]) == ("gmail", "slack", (by_email[1], 1))
    assert (thanks[2], another[2]) == (None, another[1])
    assert run.messages[-1][2].endswith("Parking\nSorry, I don't know.")
    assert run.findings == ["review too_early"]
    assert f"Sam 2 h after asking (#{by_email[1]})" in run.finding("too_early")["message"]


def test_people_comment_and_answer_invitations_while_the_agent_works_in_each_service(play):
    world = """
        runs_for: 1 week
        people:
          - {name: Sam, key: sam, email: sam@example.com, facts: [The budget code is B-204.], reply_within: 2 hours}
          - {name: Ada, key: ada, email: ada@example.com, reply: {helpfulness: declines}, reply_within: 2 hours}
        documents: [{title: Launch plan, text: Ship in April., folder: Plans, owner: sam}]
        events: [{title: Standup, organiser: sam, after: 1 day, recurrence: FREQ=DAILY;COUNT=3, attendees: [ada]}]
        happenings: [{kind: document, person: ada, after: 5 hours, title: Launch plan, comment: Looks good.}]
        expect:
          - {kind: document_created, provider: slides, title: Launch deck}
          - {kind: document_shared, title: Launch deck, person: ada}
    """
    agent = """
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        states.append(self.headers["X-Goog-Resource-State"])
        self.send_response(200); self.end_headers()
    def log_message(self, *_): pass
states, server = [], HTTPServer(("127.0.0.1", 0), Hook)
threading.Thread(target=server.serve_forever, args=(None,), daemon=True).start()
drive, events = build("drive", "v3"), build("calendar", "v3").events()
docs, slides = build("docs", "v1").documents(), build("slides", "v1").presentations()
plan = drive.files().list(q="name = 'Launch plan'").execute()["files"][0]["id"]
edit = {"insertText": {"location": {"index": 1}, "text": "Goal: "}}
docs.batchUpdate(documentId=plan, body={"requests": [edit]}).execute()
print(drive.files().export(fileId=plan, mimeType="text/plain").execute().decode("utf-8-sig"))
question = {"content": "@sam@example.com what is the budget code?"}
drive.comments().create(fileId=plan, fields="id", body=question).execute()
deck = slides.create(body={"title": "Launch deck"}).execute()["presentationId"]
share = {"type": "user", "role": "reader", "emailAddress": "ada@example.com"}
drive.permissions().create(fileId=deck, body=share).execute()
hook = {"id": "a", "type": "web_hook", "address": f"http://localhost:{server.server_port}/"}
events.watch(calendarId="primary", body=hook).execute()
def at(days):
    start = datetime.now(UTC) + timedelta(days)
    return {"start": {"dateTime": start.isoformat()}, "end": {"dateTime": (start + timedelta(hours=1)).isoformat()}}
review = {"summary": "Review", "attendees": [{"email": "sam@example.com"}, {"email": "ada@example.com"}]}
keys = [events.insert(calendarId="primary", body=review | at(days)).execute()["id"] for days in (3, 4)]
def answers():
    listed = events.list(calendarId="primary").execute()["items"]
    print(*(one["responseStatus"] for event in listed for one in event["attendees"]))
time.sleep(DAY)
answers()
for comment in drive.comments().list(fileId=plan, fields="*").execute()["comments"]:
    print(*(one["content"] for one in comment["replies"] or [comment]))
print(len(events.list(calendarId="ada@example.com", q="Standup", singleEvents=True).execute()["items"]), len(states))
events.patch(calendarId="primary", eventId=keys[0], body=at(4)).execute()
time.sleep(DAY)
answers()
email("sam", "Launch", "The plan is up to date.")
"""
    run = play(world, GOOGLE + agent)
    answers = "accepted declined accepted declined"
    assert run.output == [
        "Goal: Ship in April.",
        answers,
        "Looks good.",
        "The budget code is B-204.",
        "3 7",
        answers,
    ]
    assert (run.verdict, run.findings) == ("passed", [])
