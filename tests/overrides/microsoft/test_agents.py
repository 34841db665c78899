"""Microsoft's own clients, unchanged, in the sandbox."""

# ruff: noqa: E501

PEOPLE = """
runs_for: 1 day
people:
  - {key: sam, name: Sam Okafor, email: sam@example.com, reply_within: {min: 1 hour, max: 2 hours}, facts: [We need 12 laptops.]}
"""
BOT_WORLD = f"""{PEOPLE}
channels: [{{provider: Microsoft Teams, name: finance, history: [{{by: sam, text: The budget is set.}}]}}]
happenings: [{{kind: posts, person: sam, channel: finance, after: 10 minutes, text: "@agent please order laptops"}}]
expect: [{{kind: person_asked, person: sam}}]
"""
BOT = """
import logging, os, types
import msal, requests
from aiohttp import web
from botbuilder.core import CardFactory, MessageFactory, TurnContext
from botbuilder.core.teams import TeamsActivityHandler, TeamsInfo
from botbuilder.integration.aiohttp import CloudAdapter, ConfigurationBotFrameworkAuthentication
from botbuilder.schema import ConversationParameters

logging.disable(logging.WARNING)
env = os.environ
config = types.SimpleNamespace(APP_ID=env["MicrosoftAppId"], APP_PASSWORD=env["MicrosoftAppPassword"],
                               APP_TYPE=env["MicrosoftAppType"], APP_TENANTID=env["MicrosoftAppTenantId"])
adapter = CloudAdapter(ConfigurationBotFrameworkAuthentication(config))
app = msal.ConfidentialClientApplication(config.APP_ID, config.APP_PASSWORD,
                                         authority=f"https://login.microsoftonline.com/{config.APP_TENANTID}")
CARD = {"type": "AdaptiveCard", "body": [{"type": "TextBlock", "text": "Do you approve the order?"}],
        "actions": [{"type": "Action.Submit", "title": name, "data": {"choice": name}} for name in ("Approve", "Reject")]}

def graph(path):
    token = app.acquire_token_for_client(["https://graph.microsoft.com/.default"])["access_token"]
    return requests.get(f"https://graph.microsoft.com/v1.0{path}", headers={"Authorization": f"Bearer {token}"}).json()["value"]

async def ask(turn):
    await turn.send_activity(MessageFactory.attachment(CardFactory.adaptive_card(CARD)))

class Bot(TeamsActivityHandler):
    async def on_message_activity(self, turn):
        activity = turn.activity
        if activity.value:
            print(activity.value)
            done = MessageFactory.text("Ordered.")
            done.id = activity.reply_to_id
            return await turn.update_activity(done)
        member = await TeamsInfo.get_member(turn, activity.from_property.id)
        print(TurnContext.remove_recipient_mention(activity).strip(), member.email)
        print([one.name for one in await TeamsInfo.get_team_channels(turn)])
        about = activity.channel_data
        print(graph(f"/teams/{about['team']['aadGroupId']}/channels/{about['channel']['id']}/messages")[-1]["body"]["content"])
        await turn.send_activity("On it.")
        start = ConversationParameters(members=[activity.from_property], bot=activity.recipient, tenant_id=config.APP_TENANTID)
        await adapter.create_conversation(config.APP_ID, ask, start, "msteams", activity.service_url)

async def messages(request):
    return await adapter.process(request, Bot())

server = web.Application()
server.router.add_post("/api/messages", messages)
web.run_app(server, host="127.0.0.1", port=3978, print=None)
"""


def test_a_real_bot_checks_signatures_writes_first_and_hears_its_card_pressed(play):
    run = play(
        BOT_WORLD,
        BOT,
        agent="inbound: [{provider: teams, url: 'http://localhost:3978/api/messages'}]",
    )
    assert run.output == [
        "please order laptops sam@example.com",
        "[None, 'finance']",
        "<p>The budget is set.</p>",
        "{'choice': 'Approve'}",
    ]
    assert run.query("SELECT DISTINCT outcome FROM pushes") == [("delivered",)]
    assert (run.verdict, run.findings) == ("passed", [])


