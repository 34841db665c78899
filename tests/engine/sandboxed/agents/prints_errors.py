"""Greets Ana four times with no retries, and prints the error that each attempt meets."""

from sdk_client import say, slack

slack.retry_handlers = []
for _ in range(4):
    try:
        say("ana", "Hello")
    except Exception as error:
        response = getattr(error, "response", None)
        print("no response" if response is None else response["error"])
