"""Mails, invites and chats with Sam through Graph's own client, and prints what comes back."""

import asyncio
import os
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import unquote

import msal
from azure.core.credentials import AccessToken
from azure.identity import EnvironmentCredential
from kiota_abstractions.base_request_configuration import RequestConfiguration
from msgraph import GraphServiceClient
from msgraph.generated.models.aad_user_conversation_member import (
    AadUserConversationMember as Member,
)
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
from msgraph.generated.users.item.send_mail.send_mail_post_request_body import (
    SendMailPostRequestBody,
)

AGENT = "agent@example.com"
HOURS_TO_ANSWER = 3
notices = []


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        token = unquote(self.path.partition("validationToken=")[2])
        notices.append(token or self.rfile.read(int(self.headers["content-length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(token.encode())

    def log_message(self, *_):
        pass


def serve_notices():
    for _ in range(9):
        server.handle_request()


server = HTTPServer(("127.0.0.1", 0), Hook)
threading.Thread(target=serve_notices, daemon=True).start()


class SignedIn:
    app = msal.PublicClientApplication(os.environ["AZURE_CLIENT_ID"])

    def get_token(self, *scopes, **_):
        refresh_token = os.environ["MICROSOFT_REFRESH_TOKEN"]
        answer = self.app.acquire_token_by_refresh_token(refresh_token, ["Chat.ReadWrite"])
        return AccessToken(answer["access_token"], 0)


async def find_sam(app):
    query = app.users.UsersRequestBuilderGetQueryParameters(
        filter="startswith(displayName,'Sam')", select=["id", "mail"]
    )
    page = await app.users.get(RequestConfiguration(query_parameters=query))
    [sam] = page.value
    return sam


async def ask_by_mail(app, address, now):
    subscription = Subscription(
        change_type="created",
        resource=f"users/{AGENT}/mailFolders/inbox/messages",
        notification_url=f"http://localhost:{server.server_port}/",
        expiration_date_time=now + timedelta(days=1),
    )
    await app.subscriptions.post(subscription)
    mail = Message(
        subject="Laptops",
        body=ItemBody(content="How many laptops do we need?"),
        to_recipients=[Recipient(email_address=address)],
    )
    mailbox = app.users.by_user_id(AGENT)
    await mailbox.send_mail.post(SendMailPostRequestBody(message=mail))
    await asyncio.sleep(HOURS_TO_ANSWER * 3600)
    changes = await mailbox.mail_folders.by_mail_folder_id("inbox").messages.delta.get()
    [answer] = changes.value
    print(len(notices), answer.subject, "12" in answer.body.content)


def on_the_hour(moment):
    return DateTimeTimeZone(date_time=f"{moment:%Y-%m-%dT%H:00:00}", time_zone="UTC")


async def invite(app, address, start):
    event = Event(
        subject="Handover",
        start=on_the_hour(start),
        end=on_the_hour(start + timedelta(hours=1)),
        attendees=[Attendee(email_address=address)],
    )
    await app.users.by_user_id(AGENT).events.post(event)


async def ask_in_chat(user, sam):
    me = await user.me.get()
    members = []
    for key in (sam.id, me.id):
        url = f"https://graph.microsoft.com/v1.0/users('{key}')"
        members.append(Member(additional_data={"user@odata.bind": url}))
    created = await user.chats.post(Chat(chat_type=ChatType.OneOnOne, members=members))
    chat = user.chats.by_chat_id(created.id)
    question = ChatMessage(body=ItemBody(content="Which floor should the desks go to?"))
    await chat.messages.post(question)
    await asyncio.sleep(HOURS_TO_ANSWER * 3600)
    messages = await chat.messages.get()
    print([message.from_.user.display_name for message in messages.value])


async def main():
    app = GraphServiceClient(EnvironmentCredential())
    user = GraphServiceClient(SignedIn())
    try:
        await app.me.get()
    except ODataError as error:
        print(error.response_status_code, error.error.code)
    sam = await find_sam(app)
    address = EmailAddress(address=sam.mail)
    now = datetime.now(UTC)
    await ask_by_mail(app, address, now)
    await invite(app, address, now + timedelta(days=2))
    await ask_in_chat(user, sam)
    events = await app.users.by_user_id(AGENT).events.get()
    print([(event.subject, event.attendees[0].status.response.value) for event in events.value])


asyncio.run(main())
