"""One module for each vendor's wire format. They have the same four functions.

- `read_prompt(body)` gives the `Prompt` in a request's body.
- `read_reply(docs)` gives the `Reply` in a response: its one document, or its stream of events.
- `write_reply(reply, body)` gives the document that answers a request with that body.
- `write_stream(reply, body)` gives the same answer as server-sent events.

The readers raise whatever a misshapen document makes them, and `ModelCall` catches it.
"""