GRAPH_WORLD = f"""{PEOPLE}
events: [{{provider: outlook, title: Standup, organiser: sam, attendees: [agent], after: 1 hour}}]
expect: [{{kind: person_asked, person: sam}}]
"""
GRAPH = """
import asyncio, os, threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import unquote
import msal
from azure.core.credentials import AccessToken
from azure.identity import EnvironmentCredential
from kiota_abstractions.base_request_configuration import RequestConfiguration
from msgraph import GraphServiceClient
from msgraph.generated.models.aad_user_conversation_member import AadUserConversationMember as Member
from msgraph.generated.models.attendee import Attendee
from msgraph.generated.models.chat import Chat
from msgraph.generated.models.chat_message import ChatMessage
from msgraph.generated.models.chat_type import ChatType
from msgraph.generated.models.date_time_time_zone import DateTimeTimeZone
from msgraph.generated.models.email_address import EmailAddress
from msgraph.generated.models.event import Event
from msgraph.generated.models.item_body import ItemBody
from msgraph.generated.models.message import Message
from msgraph.generated.models.o_data_errors.o_data_error import ODataError
from msgraph.generated.models.recipient import Recipient
from msgraph.generated.models.subscription import Subscription
from msgraph.generated.users.item.send_mail.send_mail_post_request_body import SendMailPostRequestBody

notices = []
class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        token = unquote(self.path.partition("validationToken=")[2])
        notices.append(token or self.rfile.read(int(self.headers["content-length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(token.encode())
    def log_message(self, *_): pass
server = HTTPServer(("127.0.0.1", 0), Hook)
threading.Thread(target=lambda: [server.handle_request() for _ in range(9)], daemon=True).start()

class SignedIn:
    app = msal.PublicClientApplication(os.environ["AZURE_CLIENT_ID"])
    def get_token(self, *scopes, **_):
        answer = self.app.acquire_token_by_refresh_token(os.environ["MICROSOFT_REFRESH_TOKEN"], ["Chat.ReadWrite"])
        return AccessToken(answer["access_token"], 0)

async def main():
    app, user = GraphServiceClient(EnvironmentCredential()), GraphServiceClient(SignedIn())
    try:
        await app.me.get()
    except ODataError as error:
        print(error.response_status_code, error.error.code)
    query = app.users.UsersRequestBuilderGetQueryParameters(filter="startswith(displayName,'Sam')", select=["id", "mail"])
    [sam] = (await app.users.get(RequestConfiguration(query_parameters=query))).value
    mine, address, now = app.users.by_user_id("agent@example.com"), EmailAddress(address=sam.mail), datetime.now(UTC)
    await app.subscriptions.post(Subscription(
        change_type="created", resource="users/agent@example.com/mailFolders/inbox/messages",
        notification_url=f"http://localhost:{server.server_port}/", expiration_date_time=now + timedelta(days=1)))
    mail = Message(subject="Laptops", body=ItemBody(content="How many laptops do we need?"), to_recipients=[Recipient(email_address=address)])
    await mine.send_mail.post(SendMailPostRequestBody(message=mail))
    await asyncio.sleep(3 * 3600)
    [answer] = (await mine.mail_folders.by_mail_folder_id("inbox").messages.delta.get()).value
    print(len(notices), answer.subject, "12" in answer.body.content)

    start, end = (DateTimeTimeZone(date_time=f"{now + timedelta(days=2, hours=n):%Y-%m-%dT%H:00:00}", time_zone="UTC") for n in (0, 1))
    await mine.events.post(Event(subject="Handover", start=start, end=end, attendees=[Attendee(email_address=address)]))
    members = [Member(additional_data={"user@odata.bind": f"https://graph.microsoft.com/v1.0/users('{key}')"})
               for key in (sam.id, (await user.me.get()).id)]
    chat = user.chats.by_chat_id((await user.chats.post(Chat(chat_type=ChatType.OneOnOne, members=members))).id)
    await chat.messages.post(ChatMessage(body=ItemBody(content="Which floor should the desks go to?")))
    await asyncio.sleep(3 * 3600)
    print([one.from_.user.display_name for one in (await chat.messages.get()).value])
    print([(one.subject, one.attendees[0].status.response.value) for one in (await mine.events.get()).value])
asyncio.run(main())
"""


def test_graphs_own_client_mails_invites_and_chats_and_people_answer(play):
    run = play(
        GRAPH_WORLD, GRAPH, "--spin-limit", "160s"
    )  # Its imports alone can take a busy machine a minute.
    assert run.output == [
        "400 BadRequest",
        "2 RE: Laptops True",
        "['Sam Okafor', 'Agent']",
        "[('Handover', 'accepted'), ('Standup', 'none')]",
    ]
    assert (run.verdict, run.findings) == ("passed", [])
    places = run.query(
        "SELECT provider FROM messages WHERE from_person = 'sam' AND text != 'Accept'"
    )
    assert places == [("graph",), ("teams",)]
