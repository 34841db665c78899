"""A bot on Microsoft's own SDK. When it is mentioned, it looks around and then asks for approval on a card."""

import logging
import os
from types import SimpleNamespace

import msal
import requests
from aiohttp import web
from botbuilder.core import CardFactory, MessageFactory, TurnContext
from botbuilder.core.teams import TeamsActivityHandler, TeamsInfo
from botbuilder.integration.aiohttp import CloudAdapter, ConfigurationBotFrameworkAuthentication
from botbuilder.schema import ConversationParameters

CARD = {
    "type": "AdaptiveCard",
    "body": [{"type": "TextBlock", "text": "Do you approve the order?"}],
    "actions": [
        {"type": "Action.Submit", "title": "Approve", "data": {"choice": "Approve"}},
        {"type": "Action.Submit", "title": "Reject", "data": {"choice": "Reject"}},
    ],
}

logging.disable(logging.WARNING)
env = os.environ
config = SimpleNamespace(
    APP_ID=env["MicrosoftAppId"],
    APP_PASSWORD=env["MicrosoftAppPassword"],
    APP_TYPE=env["MicrosoftAppType"],
    APP_TENANTID=env["MicrosoftAppTenantId"],
)
adapter = CloudAdapter(ConfigurationBotFrameworkAuthentication(config))
authority = f"https://login.microsoftonline.com/{config.APP_TENANTID}"
app = msal.ConfidentialClientApplication(config.APP_ID, config.APP_PASSWORD, authority=authority)


def list_from_graph(path):
    token = app.acquire_token_for_client(["https://graph.microsoft.com/.default"])["access_token"]
    headers = {"Authorization": f"Bearer {token}"}
    return requests.get(f"https://graph.microsoft.com/v1.0{path}", headers=headers).json()["value"]


async def ask(turn):
    await turn.send_activity(MessageFactory.attachment(CardFactory.adaptive_card(CARD)))


class Bot(TeamsActivityHandler):
    async def on_message_activity(self, turn):
        if turn.activity.value:
            await self.take_choice(turn)
        else:
            await self.take_request(turn)

    async def take_choice(self, turn):
        print(turn.activity.value)
        done = MessageFactory.text("Ordered.")
        done.id = turn.activity.reply_to_id
        await turn.update_activity(done)

    async def take_request(self, turn):
        activity = turn.activity
        member = await TeamsInfo.get_member(turn, activity.from_property.id)
        print(TurnContext.remove_recipient_mention(activity).strip(), member.email)
        print([channel.name for channel in await TeamsInfo.get_team_channels(turn)])
        team_id = activity.channel_data["team"]["aadGroupId"]
        channel_id = activity.channel_data["channel"]["id"]
        history = list_from_graph(f"/teams/{team_id}/channels/{channel_id}/messages")
        print(history[-1]["body"]["content"])
        await turn.send_activity("On it.")
        chat = ConversationParameters(
            members=[activity.from_property], bot=activity.recipient, tenant_id=config.APP_TENANTID
        )
        await adapter.create_conversation(config.APP_ID, ask, chat, "msteams", activity.service_url)


async def messages(request):
    return await adapter.process(request, Bot())


server = web.Application()
server.router.add_post("/api/messages", messages)
web.run_app(server, host="127.0.0.1", port=3978, print=None)
